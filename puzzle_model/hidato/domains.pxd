cimport cython
from sat.support.flat cimport Flat, Ints
from puzzle_model.hidato.board cimport Board

cdef long long MAX_CANDIDATES, SPANS_PER_CANDIDATE


cdef class Domains(Flat):
    cdef readonly Board board
    cdef Ints number, cell_of, gap_low, gap_high, gap_start, gap_of, first_span, span_cell
    cdef Ints span_low, span_high, next_span, place_count, last_place, from_low, from_high
    cdef Ints low_queue, high_queue
    cdef int span_capacity, gap_count, span_count, stride
    cdef readonly long long variable_count
    cdef readonly list clues
    cdef public object clash

    cpdef bint update(self) except -1
    cdef int update_only(self, int low, int high) except -1
    cdef void _count_places(self) noexcept
    cdef bint put(self, int cell, int number) noexcept
    @cython.locals(is_alone=bint)
    cdef int _only_number(self, int cell) noexcept
    cpdef fix_forced(self)
    cpdef list numbers(self)
    @cython.locals(has_low=bint, has_high=bint)
    cdef inline int _add_gap(self, int low, int high) except -1
    @cython.locals(is_new=int, left=int)
    cdef inline int _measure(self, int number, int other_end, int* steps, int* queue) noexcept
    cdef inline int _add_span(
        self, int cell, int low, int high, bint has_low, bint has_high
    ) except -1
    cdef int _grow_spans(self, int capacity) except -1
    cdef inline int span_size(self, int span) noexcept
    cpdef list numbers_for(self, int cell)
    cpdef list places_for(self, int number)
    cpdef blocked_gap(self)
    cpdef int unreached_cell(self) noexcept
