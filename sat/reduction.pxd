from sat.analysis cimport Analyser

cdef int GLUE, LITERALS, SIZE, USED, KEEP_GLUE


cdef class Reducer(Analyser):
    cdef int forgettable
    cdef readonly long long reductions
    cdef public list proof

    cdef int remember(self, int size) except? -1
    cdef int log(self, str prefix, int* literals, int start, int size) except -1
    cdef int reduce(self) except -1
    cdef int _median_last_use(self) except -1
