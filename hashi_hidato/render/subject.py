"""A puzzle as the subject of a trace: its words for the search's literals and clauses."""

from functools import partial

from encoders.base import Encoding
from hashi_hidato.render.renderer import Renderer
from hashi_hidato.render.search import SearchBoard, snapshot
from puzzle_model.base import P
from sat.trace.events import Trail
from sat.trace.subject import Outcome, Subject, Terms

NOWHERE = -1  # the place of an auxiliary variable, which says nothing of the board
VERDICTS = {
    Outcome.NONE: "no solution",
    Outcome.SOME: "solved",
    Outcome.UNIQUE: "the solution is unique",
    Outcome.SEVERAL: "several solutions",
}


class PuzzleSubject(Subject):
    def __init__(self, title: str, encoding: Encoding[P], renderer: Renderer) -> None:
        self.encoding, self.wording = encoding, encoding.wording()
        super().__init__(title, partial(SearchBoard, title, encoding, self.wording, renderer))
        self.terms = Terms("solution", self.wording.placed, self.wording.notation, VERDICTS)

    def words(self, literal: int) -> str:
        if self._is_auxiliary(literal):
            return f"an auxiliary variable is {'true' if literal > 0 else 'false'}"
        return self.encoding.words(literal)

    def fact(self, literal: int) -> str:
        if self._is_auxiliary(literal):
            return f"auxiliary {super().fact(literal)}"
        return self.wording.fact(literal)

    def label(self, literal: int) -> str:
        return "auxiliary" if self._is_auxiliary(literal) else self.wording.label(literal)

    def is_placing(self, literal: int) -> bool:
        return 0 < literal <= self.encoding.size

    def place(self, variable: int) -> int:
        return NOWHERE if self._is_auxiliary(variable) else self.encoding.move(variable)[0]

    def breach(self, clause: list[int], rule: str) -> str:
        if not any(map(self._is_auxiliary, clause)) and (
            fault := self.wording.breach(clause, rule)
        ):
            return fault.text
        if not clause and (clash := self.encoding.domains.clash):
            return f"the clues contradict each other. {clash.text.removesuffix('.')}"
        return f"the rule “{rule}” is broken"

    def flaw(self, model: Trail) -> str:
        if not self.encoding.lazy_rule:
            return ""
        fault = self.wording.flaw(snapshot(model, self.encoding.size))
        return fault.text if fault else ""

    def demand(self, cut: list[int]) -> str:
        return self.wording.demand(cut)

    def _is_auxiliary(self, literal: int) -> bool:
        return abs(literal) > self.encoding.size
