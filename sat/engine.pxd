cimport cython
from sat.reduction cimport Reducer

cdef int NO_CLAUSE, SATISFIABLE, UNKNOWN, UNSATISFIABLE
cdef int RESTART_UNIT, FIRST_REDUCTION, REDUCTION_STEP, LONG_JUMP


@cython.final
cdef class Engine(Reducer):
    cdef int* assumptions
    cdef int assumption_count, next_reduction
    cdef public int long_jump
    cdef readonly list core
    cdef long long decisions, restarts, next_restart, luby_index, luby_term

    cpdef assume(self, list literals)
    cpdef int search(self, long long work) except -1
    cdef void _decide(self, int literal) noexcept
    cdef int _learn(self, int conflict) except -1
    cdef void _restart(self) noexcept
