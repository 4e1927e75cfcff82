cimport cython
from cython_backend.flat cimport Ints
from sat.reduction cimport Reducer

cdef int RESTART_UNIT, RESTART_COST, LONG_JUMP, ANCHOR
cdef double FAST_DECAY, SLOW_DECAY


cdef class Engine(Reducer):
    cdef Ints assumptions
    cdef int assumption_count, failed
    cdef public int long_jump
    cdef public long long decisions, restarts, next_restart, luby_index, luby_term
    cdef long long restarted_at, anchored_until

    cdef int grow(self, int capacity) except -1
    cpdef assume(self, list literals)
    cpdef int search(self, long long work) except -1
    cdef inline int _decide(self, int literal) except -1
    @cython.locals(is_unit=bint)
    cdef _learn(self, int conflict)
    cdef inline bint _restart_is_due(self) noexcept
    cdef int _restart(self) except -1
