cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board


@cython.final
cdef class RotationSearch(Flat):
    cdef Board board
    cdef Rng rng
    cdef Ints path, index
    cdef int length, tail, goal
    cdef bint runs_backwards, has_links
    cdef long long work, next_detour

    @cython.locals(_=int)
    cpdef bint run(self, long long work) noexcept
    @cython.locals(is_full=bint)
    cdef bint _is_complete(self) noexcept
    cdef bint _keeps_links(self) noexcept
    cdef inline bint _may_cut_before(self, int k) noexcept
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
