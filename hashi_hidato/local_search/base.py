"""What a local search offers."""

from typing import Protocol


class LocalSearch(Protocol):
    def run(self, work: int) -> bool:
        """Go on for about this much work. True once `values` are worth checking."""

    def values(self) -> list[int]: ...


class InTurns:
    """Several searches that share the work."""

    def __init__(self, *searches: LocalSearch) -> None:
        self.searches, self.latest = searches, searches[0]

    def run(self, work: int) -> bool:
        for search in self.searches:
            self.latest = search
            if search.run(work // len(self.searches)):
                return True
        return False

    def values(self) -> list[int]:
        return self.latest.values()
