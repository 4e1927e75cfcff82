"""Random numbers that are the same on both back ends and in every version of Python."""

from typing import TypeVar
from zlib import crc32

Item = TypeVar("Item")
MODULUS = 2_147_483_647
MULTIPLIER = 48_271


class Rng:
    """Park and Miller's generator; its products fit in 64 bits."""

    def __init__(self, seed: str) -> None:
        self.state = crc32(seed.encode()) % (MODULUS - 1) + 1

    def below(self, bound: int) -> int:
        self.state = self.state * MULTIPLIER % MODULUS
        return (self.state * bound) >> 31

    def pick(self, items: list[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: list[Item]) -> list[Item]:
        result = list(items)
        for last in range(1, len(result)):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
