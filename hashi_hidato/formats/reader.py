"""What the general readers of both puzzles share: from one puzzle's lines to the puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Generic, cast

from encoders.base import Encoding
from hashi_hidato.formats.choice import Candidate, P, Tie, choose
from hashi_hidato.formats.grid_lines import Notation, is_aside, sizes_in, split_tokens
from hashi_hidato.formats.lookalikes import with_guess
from hashi_hidato.formats.options import flags_in
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.pipeline import Pipeline
from puzzle_model.errors import OutOfWork, PuzzleError

Flags = Mapping[str, str]
SHORT_SEARCH, LARGEST_SEARCHED = 300_000, 20_000  # work; variables
LONGEST_ADVISED = 50_000  # characters; a longer file is not read again under each flag


class Reader(ABC, Generic[P]):
    command: str
    rule_flags: Mapping[str, Collection[str]]  # with their values, if they take one
    notation: Notation
    form: str | None
    split: bool | None

    @abstractmethod
    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        """The indices of the lines that start a puzzle and say its form, each with that form."""

    @abstractmethod
    def candidates(self, part: Part, flags: Flags) -> Iterator[Candidate]:
        """The ways to read one puzzle, each under its rules, the likeliest first."""

    @abstractmethod
    def oddity(self, puzzle: P) -> int: ...

    @abstractmethod
    def encoding(self, puzzle: P) -> Encoding | None:
        """None if a pre-check shows that there is no solution."""

    @abstractmethod
    def others(self) -> Iterator[tuple[str, "Reader[P]"]]:
        """Flags that a refusal might advise, each with its reader."""

    def finish(self, puzzle: P, part: Part) -> P:
        """The chosen puzzle, with what else its file says."""
        return puzzle

    def may_solve(self, puzzle: P) -> bool:
        encoding = self.encoding(puzzle)
        with suppress(OutOfWork):
            if encoding and encoding.size <= LARGEST_SEARCHED:
                return Pipeline(encoding, lambda: None).find(SHORT_SEARCH) is not None
        return encoding is not None

    def read(self, part: Part) -> P:
        flags = flags_in(part.flag_lines, self.command, self.rule_flags)
        chosen, doubt, warning = choose(self.candidates(part, flags), self.oddity, self.may_solve)
        puzzle = self.finish(cast("P", chosen.outcomes[0]), part)
        puzzle.name, puzzle.doubt = part.name, doubt or part.doubt
        warnings = filter(None, [warning, puzzle.warning, *part.warnings])
        puzzle.warning = "; also, ".join(warnings) or None
        return puzzle

    def refusal(self, error: PuzzleError, part: Part) -> PuzzleError:
        """The error, with what the text looks like, or with advice that has been tried."""
        text = joined(part.lines)
        if isinstance(error, Tie) or " command" in error.cause:
            return error
        for flags, other in () if part.form or len(text) > LONGEST_ADVISED else self.others():
            with suppress(PuzzleError):
                if self.may_solve(puzzle := other.read(part)):
                    cause = f"{error.cause}; with {flags}, it is {puzzle.outline()}"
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
