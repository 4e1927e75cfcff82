from sat.support.flat cimport Ints, TinyInts
from sat.database cimport Database


cdef class Decider(Database):
    cdef Ints assumptions
    cdef TinyInts is_flipped
    cdef int assumption_count
    cdef public long long decisions, conflicts, restarts, reductions
    cdef public object random

    cdef int grow(self, int capacity) except -1
    cpdef int new_variables(self, int count, meaning) except -1
    cdef void suggest(self, int variable) noexcept
    cpdef int search(self, long long work) except -1
    cpdef assume(self, list literals)
    cdef inline int next_literal(self) noexcept
    cdef inline int decide(self, int literal) except -1
    cdef inline int decide_freely(self, int literal, bint is_flipped) except -1
    cdef inline bint decide_assumption(self) except -1
    cdef inline int decision_at(self, int level) noexcept
