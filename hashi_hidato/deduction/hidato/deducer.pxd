from puzzle_model.hidato.domains cimport Domains

cdef int DEAD_END, ONLY_NUMBER, ONLY_PLACE, MOST_OPTIONS


cdef class Deducer(Domains):
    cdef list history

    cpdef bint write(self, int slot, int value) except -1
    cdef int _look(self) except -1
    cpdef list findings(self, int level)
    cdef bint _only_places(self, list found) except -1
    cdef bint _only_numbers(self, list found) except -1
    cdef bint _dead_ends(self, list found) except -1
    cdef list _fitting_both_ways(self, int cell)
    cdef int _ways_for(self, int cell, int number) noexcept
    cdef bint has_loose_end(self, int cell) noexcept
    cpdef list places_for(self, int number)
