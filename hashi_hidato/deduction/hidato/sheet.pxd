from cython_backend.flat cimport Ints
from puzzle_model.hidato.domains cimport Domains


cdef class Sheet(Domains):
    cdef Ints mark_low, mark_high
    cdef list history
    cdef bint has_changed

    cpdef bint write(self, int slot, int low, int high) except -1
    cdef int look(self) except -1
    cdef int _find_spans(self) except -1
    cdef bint is_kept_for(self, int cell, int gap) noexcept
    cdef bint has_loose_end(self, int cell) noexcept
    cpdef list places_for(self, int number)
