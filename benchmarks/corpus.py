"""A folder of outside puzzles, with `expected.tsv`: a path, its flags and its verdict a line."""

import csv
from fnmatch import fnmatch
from pathlib import Path

from benchmarks.cases import Case, Failure


class Corpus:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        with open(folder / "expected.tsv", encoding="utf-8", newline="") as file:
            self.rows = list(csv.DictReader(file, delimiter="\t"))

    def cases(self, pattern: str) -> list[Case]:
        return [self._case(row) for row in self.rows if fnmatch(row["path"], pattern)]

    def formulas(self) -> list[tuple[Path, bool]]:
        """Each DIMACS file, and whether it is satisfiable."""
        return [
            (self.folder / row["path"], row["verdict"] == "sat")
            for row in self.rows
            if row["verdict"] in ("sat", "unsat")
        ]

    def _case(self, row: dict[str, str]) -> Case:
        path, flags = row["path"], row["flags"]
        if flags not in ("-", "--rules classic"):
            raise Failure(f"{path}: the benchmarks cannot judge answers under {flags}")
        return Case(
            name=path,
            kind=path.split("/")[0],
            text=(self.folder / path).read_text(encoding="utf-8"),
            classic=flags != "-" or path.endswith(".has"),  # that format implies the rules
            solvable=row["verdict"] != "unsolvable",
        )
