from native.flat cimport Flat
from puzzles.groups cimport Groups
from puzzles.hashi.layout cimport Layout

cdef int CLOSED_LOOP, COUNTING, ISOLATION, LEFTOVER, NO_MORE, ONLY_EXIT, UNLIMITED


cdef class Ladder(Flat):
    cdef readonly Layout layout
    cdef readonly bint connected, no_loops
    cdef int* drawn
    cdef int* limit
    cdef int* blockers
    cdef int* room
    cdef int* tight
    cdef int* need
    cdef Groups groups
    cdef int* group_need
    cdef int* group_size
    cdef int* exit_count
    cdef int* last_exit
    cdef list history

    cdef void _read_layout(self) noexcept
    cpdef bint write(self, int slot, int value) except -1
    cdef void _draw(self, int link, int count) noexcept
    cdef inline int _room(self, int link) noexcept
    cpdef list findings(self, int rung)
    cdef bint _count(self, list found, bint tightened, bint leftovers) except -1
    cdef int _effort(self, int island) noexcept
    cdef bint _form_groups(self, list found) except -1
    cdef bint _find_exits(self, list found) except -1
