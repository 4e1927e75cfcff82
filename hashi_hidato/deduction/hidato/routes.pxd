cimport cython
from cython_backend.flat cimport Ints
from hashi_hidato.deduction.hidato.sheet cimport Sheet

cdef int LONGEST, MOST_ROUTES, MOST_TRIES, POCKET_TRIES


cdef class Routes(Sheet):
    cdef Ints least, most, own, taken, uses, route, always
    cdef int low, high, own_count, route_count, tries_left, routes_left
    cdef bint has_links

    cdef void open_gap(self, int gap) noexcept
    cdef void close_gap(self, int gap) noexcept
    cdef bint list_routes(self) noexcept
    @cython.locals(fits=bint)
    cdef int only_start(self, int direction) noexcept
    cdef bint _extend(self, int cell, int number, int direction, int owed) noexcept
    cdef bint _enter(self, int cell, int number, int direction, int owed) noexcept
    cdef bint _keeps_links(self, int number) noexcept
    cdef bint _record(self) noexcept
