cdef long long MODULUS, MULTIPLIER


cdef class Rng:
    cdef long long state

    cpdef int below(self, int bound) noexcept
