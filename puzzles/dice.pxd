cdef long long MODULUS, MULTIPLIER


cdef class Dice:
    cdef long long state

    cpdef int below(self, int bound) noexcept
