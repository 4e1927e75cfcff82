cimport cython
from sat.support.flat cimport Flat, Ints, TinyInts
from puzzle_model.hashi.board cimport Board


@cython.final
cdef class Domains(Flat):
    cdef readonly Board board
    cdef Ints low, high, waiting
    cdef TinyInts is_waiting
    cdef int waiting_count
    cdef readonly int max_bridges, variable_count
    cdef public object clash

    cdef void _start(self) noexcept
    cpdef int room(self, int link) noexcept
    cpdef int need(self, int island) noexcept
    cpdef int island_room(self, int island) noexcept
    @cython.locals(k=int)
    cpdef bint narrow(self, int link, int low, int high) noexcept
    cpdef bint forbid_sealed_pairs(self) noexcept
    cpdef int tighten(self) noexcept
    cdef void _wake(self, int island) noexcept
