cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board

cdef int CYCLE, WRONG_ORDER, WRONG_LENGTH, TEMPERATURE, LONGEST_WALK, FREE, UNUSED
cdef int END_ODDS, SENTINEL_ODDS


@cython.final
cdef class PathAnnealer(Flat):
    cdef Board board
    cdef Rng rng
    cdef Ints clue, mate, is_pinned, rank, seen_in, undo_port, undo_mate, miss_cost
    cdef int undo_count, round, cost, lowest
    cdef bint can_succeed
    cdef long long work

    cpdef bint run(self, long long work) noexcept
    @cython.locals(is_known=bint)
    cdef bint _pin_known_edges(self) noexcept
    cdef bint _is_step(self, int cell, int other) noexcept
    cdef bint _pin(self, int cell, int other) noexcept
    @cython.locals(is_barred=bint)
    cdef inline int _any_port(self, int cell) noexcept
    @cython.locals(is_covered=bint)
    cdef bint _cover(self) noexcept
    @cython.locals(_=int)
    cdef bint _walk(self, int port, bint moves_ends) noexcept
    @cython.locals(degree=int)
    cdef inline int _any_neighbour(self, int cell, bint moves_ends) noexcept
    @cython.locals(steps=int, lowest=int)
    cdef bint _may_be_end(self, int cell, int sentinel) noexcept
    cdef inline void _set(self, int port, int mate) noexcept
    cdef void _move(self) noexcept
    @cython.locals(cost=int)
    cdef int _cost(self) noexcept
    @cython.locals(steps=int)
    cdef inline int _stretch_cost(self, int port) noexcept
