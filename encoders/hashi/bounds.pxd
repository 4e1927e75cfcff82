cimport cython
from native.flat cimport Flat
from puzzles.hashi.layout cimport Layout


@cython.final
cdef class Bounds(Flat):
    cdef readonly Layout layout
    cdef int* low
    cdef int* high
    cdef int* waiting
    cdef signed char* is_waiting
    cdef int waiting_count
    cdef readonly int max_bridges

    cdef void _start(self) noexcept
    cpdef int room(self, int link) noexcept
    cpdef int need(self, int island) noexcept
    cpdef int island_room(self, int island) noexcept
    cpdef bint is_possible(self, int link) noexcept
    cpdef bint is_crossed(self, int link) noexcept
    cpdef bint narrow(self, int link, int low, int high) noexcept
    cpdef bint forbid_sealed_pairs(self) noexcept
    cpdef int tighten(self) noexcept
    cdef void _wake(self, int island) noexcept
