from sat.support.flat cimport Flat, Ints
from puzzle_model.union_find cimport UnionFind
from puzzle_model.hashi.board cimport Board


cdef class Checker(Flat):
    cdef Board board
    cdef Ints count, total
    cdef list found

    cdef _bridge_limit(self, int max_bridges)
    cdef _no_crossing(self)
    cdef _island_sums(self, bint finished)
    cdef UnionFind _groups(self, bint no_loops)
