cimport cython
from encoders.hashi.bounds cimport Bounds
from native.flat cimport Flat
from puzzles.hashi.layout cimport Layout
from sat.sink cimport Sink

cdef int FAILS, HOLDS, TRUE


@cython.final
cdef class Clauses(Flat):
    cdef Layout layout
    cdef Bounds bounds
    cdef bint connected
    cdef int* first
    cdef int* share
    cdef readonly int variable_count

    cdef int _at_least_more(self, int link, int more) noexcept
    cpdef int at_least(self, int link, int count) noexcept
    cdef counts_are_ordered(self, Sink sink)
    cdef bridges_do_not_cross(self, Sink sink)
    cdef no_sealed_pairs(self, Sink sink)
    cdef islands_get_their_number(self, Sink sink)
    cdef int _share_out(
        self, Sink sink, int island, int k, int total, int room, bint too_few
    ) except -1
    cpdef list counts(self, bytes model)
    cpdef pass_on(self, bytes proved, Bounds bounds)
    @cython.locals(count=int, variable=int)
    cdef int _how_many(self, bytes snapshot, int link, int state) except -1
