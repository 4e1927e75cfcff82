from sat.analysis cimport Analyser

cdef int KEEP_GLUE, GLUE_WEIGHT, FIRST_LIMIT, MOST_EXTRA, LIMIT_STEP


cdef class Reducer(Analyser):
    cdef public int forgettable, limit
    cdef readonly long long reductions

    cdef int _extra(self) noexcept
    cdef inline bint is_full(self) noexcept
    cdef int store_learnt(self) except? -1
    cdef int reduce(self) except -1
    cdef inline int _worth(self, int clause) noexcept
    cdef int _median_worth(self) except? -1
