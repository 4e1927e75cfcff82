"""What one technique shows in one place."""

from collections.abc import Sequence

from puzzle_model.base import Move


class Finding:
    """Sorting puts the easiest first: by technique, and then by how much there is to take in.

    The `witness` is the island, number or cell to look at, and `links` are any of its links that
    matter. Without `entries` to write, it is a contradiction.
    """

    def __init__(
        self,
        technique: int,
        effort: int,
        witness: int,
        entries: list[Move],
        links: Sequence[int] = (),
    ) -> None:
        self.technique, self.effort, self.witness = technique, effort, witness
        self.entries, self.links = entries, links

    def __lt__(self, other: "Finding") -> bool:
        if self.technique != other.technique:
            return self.technique < other.technique
        if self.effort != other.effort:
            return self.effort < other.effort
        return (self.witness, self.entries) < (other.witness, other.entries)
