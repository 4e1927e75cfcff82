cimport cython

cdef long long MODULUS, MULTIPLIER


@cython.final
cdef class Rng:
    cdef long long state

    cpdef int below(self, int bound) noexcept
