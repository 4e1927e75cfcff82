from sat.support.flat cimport Flat, Ints
from puzzle_model.hidato.board cimport Board


cdef class Checker(Flat):
    cdef Board board
    cdef Ints clue, number, cell_of
    cdef list found

    cdef _clues_kept(self, bint finished)
    cdef _each_number_once(self)
    cdef _consecutive_numbers_touch(self)
    cdef _linked_numbers_are_consecutive(self)
