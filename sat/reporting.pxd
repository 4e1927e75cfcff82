from sat.propagation cimport Propagator


cdef class Reporter(Propagator):
    cdef public object observer

    cdef inline int propagate_and_report(self) except -2
    cdef inline int go_back_to(self, int level) except -1
    cdef inline int report(self, str step, int* literals, int start, int size) except -1
    cdef inline int report_pending(self, str step) except -1
    cdef list as_signed(self, int* literals, int start, int size)
    cpdef int level_of(self, int literal) except -1
    cpdef list reason_for(self, int literal)
