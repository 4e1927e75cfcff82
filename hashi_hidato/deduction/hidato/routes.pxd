cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.deduction.hidato.gaps cimport Gap, Routes, Span
from puzzle_model.hidato.board cimport Board

cdef int LONGEST, MOST_ROUTES, MOST_TRIES, POCKET_TRIES


@cython.final
cdef class RouteFinder(Flat):
    cdef Board board
    cdef Ints least, most, own, is_own, taken, uses, route, always
    cdef int low, high, own_count, route_count, tries_left, routes_left
    cdef bint has_links

    @cython.locals(span=Span)
    cdef Routes routes_of(self, Gap gap)
    @cython.locals(span=Span, cell=int, k=int)
    cdef int _open(self, Gap gap) except -1
    cdef bint _list_routes(self) noexcept
    @cython.locals(span=Span, number=int)
    cdef Routes _agreed(self, Gap gap)
    cdef Routes _starts(self, Gap gap)
    @cython.locals(fits=bint)
    cdef int _only_start(self, int number, int direction) noexcept
    cdef bint _extend(self, int cell, int number, int direction, int owed) noexcept
    cdef bint _enter(self, int cell, int number, int direction, int owed) noexcept
    cdef bint _keeps_links(self, int number) noexcept
    cdef bint _record(self) noexcept
