from native.flat cimport Flat
from puzzles.hidato.board cimport Board


cdef class Checker(Flat):
    cdef Board board
    cdef int* clue
    cdef int* number
    cdef int* cell_of
    cdef list found

    cdef _clues_kept(self, bint finished)
    cdef _each_number_once(self)
    cdef _consecutive_numbers_touch(self)
