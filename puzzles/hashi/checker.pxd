from native.flat cimport Flat
from puzzles.groups cimport Groups
from puzzles.hashi.layout cimport Layout


cdef class Checker(Flat):
    cdef Layout layout
    cdef int* count
    cdef int* total
    cdef list found

    cdef _bridge_limit(self, int max_bridges)
    cdef _no_crossing(self)
    cdef _island_sums(self, bint finished)
    cdef Groups _groups(self, bint no_loops)
