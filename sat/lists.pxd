cimport cython
from sat.support.flat cimport Flat, Ints


@cython.final
cdef class Lists(Flat):
    cdef Ints heads, pool
    cdef Py_ssize_t literal_count, pool_size, pool_capacity

    cdef int grow(self, int literal_count) except -1
    cdef int clear(self) except -1
    cdef inline int extend(self, int literal, int count) except -1
    cdef inline int push(self, int literal, int item) except -1
    cdef int _move(self, int head) except -1
