cimport cython
from sat.support.flat cimport Flat, Floats, Ints

cdef double TOO_LARGE


@cython.final
cdef class Vsids(Flat):
    cdef Floats activity
    cdef Ints heap, position, order, rank
    cdef int capacity, heap_size, cursor, ordered
    cdef double increment

    cdef int grow(self, int capacity) except -1
    cdef inline void append(self, int variable) noexcept
    cdef inline void move(self, int variable, int rank) noexcept
    cdef void switch_off(self) noexcept
    cdef int next_unassigned(self, signed char* value) noexcept
    cdef inline void release(self, int variable) noexcept
    cdef inline void bump(self, int variable) noexcept
    cdef void decay(self, double factor) noexcept
    cdef void _sift_up(self, int variable, int index) noexcept
    cdef int _pop(self) noexcept
