from sat.decisions cimport Decider


cdef class Enumerator(Decider):
    cdef bint is_exhausted
    cdef readonly long long models

    cpdef int next_model(self, long long work) except -1
    cpdef int leave_model(self) except -1
    cpdef bint count_models(self, long long work, long long limit) except -1
    cdef int _flip(self) except -1
