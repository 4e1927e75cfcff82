cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board

cdef int NO_MOVE, REVERSE, EXCHANGE, CARRY, OFF_BOARD, SHORT_COST, LONG_COST, COST_STEP


@cython.final
cdef class Rigidity(Flat):
    cdef Board board
    cdef Rng rng
    cdef Ints number, cell_of, gap, cost, trial, near, is_near, swapped
    cdef int swapped_count, near_count

    cpdef sweep(self, int odds)
    @cython.locals(old=int)
    cdef int _move(self, int anchor, int other) noexcept
    @cython.locals(cost=int)
    cdef int _cost_at(self, int anchor) noexcept
    @cython.locals(k=int)
    cdef void _make(self, int kind, int anchor, int other) noexcept
    @cython.locals(rise=int, k=int, number=int)
    cdef bint _keep_or_undo(self, int odds) noexcept
    cdef inline void _note_around(self, int cell) noexcept
    cdef inline void _note_swap(self, int number, int other) noexcept
    cdef inline void _swap(self, int number, int other) noexcept
    cdef inline bint _touch(self, int number, int other) noexcept
