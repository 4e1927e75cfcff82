"""A question from the page: JSON whose fields are checked as they are taken."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from hashi_hidato.budget import Budget
from hashi_hidato.formats.text import quoted
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.drawing import Drawing, key
from hashi_hidato.play.hashi import HashiAdapter
from hashi_hidato.play.hidato import HidatoAdapter
from puzzle_model.base import NO_NOTES, Answer, Cell, P
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import TOO_LARGE
from puzzle_model.words import listed
from sat.support.options import Settings, declared

T = TypeVar("T")
Reply = Mapping[str, object]
ADAPTERS: Mapping[str, Adapter[Any]] = {"hashi": HashiAdapter(), "hidato": HidatoAdapter()}


class Question(Generic[P]):
    """Most have a `kind`, the text of a `puzzle`, and the player's `moves` by their slots' keys."""

    def __init__(self, fields: object, budget: Budget) -> None:
        if not isinstance(fields, dict):
            raise PuzzleError("the question is not a JSON object")
        self.fields: dict[str, object] = fields
        self.budget = budget
        self.adapter: Adapter[P] = ADAPTERS[self.one_of("kind", ADAPTERS)]
        self.puzzle_type = self.adapter.puzzle_type

    def get(self, name: str, kind: type[T]) -> T | None:
        return None if self.fields.get(name) is None else self.need(name, kind)

    def need(self, name: str, kind: type[T]) -> T:
        value: Any = self.fields.get(name)
        if type(value) is not kind:
            raise PuzzleError(f"the question's {name} must be of the type {kind.__name__}")
        return value

    def one_of(self, name: str, choices: Collection[str]) -> str:
        if (value := self.need(name, str)) not in choices:
            raise PuzzleError(f"the {name} is {listed(list(choices), 'or')}, not {quoted(value)}")
        return value

    def options(self, group: type[Settings]) -> Settings:
        return {option.name: self.get(option.name, option.kind) for option in declared(group)}

    def size(self) -> tuple[int, int]:
        rows, cols = max(0, self.need("rows", int)), max(0, self.need("cols", int))
        LIMITS.check(rows, cols)
        return rows, cols

    def cell(self, name: str) -> Cell:
        wanted = self.need(name, str)
        for cell in self.adapter.contents(self.drawing.puzzle):
            if key([cell]) == wanted:
                return cell
        raise PuzzleError(f"the question's {name} is not on the board")

    @cached_property
    def drawing(self) -> Drawing[P]:
        return _drawing(self.adapter, self.need("puzzle", str))

    @cached_property
    def answer(self) -> Answer[P]:
        """A move is passed over if an edit has taken its slot away."""
        puzzle, moves = self.drawing.puzzle, self.get("moves", dict) or {}
        if not all(type(value) is int and 0 <= value <= TOO_LARGE for value in moves.values()):
            raise PuzzleError("a move is a whole number, not below 0")
        values = puzzle.blank_answer().values
        for slot, name in self.drawing.keys.items():
            values[slot] = moves.get(name, 0)
        return puzzle.answer(values)


@lru_cache(maxsize=8)
def _drawing(adapter: Adapter[P], text: str) -> Drawing[P]:
    puzzle = adapter.puzzle_type.read(text, {}).with_notes(NO_NOTES)  # its rules are settled
    LIMITS.check(puzzle.rows, puzzle.cols)
    return Drawing(puzzle, adapter.puzzle_type.renderer(puzzle))
