cimport cython
from cython_backend.flat cimport Flat, Floats, Ints

cdef double DECAY, TOO_LARGE


@cython.final
cdef class Vsids(Flat):
    cdef Floats activity
    cdef Ints heap, position
    cdef int capacity, heap_size, cursor
    cdef double increment

    cdef int grow(self, int capacity) except -1
    cdef int next_unassigned(self, signed char* value, int variable_count) noexcept
    cdef void release(self, int variable) noexcept
    cdef void bump(self, int variable) noexcept
    cdef void decay(self) noexcept
    cdef void _sift_up(self, int variable, int index) noexcept
    cdef int _pop(self) noexcept
