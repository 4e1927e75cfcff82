"""A result, ready for any format. The job takes from it what the chosen format needs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from puzzle_model.advice import Words
from puzzle_model.base import Answer, P

if TYPE_CHECKING:
    from hashi_hidato.render.items import Entry, Marks

DONE, NO_SOLUTION, GAVE_UP, SEVERAL = 0, 1, 3, 4  # the other exit codes are in `process`


class Scene(Generic[P]):
    """What a picture would show, with its caption."""

    def __init__(
        self, answer: Answer[P] | None, lines: Sequence[str] = (), marks: Marks | None = None
    ) -> None:
        self.answer, self.lines, self.marks = answer, lines, marks


class Report(Generic[P]):
    """
    code        the exit code; that of a puzzle's last report counts
    text        anything that `str` gives the text of
    record      the JSON keys; those of the `solution` are added
    scenes      for SVG and HTML
    page        makes a page with a given title, which a lone puzzle gets in place of scenes
    entry       for a booklet, in place of scenes
    notes       for stderr, in any format
    """

    def __init__(
        self,
        code: int = DONE,
        *,
        text: object = None,
        record: Mapping[str, object] | None = None,
        solution: Answer[P] | None = None,
        scenes: Sequence[Scene[P]] = (),
        page: Callable[[str], str] | None = None,
        entry: Entry | None = None,
        notes: Sequence[Words] = (),
    ) -> None:
        self.code, self.text, self.record, self.solution = code, text, record, solution
        self.scenes, self.page, self.entry, self.notes = scenes, page, entry, notes


Reports = Iterator[Report[P]]  # each is written as soon as it is known
