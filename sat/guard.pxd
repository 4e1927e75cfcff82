cdef class Guard:
    cdef bint is_in_call, is_in_step
