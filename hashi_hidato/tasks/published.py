"""Which rules were meant, where nobody named any. This is the one place that decides.

The default rules are the assignments'. Published puzzles have stricter ones, so a solution under
those holds under both. docs/rules.md says what each command does with the guess.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from typing import Generic

from hashi_hidato.budget import WORK_PER_SLOT, WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.advice import Message, Use
from puzzle_model.base import UNNAMED_RULES, Answer, P
from puzzle_model.errors import OutOfWork
from puzzle_model.words import listed, place

# A published puzzle needs a small part of each. Where the work runs out, the default rules stand.
SOLVING_WORK, PROVING_WORK, TYPOS_WORK = 3_000_000, 10_000_000, 30_000_000
MOST_NAMED = 3  # changes


class RulesGuess(Generic[P]):
    """Each question is searched only when it is asked, and only once."""

    def __init__(self, puzzle_type: PuzzleType[P], puzzle: P, budget: Budget) -> None:
        self.type, self.puzzle, self.budget = puzzle_type, puzzle, budget
        self.published = published = puzzle.as_published()
        self.search: Portfolio[P] | None = None  # under the published rules
        self._is_impossible = False  # proved so, under the published rules
        if published and WORK_PER_SLOT * len(puzzle.blank_answer().values) > SOLVING_WORK:
            self.published = None

    @cached_property
    def solution(self) -> Answer[P] | None:
        """One that keeps the published rules, as an answer to the puzzle that was given."""
        if not self.published:
            return None
        self.search = search = Portfolio(self.type, self.published, self.budget)
        with suppress(OutOfWork):
            if search.is_refuted() or WORK_PER_VARIABLE * search.size < SOLVING_WORK:
                found = search.find(SOLVING_WORK)
                self._is_impossible = found is None
                return self.puzzle.answer(found.values) if found else None
        return None

    @cached_property
    def is_unique_if_published(self) -> bool:
        if self.solution and self.search:
            self.search.exclude(self.solution.facts())
            with suppress(OutOfWork):
                return self.search.find(PROVING_WORK) is None
        return False

    @cached_property
    def typos(self) -> list[str]:
        """If the published rules allow no solution: the changes of one clue that give just one."""
        published = self.published
        if not (published and published.is_beyond_chance(with_a_typo=True)):
            return []
        if self.solution or not self._is_impossible:
            return []
        if not (suspects := published.likely_typos()):
            return []
        from hashi_hidato.tasks.repair import Repairer

        clues, found = published.clues(), []
        with suppress(OutOfWork):
            repairer = Repairer(self.type, published, self.budget, TYPOS_WORK)
            for cell, value, is_unique in repairer.repairs(suspects):
                if is_unique:
                    found.append(f"the {clues[cell]} at {place(cell)} were {value}")
        return found

    @cached_property
    def _is_unique_by_default(self) -> bool:
        search = Portfolio(self.type, self.puzzle, self.budget)
        with suppress(OutOfWork):
            if solution := self.solution or search.find(PROVING_WORK):
                search.exclude(solution.facts())
                return search.find(PROVING_WORK) is None
        return False

    def looks_published(self) -> bool:
        if not (self.published and self.published.is_beyond_chance(with_a_typo=False)):
            return False
        return (self.is_unique_if_published or bool(self.typos)) and not self._is_unique_by_default

    def meant(self) -> tuple[P, Message | None]:
        """The puzzle under the rules that it is played by, and what to say of those."""
        if not (self.published and self.looks_published()):
            return self.puzzle, self.under_each()
        default, strict = self.type.default_rules, self.type.published_rules
        return self.published, Message(
            f"no rules are named and this looks like {strict.typical_of}, so it is played with "
            f"{strict.words}. For {default.words}, use ",
            Use(default.options),
        )

    def under_each(self, shown: Answer[P] | None = None) -> Message | None:
        """For a verdict under the default rules: what it would be under the published ones."""
        if not self.is_unique_if_published or self._is_unique_by_default:
            return self.typo_warning()
        default, strict = self.type.default_rules, self.type.published_rules
        which = "only this one" if shown == self.solution else "exactly one"
        return Message(
            f"it has several solutions with {default.words}, but {which} with {strict.words}, "
            f"as in {strict.typical_of}. For those rules, use ",
            Use(strict.options),
        )

    def typo_warning(self) -> Message | None:
        if not self.typos:
            return None
        changes, strict = self.typos[:MOST_NAMED], self.type.published_rules
        if self.typos[MOST_NAMED:]:
            changes.append("one of some other clues were changed")
        return Message(
            f"warning: a clue may be mistyped. As {strict.typical_of}, with {strict.words}, this "
            f"has no solution, but would have exactly one if {listed(changes, 'or if')}. ",
            self.how_to_name(),
        )

    def how_to_name(self) -> Message:
        default, strict = self.type.default_rules, self.type.published_rules
        return Message("To name the rules, use ", Use(strict.options), " or ", Use(default.options))


def exact_text(puzzle_type: PuzzleType[P], puzzle: P, budget: Budget) -> str:
    """Its text, with a line for the default rules if they are named and would not be guessed."""
    text = str(puzzle)
    if puzzle.notes.names_rules and not text.startswith("#"):
        unnamed = puzzle.with_notes(UNNAMED_RULES)
        if RulesGuess(puzzle_type, unnamed, budget).looks_published():
            return f"# {puzzle_type.name}: {puzzle.rules_line()}\n{text}"
    return text
