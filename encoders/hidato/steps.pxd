from sat.support.flat cimport Flat, Ints
from encoders.hidato.variables cimport Variables
from puzzle_model.hidato.board cimport Board
from puzzle_model.hidato.domains cimport Domains
from sat.sink cimport Sink


cdef class Steps(Flat):
    cdef Variables variables
    cdef Domains domains
    cdef Board board
    cdef Ints edge

    cdef _number_edges(self, Sink sink)
    cdef edges_join_consecutive_numbers(self, Sink sink)
    cdef int _at(self, int cell, int number) except? 0
    cdef int _clause(self, Sink sink, int first, int second, int third, int fourth) except -1
    cdef each_cell_has_two_edges(self, Sink sink)
