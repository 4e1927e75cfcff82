from native.flat cimport Flat


cdef class Board(Flat):
    cdef readonly int rows, cols, area, size
    cdef readonly bint two_coloured
    cdef signed char* is_hole
    cdef int* degree
    cdef int* near

    cdef void _connect(self, int parity, int down, int right) noexcept
    cpdef bint touches(self, int cell, int other) noexcept
    cpdef int colour(self, int cell) noexcept
    cpdef list neighbours(self, int cell)
    cpdef tuple spot(self, int cell)
