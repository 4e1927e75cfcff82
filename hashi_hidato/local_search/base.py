"""What a local search offers."""

from typing import Protocol


class LocalSearch(Protocol):
    def run(self, work: int) -> bool:
        """Go on for about this much work. True once `values` are worth checking."""

    def values(self) -> list[int]: ...


class InTurns:
    """Several searches that share the work, once the first has had its `lead`."""

    def __init__(self, *searches: LocalSearch, lead: int = 0) -> None:
        self.searches, self.latest, self.lead = searches, searches[0], lead

    def run(self, work: int) -> bool:
        if self.lead > 0:
            self.lead -= work
            return self.latest.run(work)
        for search in self.searches:
            self.latest = search
            if search.run(work // len(self.searches)):
                return True
        return False

    def values(self) -> list[int]:
        return self.latest.values()
