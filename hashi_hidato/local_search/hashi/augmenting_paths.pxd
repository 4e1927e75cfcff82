cimport cython
from puzzle_model.hashi.domains cimport Domains
from sat.support.flat cimport Flat, Ints
from hashi_hidato.local_search.rng cimport Rng
from puzzle_model.hashi.board cimport Board

cdef int RIP_COST, HISTORY_COST, BUCKETS


@cython.final
cdef class AugmentingPathSearch(Flat):
    cdef Board board
    cdef Rng rng
    cdef Domains domains
    cdef Ints count, blockers, history_cost, lack, cost, came_by, seen_in, path, bucket
    cdef Ints entry_state, entry_next
    cdef int entry_count, searches, cursor, served_in_a_row, dearest
    cdef long long work

    cdef void _draw_what_is_certain(self) noexcept
    cpdef bint run(self, long long work) noexcept
    cdef void _change(self, int link, int by) noexcept
    @cython.locals(can_end=bint)
    cdef int _cheapest_path(self, int start) noexcept
    cdef void _expand(self, int state) noexcept
    cdef void _offer(self, int state, int cost, int link) noexcept
    cdef int _trace(self, int state) noexcept
    cdef void _follow(self, int island, int length) noexcept
    cdef void _add(self, int link) noexcept
