from encoders.hashi.clauses cimport Clauses
from native.flat cimport Flat
from puzzles.groups cimport Groups
from puzzles.hashi.layout cimport Layout


cdef class Cuts(Flat):
    cdef Layout layout
    cdef Clauses clauses
    cdef Groups groups
    cdef signed char* joined
    cdef int* arrival
    cdef int* queue

    cpdef list against(self, list counts, bint connected, bint no_loops)
    cdef list _groups_are_left(self)
    cdef list _loop_is_broken(self, int closing)
