cimport cython
from sat.support.flat cimport Flat, Ints, TinyInts


@cython.final
cdef class Board(Flat):
    cdef readonly object tiling
    cdef readonly tuple links
    cdef readonly int rows, cols, area, size, reach, slant
    cdef readonly bint two_coloured
    cdef TinyInts is_hole, is_link
    cdef Ints first, neighbour, x, y

    cdef void _place_cells(self, int* cells, int* shifts, int period) noexcept
    cdef int _connect(self, int* steps, int step_count) except -1
    cdef inline int degree(self, int cell) noexcept
    cdef int edge(self, int cell, int other) noexcept
    cpdef bint touches(self, int cell, int other) noexcept
    cpdef bint are_linked(self, int cell, int other) noexcept
    cdef inline int fewest_steps(self, int cell, int other) noexcept
    cpdef int colour(self, int cell) noexcept
    cpdef list partners(self, int cell)
    cpdef list neighbours(self, int cell)
    cpdef tuple spot(self, int cell)
