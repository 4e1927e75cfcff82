cimport cython
from sat.support.flat cimport Flat, Ints


@cython.final
cdef class Board(Flat):
    cdef readonly int rows, cols, island_count, link_count, crossing_count
    cdef Ints cell, clue, degree, links, ends, crossings, first, crossed

    cdef int _find_links(self, bytes grid, int unnumbered) except -1
    cdef int _list_crossed_links(self) except -1
    cdef int _add_link(self, int first, int second) noexcept
    cpdef int across(self, int link, int island) noexcept
    cpdef int capacity(self, int link, int max_bridges) noexcept
    cpdef int sealing_count(self, int link) noexcept
    cpdef tuple island_cell(self, int island)
    cpdef int island_clue(self, int island) noexcept
    cpdef list island_links(self, int island)
    cpdef tuple link_islands(self, int link)
    cpdef tuple link_cells(self, int link)
