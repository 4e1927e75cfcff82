cimport cython
from sat.reduction cimport Reducer

cdef int RESTART_UNIT, RESTART_COST, LONG_JUMP, ANCHOR
cdef long long NEVER
cdef double FAST_DECAY, SLOW_DECAY


cdef class Engine(Reducer):
    cdef public int long_jump
    cdef bint switches_modes
    cdef public long long next_restart, luby_index, luby_term
    cdef long long restarted_at, anchored_until

    cpdef int search(self, long long work) except -1
    @cython.locals(is_unit=bint)
    cdef _learn(self, int conflict)
    cdef inline bint _restart_is_due(self) noexcept
    cdef int _restart(self) except -1
