from cython_backend.flat cimport Flat, Ints
from puzzle_model.union_find cimport UnionFind
from puzzle_model.hashi.board cimport Board

cdef int CLOSED_LOOP, COUNTING, ISOLATION, LEFTOVER, NO_MORE, ONLY_EXIT, UNLIMITED


cdef class Deducer(Flat):
    cdef readonly Board board
    cdef readonly bint connected, no_loops
    cdef Ints drawn, limit, blockers, room, tight, need, group_need, group_size, exit_count
    cdef Ints last_exit
    cdef UnionFind groups
    cdef list history

    cdef void _read_clues(self) noexcept
    cpdef bint write(self, int slot, int value) except -1
    cdef void _draw(self, int link, int count) noexcept
    cdef inline int _room(self, int link) noexcept
    cpdef list findings(self, int level)
    cdef bint _count(self, list found, bint tightened, bint leftovers) except -1
    cdef int _effort(self, int island) noexcept
    cdef bint _form_groups(self, list found) except -1
    cdef bint _find_exits(self, list found) except -1
