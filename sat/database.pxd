from sat.support.flat cimport Ints, TinyInts
from sat.reporting cimport Reporter


cdef class Database(Reporter):
    cdef Ints learnt
    cdef TinyInts in_clause
    cdef readonly bint refuted

    cdef int grow(self, int capacity) except -1
    cpdef int return_to_root(self) except -1
    cpdef accept_clause(self)
    cpdef accept_at_most_one(self)
    cdef int _assert_at_root(self, int literal, int reason) except -1
    cdef int _store_group(self, int size) except -1
    cdef int store(self, int size, int glue) except? -1
