cimport cython
from native.flat cimport Flat
from puzzles.dice cimport Dice
from puzzles.hidato.board cimport Board


@cython.final
cdef class Tour(Flat):
    cdef Board board
    cdef Dice dice
    cdef int* path
    cdef int* index
    cdef int length
    cdef long long work, next_detour

    cpdef bint run(self, long long work) noexcept
    cpdef void draw_back(self) noexcept
    cpdef void shuffle(self, int rotations) noexcept
    cdef void _rotate(self) noexcept
    cdef void _put(self, int k, int cell) noexcept
    cdef int _most_cramped_cell(self) noexcept
    @cython.locals(ways=int, fewest=int)
    cdef int _most_cramped_step(self) noexcept
    @cython.locals(k=int)
    cdef void _make_detours(self) noexcept
    cdef void _reverse_from(self, int first) noexcept
