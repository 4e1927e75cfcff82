from native.flat cimport Flat


cdef class Groups(Flat):
    cdef readonly int size, count
    cdef int* parent

    cpdef void reset(self) noexcept
    cpdef int leader(self, int item) noexcept
    cpdef bint join(self, int one, int other) noexcept
