cimport cython
from native.flat cimport Flat


@cython.final
cdef class Lists(Flat):
    cdef int* bounds
    cdef int* pool
    cdef Py_ssize_t key_count, pool_size
    cdef readonly Py_ssize_t pool_room

    cdef int grow(self, int key_count) except -1
    cdef int clear(self) except -1
    cdef int push(self, int key, int item) except -1
    cdef int push_pair(self, int key, int first, int second) except -1
    cdef int _move(self, int key) except -1
