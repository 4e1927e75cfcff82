from sat.support.flat cimport Flat, Ints


cdef class Sink(Flat):
    cdef readonly int variable_count
    cdef Ints pending
    cdef readonly int pending_capacity, pending_size
    cdef bint pending_holds
    cdef readonly long long clause_count
    cdef public object poll, at_most_one_encoding
    cdef readonly str current_rule

    cpdef int new_variables(self, int count, meaning) except -1
    cdef void suggest(self, int variable) noexcept
    cdef inline int add(self, int literal) except -1
    cdef inline int end_clause(self) except -1
    cdef int end_at_most_one(self) except -1
    cdef int end_exactly_one(self) except -1
    cdef int _allow_at_most_one(self) except -1
    cdef inline int binary(self, int first, int second) except -1
    cpdef int clause(self, list literals) except -1
    cpdef accept_clause(self)
    cpdef accept_at_most_one(self)
