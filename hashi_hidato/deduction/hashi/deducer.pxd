from sat.support.flat cimport Flat, Ints
from puzzle_model.union_find cimport UnionFind
from puzzle_model.hashi.board cimport Board

cdef int BLOCKING, CLOSED_LOOP, COUNTING, ISOLATION, LEFTOVER, ONLY_EXIT, ONLY_LINK, SEALING
cdef int RIVAL, MOST_LINKS_TO_MARK, UNLIMITED


cdef class Deducer(Flat):
    cdef readonly Board board
    cdef readonly bint connected, no_loops
    cdef readonly int max_bridges
    cdef Ints drawn, limit, blockers, room, tight, need, group_need, group_size, exit_count
    cdef Ints last_exit, order, lowest, way_in, tried
    cdef UnionFind groups
    cdef list history

    cdef void _read_clues(self) noexcept
    cpdef bint write(self, int slot, int low, int high) except -1
    cdef void _draw(self, int link, int count) noexcept
    cdef inline int _room(self, int link) noexcept
    cpdef list findings(self, int level, int slot=*)
    cdef bint _survey(self, list found, int level) except -1
    cdef bint _count(self, list found, bint tightened, bint leftovers) except -1
    cdef int _effort(self, int island) noexcept
    cdef int _find_rivals(self, list found) except -1
    cpdef int rival(self, int island, int one, int other) noexcept
    cpdef int left_by(self, int rival, int one, int other) noexcept
    cdef bint _form_groups(self, list found) except -1
    cdef bint _find_exits(self, list found) except -1
    cdef int _find_sealing(self, list found) except -1
    cdef inline int _group_across(self, int k, int spared) noexcept
    cdef bint _find_only_links(self, list found) except -1
    cdef int _find_blocking(self, list found, int slot) except -1
    cdef bint _blocks(self, int link, int count) except -1
    cpdef bint is_hemmed_in(self, int island) noexcept
