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
    cdef int length, tail, goal
    cdef bint runs_backwards
    cdef long long work, next_detour

    @cython.locals(_=int)
    cpdef bint run(self, long long work) noexcept
    cdef bint _is_complete(self) noexcept
    cdef void _swap_ends(self) noexcept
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
