from cython_backend.flat cimport Ints
from hashi_hidato.deduction.hidato.routes cimport Routes

cdef int LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL
cdef int MOST_OPTIONS, LARGEST_SUBSET


cdef class Deducer(Routes):
    cdef Ints visitors, visitor, hits, touched

    cpdef list findings(self, int level, int slot=*)
    cdef bint _links(self, list found) except -1
    cdef bint _only_places(self, list found) except -1
    cdef bint _only_numbers(self, list found) except -1
    cdef bint _dead_ends(self, list found) except -1
    cdef list _fitting_both_ways(self, int cell)
    cdef int _ways_for(self, int cell, int number) noexcept
    cdef bint _routes(self, list found, bint marking) except -1
    cdef bint _agreed(self, list found, int gap, bint marking) except -1
    cdef bint _pockets(self, list found) except -1
    cdef bint _only_runs(self, list found, bint marking) except -1
    cdef bint _subsets(self, list found) except -1
    cdef int _count_hits(self, int number) noexcept
