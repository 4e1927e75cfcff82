cimport cython
from native.flat cimport Flat
from puzzles.hidato.board cimport Board

cdef long long MAX_CANDIDATES, SPANS_PER_CANDIDATE


cdef class Reach(Flat):
    cdef readonly Board board
    cdef int* number
    cdef int* cell_of
    cdef int* gap_low
    cdef int* gap_high
    cdef int* gap_start
    cdef int* first_span
    cdef int* span_cell
    cdef int* span_low
    cdef int* span_high
    cdef int* next_span
    cdef int* place_count
    cdef int* last_place
    cdef int* from_low
    cdef int* from_high
    cdef int* low_queue
    cdef int* high_queue
    cdef int span_room, gap_count, span_count, stride
    cdef readonly long long candidate_count

    cpdef bint survey(self) except -1
    cdef void count_places(self) noexcept
    cdef bint put(self, int cell, int number) noexcept
    cdef int only_number(self, int cell) noexcept
    cpdef settle(self)
    cpdef list numbers(self)
    @cython.locals(has_low=bint, has_high=bint)
    cdef inline int _survey_gap(self, int low, int high) except -1
    cdef inline int _measure(
        self, int number, int length, int* steps, int* queue, bint returning
    ) noexcept
    cdef inline int _add_span(
        self, int cell, int low, int high, bint has_low, bint has_high
    ) except -1
    cdef int _grow_spans(self, int room) except -1
    cdef int span_size(self, int span) noexcept
    cdef bint covers(self, int span, int number) noexcept
    cdef int span_with(self, int cell, int number) noexcept
    cpdef list numbers_for(self, int cell)
    cpdef blocked_gap(self)
    cpdef int unreached_cell(self) noexcept
