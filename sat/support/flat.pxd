ctypedef int* Ints
ctypedef signed char* TinyInts
ctypedef double* Floats


cdef struct Block:
    Block* previous
    Block* next


cdef class Flat:
    cdef Block blocks

    cdef void* _reallocate(self, void* buffer, Py_ssize_t size, size_t item) except NULL
    cdef int* ints(self, Py_ssize_t size, int fill) except NULL
    cdef int* ints_from(self, list items) except NULL
    cdef signed char* tiny_ints(self, Py_ssize_t size) except NULL
    cdef double* floats(self, Py_ssize_t size) except NULL
    cdef int* resized_ints(self, int* buffer, Py_ssize_t size) except NULL
    cdef signed char* resized_tiny_ints(self, signed char* buffer, Py_ssize_t size) except NULL
    cdef double* resized_floats(self, double* buffer, Py_ssize_t size) except NULL
