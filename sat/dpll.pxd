from sat.enumeration cimport Enumerator


cdef class Dpll(Enumerator):
    cpdef int search(self, long long work) except -1
    cdef bint _flip_last_decision(self) except -1
    cdef int _report_dead_end(self) except -1
