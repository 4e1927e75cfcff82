cimport cython
from sat.support.flat cimport Ints
from hashi_hidato.deduction.finding cimport Finding
from hashi_hidato.deduction.hidato.gaps cimport Gap, Routes, Scarce, Span
from hashi_hidato.deduction.hidato.routes cimport RouteFinder
from hashi_hidato.deduction.hidato.sheet cimport Sheet

cdef int LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL
cdef int MOST_OPTIONS


cdef class Deducer(Sheet):
    cdef RouteFinder finder
    cdef Ints visitors, visitor, is_inside

    cpdef list findings(self, int level, int slot=*)
    cdef bint _links(self, list found) except -1
    @cython.locals(gap=Gap, number=int)
    cdef bint _only_places(self, list found) except -1
    @cython.locals(cell=int, spans=list, span=Span)
    cdef bint _only_numbers(self, list found) except -1
    @cython.locals(ways=int)
    cdef bint _dead_ends(self, list found) except -1
    @cython.locals(span=Span)
    cdef list _fitting_both_ways(self, int cell)
    cdef int _ways_for(self, int cell, int number) noexcept
    @cython.locals(gap=Gap, span=Span)
    cdef bint _routes(self, list found, bint marking) except -1
    cdef bint _agreed(self, list found, Gap gap, Routes routes, bint marking) except -1
    cdef bint _pockets(self, list found, Gap gap, Routes routes) except -1
    @cython.locals(gap=Gap, marks=dict)
    cdef bint _only_runs(self, list found, bint marking) except -1
    @cython.locals(gap=Gap, scarce=Scarce, size=int, inside=int)
    cdef bint _subsets(self, list found) except -1
    @cython.locals(other=Scarce, cell=int, count=int)
    cdef int _count_inside(self, Scarce scarce) except -1
    @cython.locals(cell=int)
    cdef inline int _set_inside(self, tuple cells, int flag) except -1
    @cython.locals(cell=int)
    cdef inline bint _all_inside(self, tuple cells) except -1
    @cython.locals(gap=Gap, span=Span, cell=int, number=int, place=int)
    cdef list _driven_out(self, tuple cells)
    @cython.locals(span=Span, place=int)
    cdef int _only_place_outside(self, Gap gap, int number) except -2
    @cython.locals(gap=Gap, span=Span, number=int, count=int)
    cpdef list splits(self)
