cimport cython
from sat.lists cimport Lists
from sat.order cimport Order
from sat.sink cimport Sink

cdef int FAILS, GLUE, HOLDS, LITERALS, NO_CLAUSE, SIZE, USED, BINARY_CONFLICT


cdef class Propagator(Sink):
    cdef signed char* value
    cdef signed char* phase
    cdef signed char* mark
    cdef int* level
    cdef int* reason
    cdef int* trail
    cdef int* level_start
    cdef int* draft
    cdef int* arena
    cdef int* groups
    cdef int room, trail_size, propagated
    cdef readonly int decision_level
    cdef Py_ssize_t arena_size, groups_size, groups_room
    cdef readonly Py_ssize_t arena_room
    cdef readonly Lists watches
    cdef Lists implied
    cdef Order order
    cdef readonly bint refuted
    cdef readonly long long propagations, work

    cpdef int new_variables(self, int count, meaning) except -1
    cdef int grow(self, int room) except -1
    cdef int internal(self, int literal) noexcept
    cdef int external(self, int literal) noexcept
    cpdef void set_phase(self, int literal) noexcept
    cpdef bytes snapshot(self, int up_to_level)
    cpdef accept_clause(self)
    cpdef accept_at_most_one(self)
    cdef int _assert_at_root(self, int literal) except -1
    cdef int _store_group(self, int size) except -1
    cdef int store(self, int size, int glue) except? -1
    cdef int watch(self, int clause) except -1
    cdef void assign(self, int literal, int level, int reason) noexcept
    cdef void backtrack(self, int level) noexcept
    cpdef int return_to_root(self) except -1
    cdef int propagate(self) except -2
    cdef inline int _follow_implications(self, int literal) noexcept
    cdef inline int _binary_conflict(self, int first, int second) noexcept
    cdef inline int _visit_watches(self, int falsified) except -2
    cdef inline int _implication_level(self, int clause) noexcept
