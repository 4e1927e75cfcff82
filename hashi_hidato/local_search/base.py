"""What a local search offers."""

from typing import Any, Protocol

LARGE_FORMULA = 5_000  # variables; past this, local search goes before the engine


class LocalSearch(Protocol):
    def run(self, work: int) -> bool:
        """Go on for about this much work. True once `values` are worth checking."""

    def values(self) -> list[int]: ...


class Choice(Protocol):
    def goes_first(self, domains: Any) -> bool: ...

    def start(self, domains: Any) -> LocalSearch: ...
