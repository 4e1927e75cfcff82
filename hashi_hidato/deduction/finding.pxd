cdef class Finding:
    cdef readonly int technique, effort, witness
    cdef readonly object entries, links
