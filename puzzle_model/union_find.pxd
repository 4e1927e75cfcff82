cimport cython
from sat.support.flat cimport Flat, Ints


@cython.final
cdef class UnionFind(Flat):
    cdef readonly int size, count
    cdef Ints parent

    cpdef void reset(self) noexcept
    cpdef int root(self, int item) noexcept
    cpdef bint join(self, int one, int other) noexcept
