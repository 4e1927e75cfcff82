cimport cython
from sat.support.flat cimport Flat, Ints
from puzzle_model.hidato.domains cimport Domains
from sat.sink cimport Sink


@cython.final
cdef class Variables(Flat):
    cdef Domains domains
    cdef int count, gap
    cdef Ints cell, number, first, by_number, number_start, by_cell, cell_start, span_of_cell

    cdef _number_variables(self)
    cdef int* _sorted(self, int* variables, int* key, int* start) except NULL
    cdef _list_by_number(self)
    cdef _list_by_cell(self)
    cdef bint has_far_place(self, int number, int cell) noexcept
    cdef inline int at(self, int cell, int number) noexcept
    cdef suggest_a_path(self, Sink sink)
    cdef void _enter_gap(self, int gap) noexcept
    @cython.locals(variable=int, numbers=list)
    cpdef list numbers(self, bytes model)
