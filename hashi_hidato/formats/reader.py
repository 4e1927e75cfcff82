"""What the general readers of both puzzles share: from one puzzle's lines to the puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Generic, cast

from encoders.base import Encoding
from hashi_hidato.budget import Budget
from hashi_hidato.formats import matrices, tables
from hashi_hidato.formats.belief import is_one_line
from hashi_hidato.formats.choice import Candidate, Tie, choose
from hashi_hidato.formats.grid_lines import Notation, is_aside, sizes_in, split_tokens
from hashi_hidato.formats.lookalikes import with_guess
from hashi_hidato.formats.options import options_in
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.pipeline import Pipeline
from puzzle_model.advice import Message, Use, Words, series
from puzzle_model.base import Doubt, DoubtKind, P
from puzzle_model.errors import OtherPuzzle, OutOfWork, PuzzleError
from sat.support.options import Settings

# The forms that do not say what their cells mean.
BARE_GRIDS = (None, matrices.FORM, tables.FORM, tables.HEADED)
SHORT_SEARCH, LARGEST_SEARCHED = 300_000, 20_000  # work; variables
LONGEST_ADVISED = 50_000  # characters; a longer file is not read again under each flag


class Reader(ABC, Generic[P]):
    command: str
    rules: type  # declares the options that a line of rules may have
    notation: Notation
    form: str | None
    split: bool | None

    @abstractmethod
    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        """The indices of the lines that start a puzzle and say its form, each with that form."""

    @abstractmethod
    def candidates(self, part: Part, stated: Settings) -> Iterable[Candidate]:
        """The ways to read one puzzle, the likeliest first. `stated` is its line of rules."""

    @abstractmethod
    def oddity(self, puzzle: P) -> int: ...

    @abstractmethod
    def disbelief(self, puzzle: P, part: Part) -> tuple[DoubtKind, Words] | None:
        """What shows that this is hardly the puzzle that was meant, as a relative clause."""

    @abstractmethod
    def encoding(self, puzzle: P) -> Encoding[P] | None:
        """None if a pre-check shows that there is no solution."""

    @abstractmethod
    def others(self) -> Iterator[tuple[Settings, "Reader[P]"]]:
        """Options that a refusal might advise, each with its reader."""

    def finish(self, puzzle: P, part: Part) -> P:
        """The chosen puzzle, with what else its file says."""
        return puzzle

    def may_solve(self, puzzle: P) -> bool:
        encoding = self.encoding(puzzle)
        with suppress(OutOfWork):
            if encoding and encoding.size <= LARGEST_SEARCHED:
                return Pipeline(encoding, Budget()).find(SHORT_SEARCH) is not None
        return encoding is not None

    def read(self, part: Part) -> P:
        stated = options_in(part.flag_lines, self.command, self.rules)
        chosen, doubt = choose(self.candidates(part, stated), self.oddity, self.may_solve)
        puzzle = self.finish(cast("P", chosen.outcomes[0]), part)
        every = doubt, puzzle.notes.doubt, self._unbelievable(puzzle, chosen, part), part.doubt
        doubts = [each for each in every if each]
        warnings: list[Words] = [each.message for each in doubts if each.kind is DoubtKind.RIVAL]
        warnings += filter(None, [puzzle.notes.warning, part.warning])
        return puzzle.with_notes(
            puzzle.notes._replace(
                name=part.name,
                technique=part.technique,
                doubt=doubts[0] if doubts else None,
                warning=series(warnings, "; also, ") if warnings else None,
            )
        )

    def _unbelievable(self, puzzle: P, chosen: Candidate, part: Part) -> Doubt | None:
        if self.form or chosen.is_vouched or part.form not in BARE_GRIDS:
            return None
        sign = self.disbelief(puzzle, part)
        if not sign and is_one_line(puzzle.rows, puzzle.cols):
            sign = DoubtKind.ASSUMPTION, "whose rows may have been run together"
        if not sign:
            return None
        kind, words = sign
        return chosen.doubt(kind, Message(f"it was taken for {puzzle.outline()}, ", words))

    def refusal(self, error: PuzzleError, part: Part) -> PuzzleError:
        """The error, with what the text looks like, or with advice that has been tried."""
        text = joined(part.lines)
        if isinstance(error, Tie | OtherPuzzle):
            return error
        for options, other in () if part.form or len(text) > LONGEST_ADVISED else self.others():
            with suppress(PuzzleError):
                if self.may_solve(puzzle := other.read(part)):
                    cause = Message(
                        error.cause, "; with ", Use(options), f", it is {puzzle.outline()}"
                    )
                    return PuzzleError(cause, error.line, error.column)
        guessed = with_guess(error, text, self.command)
        is_explained = guessed is not error or part.form or self.form
        return guessed if is_explained else self._stray_numbers(part.lines) or error

    def _stray_numbers(self, lines: Sequence[Line]) -> PuzzleError | None:
        symbols = self.notation.symbols
        rows = [line for line in lines if line.text.strip() and not is_aside(line.text, symbols)]
        shape = [len(sizes_in(row.text)) for row in rows[:2]]
        if shape not in ([1, 1], [1, 2]) or len(split_tokens(rows[-1].text + rows[-2].text)) < 3:
            return None
        return rows[0].error(
            f"the numbers on this line and line {rows[1].number} do not fit the grid below them; "
            "above a grid, write its sizes on one line, and no count of puzzles"
        )
