cimport cython
from cython_backend.flat cimport Flat, Ints
from encoders.hashi.variables cimport Variables
from puzzle_model.hashi.board cimport Board
from puzzle_model.hashi.domains cimport Domains
from sat.sink cimport Sink


@cython.final
cdef class Clauses(Flat):
    cdef Variables variables
    cdef Domains domains
    cdef Board board
    cdef Ints share

    cdef inline int at_least(self, int link, int count) noexcept
    cdef counts_are_ordered(self, Sink sink)
    cdef bridges_do_not_cross(self, Sink sink)
    cdef no_sealed_pairs(self, Sink sink)
    cdef islands_get_their_number(self, Sink sink)
    cdef int _share_out(
        self, Sink sink, int island, int k, int total, int room, bint too_few
    ) except -1
