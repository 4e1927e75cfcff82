from cython_backend.flat cimport TinyInts
from sat.engine cimport Engine

cdef int KEPT_CLAUSES


cdef class Enumerator(Engine):
    cdef TinyInts is_flipped
    cdef bint is_exhausted
    cdef readonly long long models

    cdef int grow(self, int capacity) except -1
    cpdef int next_model(self, long long work) except -1
    cpdef void leave_model(self) noexcept
    cpdef bint count_models(self, long long work, long long limit) except -1
    cdef void _flip(self) noexcept
