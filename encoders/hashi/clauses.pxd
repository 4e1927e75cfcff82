cimport cython
from encoders.hashi.shares cimport Shares
from encoders.hashi.variables cimport Variables
from puzzle_model.hashi.board cimport Board
from puzzle_model.hashi.domains cimport Domains
from sat.sink cimport Sink


@cython.final
cdef class Clauses:
    cdef Variables variables
    cdef Domains domains
    cdef Board board
    cdef Shares shares

    cdef inline int at_least(self, int link, int count) noexcept
    cdef counts_are_ordered(self, Sink sink)
    cdef bridges_do_not_cross(self, Sink sink)
    cdef no_sealed_pairs(self, Sink sink)
    cpdef islands_get_their_number(self, Sink sink)
    cpdef int island_has(self, Sink sink, int island, int clue, int unless) except -1
