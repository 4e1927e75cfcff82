cimport cython
from encoders.hidato.variables cimport Variables
from puzzle_model.hidato.board cimport Board
from puzzle_model.hidato.domains cimport Domains
from sat.sink cimport Sink


@cython.final
cdef class Clauses:
    cdef Variables variables
    cdef Domains domains
    cdef Board board
    cdef bint is_plain

    cdef each_number_has_one_cell(self, Sink sink)
    cdef each_cell_has_one_number(self, Sink sink)
    cdef consecutive_numbers_touch(self, Sink sink)
    cdef inline int _a_neighbour_has(self, Sink sink, int variable, int number) except -1
    @cython.locals(cell=int, other=int, number=int)
    cdef linked_numbers_are_consecutive(self, Sink sink)
    cdef inline bint _is_missing(self, int number) noexcept
