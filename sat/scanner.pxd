cimport cython
from sat.sink cimport Sink

cdef int SPACE, NUMBER, COMMENT, HEADER, TRAILER, END_OF_FILE, LONGEST_HEADER, VARIABLES_AT_ONCE
cdef int LINE_FEED, RETURN, BLANK, MINUS, ZERO, NINE, PERCENT, LETTER_C, LETTER_P


@cython.final
cdef class Scanner:
    cdef Sink sink
    cdef int state, previous, number, digits
    cdef long long line, clause_line, end_line
    cdef bint negative, has_last_zero, reads_shown
    cdef bytearray header_text, comment_text
    cdef readonly list shown
    cdef object declared

    @cython.locals(byte="unsigned char", ends_line=bint)
    cpdef feed(self, bytes chunk)
    cdef inline int _digit(self, int digit) except -1
    cdef inline int _end_number(self) except -1
    cdef int _begin_token(self, int byte) except -1
    cdef int _trailer_byte(self, int byte) except -1
    cdef int _header_byte(self, int byte, bint ends_line) except -1
    cdef int _provide(self, int highest) except -1
