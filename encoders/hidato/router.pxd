cimport cython
from native.flat cimport Flat
from puzzles.dice cimport Dice
from puzzles.hidato.board cimport Board

cdef int SHORTEST_MEMORY, SHARING, LARGEST_PRICE_STEP, NOISE, LONGEST_WINDOW, LONG_ODDS


@cython.final
cdef class Router(Flat):
    cdef Board board
    cdef Dice dice
    cdef signed char* given
    cdef int* clue
    cdef int* cell_of
    cdef int* load
    cdef int* price
    cdef int* troubled_in
    cdef int* row
    cdef int* column
    cdef int* distance
    cdef int* queue
    cdef int* step_at
    cdef int* on_route
    cdef int* step_cell
    cdef int* step_cost
    cdef int* step_before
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
    cdef inline int _fewest_steps(self, int cell, int other) noexcept
