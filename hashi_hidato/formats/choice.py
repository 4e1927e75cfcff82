"""Chooses among the ways to read one text. Readers only propose; the rule is here.

1. A solution is given in silence only if no other plausible candidate has one.
2. "No solution" stands only if no plausible candidate has one, and this one assumed nothing.

Otherwise the doubt is named, with the options that settle it. A rival is plausible only if it looks
no odder than the candidate that is taken.
"""

from collections.abc import Callable, Iterable, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from hashi_hidato.formats.belief import MOST_TYPOS
from puzzle_model.advice import Message, Use, Words, series
from puzzle_model.base import Doubt, DoubtKind, P, Puzzle
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted
from sat.support.options import Settings

Outcome = Puzzle | PuzzleError
Oddity = Callable[[Any], int]  # how unlike a real puzzle it looks at a glance
Solver = Callable[[Any], bool]  # False if a short search proves that it has no solution

# A candidate's standing. One that is PLAIN and has no rival is certain.
PLAIN = 0  # it takes the text as the docs describe it, and assumes nothing
GUESS = 1
REMOTE = 2  # a guess that is worth a look only if nothing better has a solution
BROKEN_CLUE = 2  # in units of oddity
TYPOS = MOST_TYPOS * BROKEN_CLUE


class Candidate(NamedTuple):
    outcomes: Sequence[Outcome]  # for each puzzle that the text would hold
    options: Settings = MappingProxyType({})  # that choose this reading
    standing: int = GUESS
    assumed: Words = ""
    edit: str = ""  # the change to the text that chooses it, where no option does
    is_vouched: bool = False  # by its form, however odd its clues are

    def changed(self, change: Callable[[Any], Outcome]) -> "Candidate":
        """With this change made to each puzzle that could be read."""
        outcomes = [change(each) if isinstance(each, Puzzle) else each for each in self.outcomes]
        return self._replace(outcomes=outcomes)

    def as_guess(self, assumed: Words) -> "Candidate":
        return self._replace(standing=max(self.standing, GUESS), assumed=assumed)

    def doubt(self, kind: DoubtKind, cause: Words) -> Doubt:
        if self.options or self.edit:
            return Doubt(kind, Message(cause, "; if that is right, use ", self.how()))
        return Doubt(kind, Message(cause))

    def how(self) -> Message:
        """What chooses it, as a noun phrase."""
        if self.edit and self.options:
            return Message(f"{self.edit} and ", Use(self.options))
        return Message(self.edit or Use(self.options))

    def words(self) -> Message:
        first = self.outcomes[0]
        what = counted(len(self.outcomes), "puzzle")
        if isinstance(first, Puzzle) and len(self.outcomes) == 1:
            what = first.outline()
        return Message(f"{what} (", self.how(), ")") if self.options or self.edit else Message(what)


class Tie(PuzzleError):
    """Two readings are equally good, and both have a solution."""


def outcome(read: Callable[[], P]) -> P | PuzzleError:
    try:
        return read()
    except PuzzleError as error:
        return error


def proposed(
    options: Settings, standing: int, read: Callable[[], Iterable[Candidate]], assumed: str = ""
) -> list[Candidate]:
    """What `read` proposes, under more options and of no better standing; or else its error."""
    try:
        found = list(read())
    except PuzzleError as error:
        return [Candidate([error], options, standing)]
    return [
        each._replace(
            options={**options, **each.options},
            standing=max(standing, each.standing),
            assumed=assumed or each.assumed,
        )
        for each in found
    ]


def choose(
    candidates: Iterable[Candidate], oddity: Oddity, may_solve: Solver
) -> tuple[Candidate, Doubt | None]:
    """If none of the candidates can be read, the first one's error is raised."""
    every = list(candidates)
    readable: list[Candidate] = []
    for each in sorted(every, key=lambda each: each.standing):
        is_read = any(isinstance(found, Puzzle | Tie) for found in each.outcomes)
        if is_read and all(each.outcomes != other.outcomes for other in readable):
            readable.append(each)
    if not readable:
        raise next(found for found in every[0].outcomes if isinstance(found, PuzzleError))
    best, rivals = _weighed(readable, oddity, may_solve) if readable[1:] else (readable[0], [])
    if rivals:
        others = series((each.words() for each in rivals), ", ", " or ")
        guess = "the reading is a guess: it was taken for "
        return best, Doubt(DoubtKind.RIVAL, Message(guess, best.words(), ", but could be ", others))
    if best.standing == PLAIN:
        return best, None
    return best, best.doubt(DoubtKind.ASSUMPTION, best.assumed or "the reading is a guess")


def _weighed(
    readable: list[Candidate], oddity: Oddity, may_solve: Solver
) -> tuple[Candidate, list[Candidate]]:
    """The best candidate, and the rivals that must be named."""

    def has_solution(found: Outcome) -> bool:
        return may_solve(found) if isinstance(found, Puzzle) else isinstance(found, Tie)

    odds = (sum(oddity(p) for p in each.outcomes if isinstance(p, Puzzle)) for each in readable)
    ranked = sorted(zip(odds, readable, strict=True), key=lambda pair: (pair[1].standing, pair[0]))
    first_oddity, first = ranked[0]
    ranked = [(odd, each) for odd, each in ranked if each.standing < REMOTE or odd <= first_oddity]
    if not ranked[1:]:
        return first, []
    solved = [(odd, each) for odd, each in ranked if all(map(has_solution, each.outcomes))]
    if not solved:

        def cost(pair: tuple[int, Candidate]) -> int:
            return pair[0] + TYPOS if pair[1].standing > first.standing else pair[0]

        _, best = min(ranked, key=cost)
        return best, [first] if first.standing < best.standing else []
    (best_oddity, best), *others = solved
    passed_over = [first] if first.standing < best.standing else []
    worst = max(best.standing, GUESS)
    rivals = [each for odd, each in others if each.standing <= worst and odd <= best_oddity]
    if rivals and rivals[0].standing == best.standing:
        ways = series((each.words() for each in [*passed_over, best, *rivals]), ", ", " or as ")
        raise Tie(Message("this can be read as ", ways, "; say which"))
    return best, passed_over + rivals
