from sat.support.flat cimport Ints, TinyInts
from sat.enumeration cimport Enumerator

cdef int SEEN, REDUNDANT, NEEDED, MAX_DEPTH, INT_MAX


cdef class Analyser(Enumerator):
    cdef TinyInts mark, level_in_clause
    cdef Ints marked
    cdef int marked_count, learnt_size, glue, unresolved
    cdef bint minimises

    cdef int grow(self, int capacity) except -1
    cdef int analyse(self, int conflict) except -1
    cdef inline void touch(self, int clause) noexcept
    cdef inline void _resolve(self, int clause, int skip) noexcept
    cdef inline void _add_to_resolvent(self, int literal) noexcept
    cdef inline void _minimise(self) noexcept
    cdef inline bint _reason_is_covered(self, int variable, int depth) noexcept
    cdef inline bint _is_redundant(self, int variable, int depth) noexcept
    cdef inline void _move_highest_second(self) noexcept
    cdef list analyse_final(self, int assumption)
    cdef inline void _set_mark(self, int variable, int mark) noexcept
    cdef inline void _clear_marks(self) noexcept
