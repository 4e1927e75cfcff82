cimport cython
from sat.support.flat cimport Flat, Ints
from puzzle_model.hashi.domains cimport Domains


@cython.final
cdef class Variables(Flat):
    cdef Domains domains
    cdef int link_count
    cdef Ints first

    cdef inline int at_least(self, int link, int count) noexcept
    @cython.locals(domains=Domains)
    cpdef Domains narrowed(self, bytes proved)
    @cython.locals(count=int, variable=int)
    cdef int _how_many(self, bytes snapshot, int link, int state) except -1
