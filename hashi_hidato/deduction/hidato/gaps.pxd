cimport cython
from puzzle_model.hidato.domains cimport Domains


@cython.final
cdef class Span:
    cdef int cell, first, last, stride

    cdef numbers(self)
    cdef inline bint holds(self, int number) noexcept


@cython.final
@cython.no_gc
cdef class Scarce:
    cdef int number, first, last
    cdef tuple places


@cython.final
@cython.no_gc
cdef class Routes:
    cdef int count
    cdef tuple fixed, needed, visited


@cython.final
@cython.no_gc
cdef class Reach:
    cdef frozenset cells
    cdef object state_in
    cdef dict gaps


@cython.final
@cython.no_gc
cdef class Gap:
    cdef readonly int low, high, start, end
    cdef long long size
    cdef frozenset reach
    cdef tuple spans, counts, lone, scarce
    cdef readonly tuple own, barred
    cdef Routes routes

    cdef int count(self, int number) except -1
    @cython.locals(span=Span, cells=list)
    cdef list places(self, int number)


@cython.final
cdef class Memory:
    cdef dict reaches
    cdef long long size


@cython.final
cdef class Gaps:
    cdef Domains domains, bare
    cdef list state
    cdef Memory memory

    @cython.locals(reach=Reach, gap=Gap)
    cdef Gap between(self, int low, int high)
    @cython.locals(span=int)
    cdef Reach _reach(self, int low, int high)
    @cython.locals(gap=Gap, first=int, last=int, number=int)
    cdef Gap _measured(self, int low, int high, frozenset reach)
