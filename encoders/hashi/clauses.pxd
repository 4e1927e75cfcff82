cimport cython
from native.flat cimport Flat
from puzzles.hashi.layout cimport Layout
from sat.sink cimport Sink

cdef int TRUE


@cython.final
cdef class Clauses(Flat):
    cdef Layout layout
    cdef object rules
    cdef int* first
    cdef int* share
    cdef readonly int variable_count

    cdef _number_variables(self, int max_bridges)
    cpdef int capacity(self, int link) noexcept
    cpdef int at_least(self, int link, int count) noexcept
    cdef counts_are_ordered(self, Sink sink)
    cdef bridges_do_not_cross(self, Sink sink)
    cdef no_sealed_pairs(self, Sink sink)
    cdef islands_get_their_number(self, Sink sink)
    cdef int _share_out(
        self, Sink sink, int island, int k, int total, int room, bint too_few
    ) except -1
    cpdef list counts(self, bytes model, int state)
