"""What a local search offers."""

from typing import Protocol


class LocalSearch(Protocol):
    def run(self, work: int) -> bool:
        """Go on for about this much work. True once `values` are worth checking."""

    def values(self) -> list[int]: ...
