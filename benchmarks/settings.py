"""What the command line tells the sections."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from benchmarks.corpus import Corpus

T = TypeVar("T")


@dataclass(frozen=True)
class Settings:
    corpus: Corpus | None
    quick: bool
    first_seed: int
    points: int  # how many cases `sweep` draws
    release: Path | None = None  # where the release that `waiting` measures is built already

    def seeds(self, count: int) -> range:
        """That many seeds, or a tenth of them in a quick run."""
        return range(self.first_seed, self.first_seed + self._share(count))

    def sample(self, items: Sequence[T]) -> Sequence[T]:
        """All of them, or every tenth in a quick run."""
        return items[::10] if self.quick else items

    def _share(self, count: int) -> int:
        return max(count // 10, 1) if self.quick else count
