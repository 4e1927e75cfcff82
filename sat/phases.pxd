cimport cython
from sat.support.flat cimport Flat, Ints


@cython.final
cdef class Phases(Flat):
    cdef Ints saved, target
    cdef int capacity, target_size, copied
    cdef bint is_on, is_focused

    cdef int grow(self, int capacity) except -1
    cdef inline int choose(self, int variable) noexcept
    cdef inline void save(self, int literal) noexcept
    cdef void prefer(self, int literal) noexcept
    cdef void aim_at(self, int* trail, int size) noexcept
