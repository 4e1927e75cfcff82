cimport cython
from native.flat cimport Flat

cdef double DECAY, TOO_LARGE


@cython.final
cdef class Order(Flat):
    cdef double* activity
    cdef int* heap
    cdef int* position
    cdef int room, heap_size, cursor
    cdef double increment

    cdef int grow(self, int room) except -1
    cdef int next_unassigned(self, signed char* value, int variable_count) noexcept
    cdef void release(self, int variable) noexcept
    cdef void bump(self, int variable) noexcept
    cdef void decay(self) noexcept
    cdef void _sift_up(self, int variable, int index) noexcept
    cdef int _pop(self) noexcept
