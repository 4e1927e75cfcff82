"""The compiled twin of `flat.py`. Each buffer follows a Block that links it to its owner."""

from libc.limits cimport INT_MAX
from libc.stdlib cimport free, realloc
from libc.string cimport memset


cdef class Flat:
    def __cinit__(self):
        self.blocks.previous = self.blocks.next = &self.blocks

    def __dealloc__(self):
        cdef Block* block = self.blocks.next
        cdef Block* following
        while block != &self.blocks:
            following = block.next
            free(block)
            block = following

    cdef void* _reallocate(self, void* buffer, Py_ssize_t size, size_t item) except NULL:
        cdef Block* block = NULL
        # Offsets into buffers are C ints, so a larger one could not be addressed.
        if 0 <= size <= INT_MAX:
            block = <Block*>buffer - 1 if buffer else NULL
            block = <Block*>realloc(block, sizeof(Block) + size * item)
        if not block:
            raise MemoryError
        if not buffer:
            block.previous = &self.blocks
            block.next = self.blocks.next
        block.previous.next = block.next.previous = block
        return block + 1

    cdef int* ints(self, Py_ssize_t size, int fill) except NULL:
        cdef int* buffer = self.resized_ints(NULL, size)
        for index in range(size):
            buffer[index] = fill
        return buffer

    cdef int* ints_from(self, list items) except NULL:
        cdef int* buffer = self.resized_ints(NULL, len(items))
        for index in range(len(items)):
            buffer[index] = items[index]
        return buffer

    cdef signed char* tiny_ints(self, Py_ssize_t size) except NULL:
        return <signed char*>memset(self.resized_tiny_ints(NULL, size), 0, size)

    cdef double* floats(self, Py_ssize_t size) except NULL:
        return <double*>memset(self.resized_floats(NULL, size), 0, size * sizeof(double))

    cdef int* resized_ints(self, int* buffer, Py_ssize_t size) except NULL:
        return <int*>self._reallocate(buffer, size, sizeof(int))

    cdef signed char* resized_tiny_ints(self, signed char* buffer, Py_ssize_t size) except NULL:
        return <signed char*>self._reallocate(buffer, size, 1)

    cdef double* resized_floats(self, double* buffer, Py_ssize_t size) except NULL:
        return <double*>self._reallocate(buffer, size, sizeof(double))
