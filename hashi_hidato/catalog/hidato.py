"""The parts of Hidato."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.formats.hidato import reading
from hashi_hidato.formats.text import Part, Text
from hashi_hidato.prechecks.hidato.forced import fix_forced
from puzzle_model.base import Cell, Fault, Move, Poll, Written
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato, Numbering

if TYPE_CHECKING:
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.edits import Edit


class HidatoType(PuzzleType[Hidato, Numbering, Domains]):
    name = "hidato"

    def parts(self, text: Text, **flags: Any) -> Sequence[Text]:
        options = reading.Options(**flags)
        if isinstance(text, Part) or reading.clean(text, options):
            return [text]
        from hashi_hidato.formats.collection import parts_of
        from hashi_hidato.formats.hidato.any_form import HidatoReader

        return parts_of(text, HidatoReader(options))

    def read(self, text: Text, **flags: Any) -> Hidato:
        options = reading.Options(**flags)
        if puzzle := reading.clean(text, options):
            return puzzle
        from hashi_hidato.formats.collection import read_one
        from hashi_hidato.formats.hidato.any_form import HidatoReader

        return read_one(text, HidatoReader(options))

    def read_answer(self, puzzle: Hidato, data: str | bytes) -> Written | None:
        from hashi_hidato.formats.hidato.answers import read_answer

        return read_answer(puzzle, data)

    def encode(self, puzzle: Hidato, domains: Domains) -> HidatoEncoding:
        return HidatoEncoding(puzzle, domains)

    def fix_forced(self, puzzle: Hidato, domains: Domains) -> Fault | None:
        return fix_forced(puzzle, domains)

    def refute(
        self, puzzle: Hidato, domains: Domains, known: Fault | None, poll: Poll
    ) -> Fault | None:
        from hashi_hidato.prechecks.hidato.refutation import refute

        return refute(puzzle, domains, known, poll)

    def local_search(self, domains: Domains, seed: str) -> LocalSearch:
        from hashi_hidato.local_search.hidato.choice import start

        return start(domains, seed)

    def position(self, puzzle: Hidato) -> Position:
        from hashi_hidato.deduction.hidato.sentences import HidatoNarrator

        return HidatoNarrator(puzzle)

    def edits(
        self, puzzle: Hidato, cells: Iterable[Cell], suspects: Container[Cell]
    ) -> Iterator[Edit]:
        from puzzle_model.hidato.edits import edits

        return edits(puzzle, cells, suspects)

    def generator(self, rows: int | None, cols: int | None, **flags: Any) -> Generator:
        from hashi_hidato.formats.masks import read_shape
        from hashi_hidato.generators.hidato.generator import HidatoGenerator

        return HidatoGenerator(partial(read_shape, self.read, "-- ", "** "), rows, cols, **flags)

    def editor(self, draft: Hidato) -> Editor:
        from hashi_hidato.generators.hidato.editor import HidatoEditor

        return HidatoEditor(draft)

    def answer_json(self, answer: Numbering) -> dict[str, object]:
        return {"grid": answer.grid}

    def move_json(self, puzzle: Hidato, move: Move) -> dict[str, Any]:
        return {"cell": list(puzzle.board.spot(move[0])), "value": move[1]}

    def exports(self) -> Mapping[str, Callable[[Hidato], str]]:
        from hashi_hidato.formats.hidato.writing import as_ascent

        return {"ascent": as_ascent}

    def example(self, puzzle: Hidato) -> tuple[str, str, str]:
        from hashi_hidato.formats.hidato.example import example

        return example(puzzle)

    def renderer(self, puzzle: Hidato) -> Renderer:
        from hashi_hidato.render.hidato import HidatoRenderer

        return HidatoRenderer(puzzle)


HIDATO = HidatoType()
