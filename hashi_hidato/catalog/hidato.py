"""The parts of Hidato."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.catalog.base import Instance, PuzzleType, RuleSet
from hashi_hidato.formats.hidato import reading
from hashi_hidato.formats.text import Part, Text
from hashi_hidato.options.common import checked
from hashi_hidato.options.hidato import HidatoMaking, HidatoReading, HidatoRules
from hashi_hidato.prechecks.hidato.forced import fix_forced
from puzzle_model.base import Answer, Cell, Fault, Move, Poll, Written
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK
from sat.support.options import Settings, part

if TYPE_CHECKING:
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.edits import Edit

# A cell's candidates times its neighbours. With no spare clue it is about this, on any tiling.
TIGHT = 60


class HidatoInstance(Instance[Hidato]):
    domains: Domains

    def __init__(self, puzzle: Hidato, domains: Domains) -> None:
        self.puzzle, self.domains = puzzle, domains

    def encode(self) -> HidatoEncoding:
        return HidatoEncoding(self.puzzle, self.domains)

    def fix_forced(self) -> Fault | None:
        return fix_forced(self.puzzle, self.domains)

    def refute(self, known: Fault | None, poll: Poll) -> Fault | None:
        from hashi_hidato.prechecks.hidato.refutation import refute

        return refute(self.puzzle, self.domains, known, poll)

    def local_search(self, seed: str) -> LocalSearch:
        from hashi_hidato.local_search.hidato.choice import start

        return start(self.domains, seed)

    def looseness(self, variables: int) -> float:
        # A formula of edges has no candidates, and links leave fewer solutions than they suggest.
        if variables != self.domains.variable_count or self.puzzle.links:
            return 0
        neighbours = len(self.puzzle.board.tiling.steps) // 4
        empty = self.domains.numbers().count(BLANK)
        return variables * neighbours / (TIGHT * max(1, empty))

    def walk(self, solution: Answer[Hidato], seed: str) -> Iterator[list[int]]:
        return _walk(self.puzzle.answer(solution.values), self.domains.numbers(), seed)

    def alternatives(self, move: Move) -> Sequence[Move]:
        """The number's other places or the cell's other numbers, whichever are fewer."""
        (cell, number, _), written = move, self.domains.numbers()
        if written[cell] or number in written:
            return ()
        places = [(each, number, number) for each in self.domains.places_for(number)]
        numbers = [(cell, each, each) for each in self.domains.numbers_for(cell)]
        return [each for each in min(places, numbers, key=len) if each != move]


def _walk(solution: Answer[Hidato], fixed: list[int], seed: str) -> Iterator[list[int]]:
    from hashi_hidato.local_search.hidato.walk import Walk
    from hashi_hidato.local_search.rng import Rng

    if solution.faults():
        return
    walk = Walk(solution.puzzle.board, fixed, solution.values, Rng(seed))
    while walk.sweep():
        yield walk.values()


class HidatoType(PuzzleType[Hidato]):
    name = "hidato"
    rule_options, reading_options, making_options = HidatoRules, HidatoReading, HidatoMaking
    default_rules = RuleSet(HidatoRules(moves="king"), "diagonal steps", "the assignment")
    published_rules = RuleSet(HidatoRules(moves="orthogonal"), "no diagonal step", "a Numbrix")

    def parts(self, text: Text, options: Settings) -> Sequence[Text]:
        chosen = checked(HidatoReading, options)
        if isinstance(text, Part) or reading.clean(text, chosen):
            return [text]
        from hashi_hidato.formats.collection import parts_of
        from hashi_hidato.formats.hidato.any_form import HidatoReader

        return parts_of(text, HidatoReader(chosen))

    def read(self, text: Text, options: Settings) -> Hidato:
        chosen = checked(HidatoReading, options)
        if puzzle := reading.clean(text, chosen):
            return puzzle
        from hashi_hidato.formats.collection import read_one
        from hashi_hidato.formats.hidato.any_form import HidatoReader

        return read_one(text, HidatoReader(chosen))

    def read_answer(self, puzzle: Hidato, data: str | bytes) -> Written | None:
        from hashi_hidato.formats.hidato.answers import read_answer

        return read_answer(puzzle, data)

    def instance(self, puzzle: Hidato, given: Sequence[Move] = ()) -> HidatoInstance:
        return HidatoInstance(puzzle, puzzle.domains(given))

    def walk(self, solution: Answer[Hidato], seed: str) -> Iterator[list[int]]:
        return _walk(solution, list(solution.puzzle.cells), seed)

    def position(self, puzzle: Hidato) -> Position:
        from hashi_hidato.deduction.hidato.sentences import HidatoNarrator

        return HidatoNarrator(puzzle)

    def edits(
        self, puzzle: Hidato, cells: Iterable[Cell], suspects: Container[Cell]
    ) -> Iterator[Edit[Hidato]]:
        from puzzle_model.hidato.edits import edits

        return edits(puzzle, cells, suspects)

    def generator(
        self, rows: int | None, cols: int | None, shape: Text | None, options: Settings
    ) -> Generator[Hidato]:
        from hashi_hidato.formats.masks import unmasked
        from hashi_hidato.generators.hidato.generator import HidatoGenerator

        chosen, model = checked(HidatoMaking, options), None
        if shape is not None:
            model = self.read(unmasked(shape, "-- ", "** "), part(HidatoRules, chosen))
        return HidatoGenerator(rows, cols, model, chosen)

    def editor(self, draft: Hidato) -> Editor[Hidato]:
        from hashi_hidato.generators.hidato.editor import HidatoEditor

        return HidatoEditor(draft)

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
