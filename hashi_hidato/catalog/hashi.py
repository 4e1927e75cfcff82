"""The parts of Hashi."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from encoders.hashi.encoding import HashiEncoding
from hashi_hidato.catalog.base import Instance, PuzzleType, RuleSet
from hashi_hidato.formats.hashi import reading
from hashi_hidato.formats.text import Part, Text
from hashi_hidato.options.common import checked
from hashi_hidato.options.hashi import HashiMaking, HashiReading, HashiRules
from hashi_hidato.prechecks.hashi.forced import fix_forced
from puzzle_model.base import Cell, Fault, Move, Poll, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Hashi
from sat.support.options import Settings, part

if TYPE_CHECKING:
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.constraints import LocalRules
    from puzzle_model.edits import Edit


class HashiInstance(Instance[Hashi]):
    domains: Domains

    def __init__(self, puzzle: Hashi, domains: Domains) -> None:
        self.puzzle, self.domains = puzzle, domains

    def encode(self) -> HashiEncoding:
        return HashiEncoding(self.puzzle, self.domains)

    def fix_forced(self) -> Fault | None:
        return fix_forced(self.puzzle, self.domains)

    def refute(self, known: Fault | None, poll: Poll) -> Fault | None:
        from hashi_hidato.prechecks.hashi.refutation import refute

        return refute(self.puzzle, self.domains, known, poll)

    def local_search(self, seed: str) -> LocalSearch:
        from hashi_hidato.local_search.hashi.augmenting_paths import AugmentingPathSearch
        from hashi_hidato.local_search.rng import Rng

        return AugmentingPathSearch(self.domains, Rng(seed))

    def narrowed(self, proved: bytes) -> HashiInstance:
        return HashiInstance(self.puzzle, self.encode().variables.narrowed(proved))


class HashiType(PuzzleType[Hashi]):
    name = "hashi"
    rule_options, reading_options, making_options = HashiRules, HashiReading, HashiMaking
    default_rules = RuleSet(
        HashiRules(rules="assignment"),
        "up to three bridges that need not connect",
        "the assignment",
    )
    published_rules = RuleSet(
        HashiRules(rules="classic"), "two bridges at most, all connected", "a published puzzle"
    )

    def parts(self, text: Text, options: Settings) -> Sequence[Text]:
        chosen = checked(HashiReading, options)
        if isinstance(text, Part) or reading.clean(text, chosen):
            return [text]
        from hashi_hidato.formats.collection import parts_of
        from hashi_hidato.formats.hashi.any_form import HashiReader

        return parts_of(text, HashiReader(chosen))

    def read(self, text: Text, options: Settings) -> Hashi:
        chosen = checked(HashiReading, options)
        if puzzle := reading.clean(text, chosen):
            return puzzle
        from hashi_hidato.formats.collection import read_one
        from hashi_hidato.formats.hashi.any_form import HashiReader

        return read_one(text, HashiReader(chosen))

    def read_answer(self, puzzle: Hashi, data: str | bytes) -> Written | None:
        from hashi_hidato.formats.hashi.answers import read_answer

        return read_answer(puzzle, data)

    def puzzle_in_answer(self, data: str | bytes, options: Settings) -> str | None:
        from hashi_hidato.formats.hashi.position import without_bridges

        def is_puzzle() -> bool:
            try:
                return all(self.read(each, options) for each in self.parts(data, options))
            except PuzzleError:
                return False

        return without_bridges(data, is_puzzle)

    def instance(self, puzzle: Hashi, given: Sequence[Move] = ()) -> HashiInstance:
        return HashiInstance(puzzle, puzzle.domains(given))

    def local_rules(self, puzzle: Hashi) -> LocalRules | None:
        from puzzle_model.hashi.constraints import local_rules

        return local_rules(puzzle)

    def position(self, puzzle: Hashi) -> Position:
        from hashi_hidato.deduction.hashi.sentences import HashiNarrator

        return HashiNarrator(puzzle)

    def edits(
        self, puzzle: Hashi, cells: Iterable[Cell], suspects: Container[Cell]
    ) -> Iterator[Edit[Hashi]]:
        from puzzle_model.hashi.edits import edits

        return edits(puzzle, cells)

    def generator(
        self, rows: int | None, cols: int | None, shape: Text | None, options: Settings
    ) -> Generator[Hashi]:
        from hashi_hidato.formats.masks import unmasked
        from hashi_hidato.generators.hashi.generator import HashiGenerator

        chosen, model = checked(HashiMaking, options), None
        if shape is not None:
            model = self.read(unmasked(shape, ".", "?"), part(HashiRules, chosen))
        return HashiGenerator(rows, cols, model, chosen)

    def editor(self, draft: Hashi) -> Editor[Hashi]:
        from hashi_hidato.generators.hashi.editor import HashiEditor

        return HashiEditor(draft)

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
