cimport cython
from sat.analysis cimport Analyser

cdef int KEEP_GLUE, GLUE_WEIGHT, FIRST_LIMIT, MOST_EXTRA, LIMIT_STEP, KEPT_CLAUSES


cdef class Reducer(Analyser):
    cdef public int forgettable, limit
    cdef bint reduces

    cdef int _extra(self) noexcept
    @cython.locals(is_past_limit=bint)
    cdef inline bint is_full(self) noexcept
    cpdef int leave_model(self) except -1
    cdef int store_learnt(self) except? -1
    cdef int reduce(self) except -1
    cdef inline int _worth(self, int clause) noexcept
    cdef int _median_worth(self) except? -1
