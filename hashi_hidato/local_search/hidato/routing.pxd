cimport cython
from cython_backend.flat cimport Flat, Ints, TinyInts
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board

cdef int SHORTEST_MEMORY, SHARING, LARGEST_PRICE_STEP, NOISE, LONGEST_WINDOW, LONG_ODDS


@cython.final
cdef class NegotiatedRouter(Flat):
    cdef Board board
    cdef Rng rng
    cdef TinyInts given
    cdef Ints clue, cell_of, load, price, troubled_in, distance, queue, step_at, on_route
    cdef Ints step_cell, step_cost, step_before
    cdef int round, laid_up_to, step_count
    cdef long long work

    cdef void _place_clues(self) noexcept
    cpdef bint run(self, long long work) noexcept
    cdef void _occupy(self, int number, int cell) noexcept
    cdef bint _is_unbroken(self) noexcept
    cdef void _lay_next_gap(self) noexcept
    cdef int _measure_from(self, int start, int limit) noexcept
    cdef int _greedy_step(self, int here, int steps_left) noexcept
    cdef bint _adjust_prices(self) noexcept
    cdef void _reroute_near_trouble(self) noexcept
    cdef void _reroute(self, int anchor, int direction, int length) noexcept
    cdef int _cheapest_route(self, int start, int goal, int length) noexcept
    cdef inline void _extend(self, int step, int layer, int goal, int remaining) noexcept
    @cython.locals(crowding=int)
    cdef inline int _entry_cost(self, int cell) noexcept
    cdef inline void _count_route(self, int step, int change) noexcept
