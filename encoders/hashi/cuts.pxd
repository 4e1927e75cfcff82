from encoders.hashi.variables cimport Variables
from sat.support.flat cimport Flat, Ints, TinyInts
from puzzle_model.union_find cimport UnionFind
from puzzle_model.hashi.board cimport Board


cdef class Cuts(Flat):
    cdef Board board
    cdef Variables variables
    cdef UnionFind groups
    cdef TinyInts joined
    cdef Ints arrival, queue

    cpdef list against(self, list counts, bint connected, bint no_loops)
    cdef list _groups_are_left(self)
    cdef list _loop_is_broken(self, int closing)
