from sat.analysis cimport Analyser

cdef int KEEP_GLUE


cdef class Reducer(Analyser):
    cdef int forgettable
    cdef readonly long long reductions

    cdef int store_learnt(self) except? -1
    cdef int reduce(self) except -1
    cdef int _median_last_use(self) except -1
