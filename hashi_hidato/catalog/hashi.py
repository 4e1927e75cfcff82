"""The parts of Hashi."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from encoders.hashi.encoding import HashiEncoding
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.formats.hashi import reading
from hashi_hidato.formats.text import Part, Text
from hashi_hidato.prechecks.hashi.forced import fix_forced
from puzzle_model.base import Cell, Fault, Move, Poll, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Bridges, Hashi

if TYPE_CHECKING:
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.constraints import LocalRules
    from puzzle_model.edits import Edit


class HashiType(PuzzleType[Hashi, Bridges, Domains]):
    name = "hashi"

    def parts(self, text: Text, **flags: Any) -> Sequence[Text]:
        options = reading.Options(**flags)
        if isinstance(text, Part) or reading.clean(text, options):
            return [text]
        from hashi_hidato.formats.collection import parts_of
        from hashi_hidato.formats.hashi.any_form import HashiReader

        return parts_of(text, HashiReader(options))

    def read(self, text: Text, **flags: Any) -> Hashi:
        options = reading.Options(**flags)
        if puzzle := reading.clean(text, options):
            return puzzle
        from hashi_hidato.formats.collection import read_one
        from hashi_hidato.formats.hashi.any_form import HashiReader

        return read_one(text, HashiReader(options))

    def read_answer(self, puzzle: Hashi, data: str | bytes) -> Written | None:
        from hashi_hidato.formats.hashi.answers import read_answer

        return read_answer(puzzle, data)

    def puzzle_in_answer(self, data: str | bytes, **flags: Any) -> str | None:
        from hashi_hidato.formats.hashi.position import without_bridges

        def is_puzzle() -> bool:
            try:
                return all(self.read(part, **flags) for part in self.parts(data, **flags))
            except PuzzleError:
                return False

        return without_bridges(data, is_puzzle)

    def encode(self, puzzle: Hashi, domains: Domains) -> HashiEncoding:
        return HashiEncoding(puzzle, domains)

    def fix_forced(self, puzzle: Hashi, domains: Domains) -> Fault | None:
        return fix_forced(puzzle, domains)

    def refute(
        self, puzzle: Hashi, domains: Domains, known: Fault | None, poll: Poll
    ) -> Fault | None:
        from hashi_hidato.prechecks.hashi.refutation import refute

        return refute(puzzle, domains, known, poll)

    def local_search(self, domains: Domains, seed: str) -> LocalSearch:
        from hashi_hidato.local_search.hashi.augmenting_paths import AugmentingPathSearch
        from hashi_hidato.local_search.rng import Rng

        return AugmentingPathSearch(domains, Rng(seed))

    def local_rules(self, puzzle: Hashi) -> LocalRules | None:
        from puzzle_model.hashi.constraints import local_rules

        return local_rules(puzzle)

    def position(self, puzzle: Hashi) -> Position:
        from hashi_hidato.deduction.hashi.sentences import HashiNarrator

        return HashiNarrator(puzzle)

    def edits(
        self, puzzle: Hashi, cells: Iterable[Cell], suspects: Container[Cell]
    ) -> Iterator[Edit]:
        from puzzle_model.hashi.edits import edits

        return edits(puzzle, cells)

    def generator(self, rows: int | None, cols: int | None, **flags: Any) -> Generator:
        from hashi_hidato.formats.masks import read_shape
        from hashi_hidato.generators.hashi.generator import HashiGenerator

        return HashiGenerator(partial(read_shape, self.read, ".", "?"), rows, cols, **flags)

    def editor(self, draft: Hashi) -> Editor:
        from hashi_hidato.generators.hashi.editor import HashiEditor

        return HashiEditor(draft)

    def answer_json(self, answer: Bridges) -> dict[str, object]:
        return {"bridges": answer.bridges}

    def move_json(self, puzzle: Hashi, move: Move) -> dict[str, Any]:
        first, second = puzzle.board.link_cells(move[0])
        return {"link": [*first, *second], "min": move[1], "max": move[2]}

    def exports(self) -> Mapping[str, Callable[[Hashi], str]]:
        from hashi_hidato.formats.hashi.writing import as_puzzlink, as_tatham

        return {"tatham": as_tatham, "puzzlink": as_puzzlink}

    def example(self, puzzle: Hashi) -> tuple[str, str, str]:
        from hashi_hidato.formats.hashi.example import example

        return example(puzzle)

    def renderer(self, puzzle: Hashi) -> Renderer:
        from hashi_hidato.render.hashi import HashiRenderer

        return HashiRenderer(puzzle)


HASHI = HashiType()
