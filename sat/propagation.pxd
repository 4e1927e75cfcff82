cimport cython
from sat.support.flat cimport Ints, TinyInts
from sat.lists cimport Lists
from sat.phases cimport Phases
from sat.sink cimport Sink
from sat.vsids cimport Vsids

cdef int MOST_SPARE


cdef class Propagator(Sink):
    cdef TinyInts value
    cdef Ints level, reason, trail, level_start, arena, groups
    cdef int capacity, trail_size, propagated
    cdef readonly int decision_level
    cdef readonly Py_ssize_t arena_size, arena_capacity, groups_size, groups_capacity
    cdef Lists watches, implied
    cdef Vsids vsids
    cdef Phases phases
    cdef public long long propagations, work

    cpdef int new_variables(self, int count, meaning) except -1
    cdef int grow(self, int capacity) except -1
    cpdef bytes snapshot(self, int up_to_level)
    cdef inline void assign(self, int literal, int level, int reason) noexcept
    cdef void backtrack(self, int level) noexcept
    cdef inline int watch(self, int literal, int clause, int blocker) except -1
    cdef int propagate(self) except -2
    cdef inline int _follow_implications(self, int literal) noexcept
    cdef inline int binary_conflict(self, int first, int second) noexcept
    @cython.locals(is_latest=bint)
    cdef inline int _visit_watches(self, int falsified) except -2
    cdef inline bint _move_watch(self, int clause, int other, int falsified) except -1
    cdef inline int highest_level(self, int clause, int skip) noexcept
