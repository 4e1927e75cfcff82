cimport cython
from encoders.hashi.bounds cimport Bounds
from native.flat cimport Flat
from puzzles.dice cimport Dice
from puzzles.hashi.layout cimport Layout

cdef int RIP_COST, GRUDGE, BUCKETS


@cython.final
cdef class Mender(Flat):
    cdef Layout layout
    cdef Dice dice
    cdef Bounds bounds
    cdef int* count
    cdef int* blockers
    cdef int* grudge
    cdef int* lack
    cdef int* cost
    cdef int* came_by
    cdef int* seen_in
    cdef int* path
    cdef int* bucket
    cdef int* entry_state
    cdef int* entry_next
    cdef int entry_count, searches, cursor, served_in_a_row, dearest
    cdef long long work

    cdef void _draw_what_is_certain(self) noexcept
    cpdef bint run(self, long long work) noexcept
    cdef void _change(self, int link, int by) noexcept
    cdef int _cheapest_path(self, int start) noexcept
    cdef void _expand(self, int state) noexcept
    cdef void _offer(self, int state, int cost, int link) noexcept
    cdef int _trace(self, int state) noexcept
    cdef void _follow(self, int island, int length) noexcept
    cdef void _add(self, int link) noexcept
