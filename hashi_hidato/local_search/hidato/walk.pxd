cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board

cdef int OFF_BOARD, FIXED


@cython.final
cdef class Walk(Flat):
    cdef Board board
    cdef Rng rng
    cdef Ints number, cell_of, gap
    cdef bint has_links, has_moves

    cpdef bint sweep(self) noexcept
    @cython.locals(old=int, new=int)
    cdef void _replace_next(self, int anchor, int way) noexcept
    cdef bint _reverses(self, int old, int new, int way) noexcept
    cdef bint _exchanges(self, int old, int new) noexcept
    @cython.locals(low=int, high=int, below=int)
    cdef bint _carries(self, int anchor, int old, int first, int last) noexcept
    cdef inline bint _toss(self) noexcept
    cdef inline bint _can_replace(self, int old, int new) noexcept
    cdef inline bint _can_join(self, int number, int other) noexcept
    cdef inline bint _can_part(self, int number, int other) noexcept
    @cython.locals(k=int)
    cdef void _reverse(self, int low, int high) noexcept
    cdef inline void _swap(self, int number, int other) noexcept
