cimport cython
from cython_backend.flat cimport Flat, Ints, TinyInts


@cython.final
cdef class Board(Flat):
    cdef readonly object tiling
    cdef readonly int rows, cols, area, size, slant
    cdef readonly bint two_coloured
    cdef TinyInts is_hole
    cdef Ints first, neighbour, x, y

    cdef void _place_cells(self, int* cells, int odd_row_shift) noexcept
    cdef int _connect(self, int* steps, int step_count) except -1
    cdef inline int degree(self, int cell) noexcept
    cpdef bint touches(self, int cell, int other) noexcept
    cdef inline int fewest_steps(self, int cell, int other) noexcept
    cpdef int colour(self, int cell) noexcept
    cpdef list neighbours(self, int cell)
    cpdef tuple spot(self, int cell)
