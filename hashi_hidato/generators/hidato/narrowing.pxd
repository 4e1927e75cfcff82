cimport cython
from sat.support.flat cimport Flat, Ints
from puzzle_model.hidato.domains cimport Domains


@cython.final
cdef class Narrowing(Flat):
    cdef Domains whole, part
    cdef Ints sizes

    @cython.locals(total=int)
    cpdef int by_clues(self, tuple cells) except? -1
    @cython.locals(low=int, high=int, total=int)
    cdef int _by_clue(self, int cell, int number) except? -1
    cdef int _size(self, int low, int high) except -1
    @cython.locals(count=int)
    cdef int _of_other_gaps(self, int cell, int low, int high) noexcept
