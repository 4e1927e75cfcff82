cimport cython
from cython_backend.flat cimport Flat, Ints
from puzzle_model.hidato.domains cimport Domains


@cython.final
cdef class Variables(Flat):
    cdef Domains domains
    cdef int count, gap
    cdef Ints cell, number, first, by_number, number_start, by_cell, cell_start, span_of_cell

    cdef _number_variables(self)
    cdef _list_by_number(self)
    cdef _list_by_cell(self)
    cpdef int at(self, int cell, int number) noexcept
    cdef void _enter_gap(self, int gap) noexcept
    @cython.locals(variable=int, numbers=list)
    cpdef list numbers(self, bytes model)
