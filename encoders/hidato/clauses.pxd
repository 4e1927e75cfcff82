cimport cython
from native.flat cimport Flat
from puzzles.hidato.reach cimport Reach
from sat.sink cimport Sink

cdef int HOLDS, TRUE


@cython.final
cdef class Clauses(Flat):
    cdef Reach reach
    cdef int* first
    cdef int* span_in_gap

    cdef _number_variables(self)
    cdef inline int _in_span(self, int span, int number) noexcept
    cpdef int at(self, int cell, int number) noexcept
    cdef each_number_has_one_cell(self, Sink sink)
    cdef each_cell_has_one_number(self, Sink sink)
    cdef consecutive_numbers_touch(self, Sink sink)
    cdef inline int _has_neighbour(self, Sink sink, int variable, int cell, int number) except -1
    @cython.locals(variable=int, numbers=list)
    cpdef list numbers(self, bytes model)
