cimport cython
from cython_backend.flat cimport Ints
from sat.reduction cimport Reducer

cdef int RESTART_UNIT, FIRST_REDUCTION, REDUCTION_STEP, LONG_JUMP


@cython.final
cdef class Engine(Reducer):
    cdef Ints assumptions
    cdef int assumption_count
    cdef public int long_jump, next_reduction
    cdef readonly list core
    cdef public long long decisions, restarts, next_restart, luby_index, luby_term

    cpdef assume(self, list literals)
    cpdef int search(self, long long work) except -1
    cdef int _decide(self, int literal) except -1
    cdef _learn(self, int conflict)
    cdef int _restart(self) except -1
