from sat.decisions cimport Decider


cdef class Enumerator(Decider):
    cdef bint is_exhausted
    cdef readonly long long models
    cdef bytes is_shown

    cpdef int next_model(self, long long work) except -1
    cpdef int leave_model(self) except -1
    cdef int _assume_decisions(self) except -1
    cdef int _assume_shown(self, bytes is_shown) except -1
    cpdef bint count_models(self, long long work, long long limit) except -1
    cdef int _flip(self) except -1
