cimport cython
from sat.support.flat cimport Flat, Ints
from hashi_hidato.deduction.hidato.gaps cimport Gap, Gaps, Scarce, Span
from puzzle_model.hidato.board cimport Board
from puzzle_model.hidato.domains cimport Domains


cdef class Sheet(Flat):
    cdef readonly Board board
    cdef Domains domains
    cdef Gaps known
    cdef Ints number, cell_of, mark_low, mark_high, seen_low, seen_high
    cdef list state, history, spans, scarce, gap_above, changed
    cdef long long size
    cdef readonly list gaps

    cpdef bint write(self, int slot, int low, int high) except -1
    @cython.locals(cell=int)
    cpdef undo(self, int written)
    @cython.locals(cell=int, differing=set)
    cpdef look(self)
    @cython.locals(gap=Gap, low=int, high=int)
    cdef int _find_gaps(self, set differing) except -1
    @cython.locals(span=Span, each=Scarce)
    cdef int _enter(self, Gap gap) except -1
    @cython.locals(span=Span, each=Scarce)
    cdef int _withdraw(self, Gap gap) except -1
    @cython.locals(gap=Gap)
    cpdef Gap gap_around(self, int number)
    cpdef list places_for(self, int number)
    @cython.locals(span=Span)
    cpdef list numbers_for(self, int cell)
    cdef bint has_loose_end(self, int cell) noexcept


@cython.locals(k=int)
cdef int _remove(list items, item) except -1
