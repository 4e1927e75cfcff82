from sat.propagation cimport Propagator

cdef int GLUE, LITERALS, NO_CLAUSE, SIZE, USED, SEEN, REDUNDANT, NEEDED, MAX_DEPTH


cdef class Analyser(Propagator):
    cdef int* marked
    cdef signed char* level_in_clause
    cdef int marked_count, draft_size, glue, unresolved
    cdef readonly long long conflicts

    cdef int grow(self, int room) except -1
    cdef int conflict_level(self, int conflict) noexcept
    cdef int analyse(self, int conflict) noexcept
    cdef inline void _resolve(self, int clause, int skip) noexcept
    cdef inline void _meet(self, int literal) noexcept
    cdef inline void _minimise(self) noexcept
    cdef inline bint _reason_is_covered(self, int variable, int depth) noexcept
    cdef inline bint _is_redundant(self, int variable, int depth) noexcept
    cdef inline void _move_highest_second(self) noexcept
    cdef list blame(self, int assumption)
    cdef inline void _set_mark(self, int variable, int mark) noexcept
    cdef inline void _clear_marks(self) noexcept
