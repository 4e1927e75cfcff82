cimport cython
from sat.support.flat cimport Flat, Ints
from puzzle_model.hashi.domains cimport Domains


@cython.final
cdef class Shares(Flat):
    cdef Domains domains
    cdef Ints link, share
    cdef int count, least, most

    cdef void take_links_of(self, int island) noexcept
    cdef bint first(self, int total) noexcept
    cdef bint next(self) noexcept
    cdef inline void _fill(self, int start, int spare) noexcept
