cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hidato.board cimport Board

cdef int SHARING, PRICE_STEP, BONUS_STEP, SHORTEST_MEMORY, UNTANGLING, PATIENCE, NOISE
cdef int SHORT_WINDOW, LONG_WINDOW, LONG_ODDS, GROWTH, LONGEST_UNTANGLED, FREE_END
cdef int LINK_REWARD, MOST_REWARD


@cython.final
cdef class NegotiatedRouter(Flat):
    cdef Board board
    cdef Rng rng
    cdef Ints clue, low, high, start, goal, origin, length, bonus, route, load, price
    cdef Ints troubled_in, step_at, is_barred, step_cell, step_cost, step_before, reward, taken_in
    cdef Ints gap_sum, due_in
    cdef bint has_links
    cdef int gap_count, round, step_count, fewest_troubles, untangled_by, restart_at
    cdef long long work

    cpdef bint run(self, long long work) noexcept
    cdef inline int _lack(self, int gap) noexcept
    cdef bint _restart(self) noexcept
    cdef bint _lay_shortest(self, int gap) noexcept
    @cython.locals(empty=int, shared=int, troubles=int)
    cdef bint _adjust_prices(self) noexcept
    @cython.locals(missed=int)
    cdef int _raise_rewards(self) noexcept
    cdef inline void _add_load(self, int cell, int gap, int change) noexcept
    cdef inline void _mark_trouble(self, int cell) noexcept
    cdef inline int _reward(self, int cell, int other) noexcept
    @cython.locals(wants_length=bint, is_troubled=bint)
    cdef inline void _reroute_near_trouble(self, int gap) noexcept
    cdef void _reroute(self, int gap, int anchor, int size) noexcept
    cdef inline void _shift(self, int first, int end, int by) noexcept
    @cython.locals(cell=int, cost=int)
    cdef int _cheapest_route(self, int gap, int start, int goal, int longest, int bound) noexcept
    cdef inline bint _arrives(self, int cell, int goal) noexcept
    @cython.locals(is_too_far=bint)
    cdef inline void _extend(self, int step, int layer, int goal, int remaining, int bonus) noexcept
    cdef inline int _entry_cost(self, int cell) noexcept
    cdef inline void _mark_route(self, int step, int mark) noexcept
    cdef inline int _depth(self, int step) noexcept
