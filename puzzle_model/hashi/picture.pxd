cimport cython
from puzzle_model.hashi.board cimport Board

cdef int _WATER, _BOTH


@cython.locals(
    canvas=bytearray, scale=int, line=int, link=int, at=int, end=int, step=int, symbol=int
)
cpdef str drawn(Board board, counts, open_links)
cdef int _place(Board board, int island, int line) noexcept
@cython.locals(link=int)
cdef bint _has_touching_islands(Board board, list links) except -1
