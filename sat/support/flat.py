"""Flat buffers: lists here, C arrays in the compiled twin `flat.pyx`.

Compiled, a buffer is a bare pointer. It has no `len`, takes no negative index, lives as long as
the object that made it, and is invisible to uncompiled code. Growing a buffer may move it, so no
local alias may outlive a call that can grow one.
"""

from typing import TypeVar

Item = TypeVar("Item", int, float)


class Flat:
    """Base of the classes that keep their data in flat buffers."""

    def ints(self, size: int, fill: int) -> list[int]:
        return [fill] * size

    def ints_from(self, items: list[int]) -> list[int]:
        return list(items)

    def tiny_ints(self, size: int) -> list[int]:
        """Zeros that will stay within one signed byte."""
        return [0] * size

    def floats(self, size: int) -> list[float]:
        return [0.0] * size

    def resized_ints(self, buffer: list[Item], size: int) -> list[Item]:
        """The same items in a buffer of another size. New items are undefined until written."""
        del buffer[size:]
        buffer.extend([0] * (size - len(buffer)))
        return buffer

    resized_tiny_ints = resized_floats = resized_ints
