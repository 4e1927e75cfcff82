"""Proposes which of the tokens that are not numbers are blanks, and which are holes.

A filler's kind is what it is a run of: `--` and `-` are one kind, `0` and `00` another.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import dist

from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate
from hashi_hidato.formats.grid_lines import NO_VALUE, Notation, split_tokens
from hashi_hidato.formats.text import quoted
from hashi_hidato.formats.tokens import Row, cell_values, is_number, tokens_of
from hashi_hidato.options.hidato import HidatoReading
from puzzle_model.advice import Mention, Message, Use
from puzzle_model.base import NO_NOTES, Doubt, DoubtKind, Notes
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.limits import HIDATO_LIMITS, TOO_LARGE, bounded_int
from puzzle_model.words import listed

_OPTIONS = {BLANK: "blank", HOLE: "hole"}
CERTAIN = {"_": BLANK, "?": BLANK, "-": BLANK, "x": HOLE, "#": HOLE, "*": HOLE}
# Each of these is a blank in one source and a hole in another. "" is a spreadsheet's empty cell.
DOUBTFUL = (".", "0", "-1", "", "null")
_FROM_ZERO = "if it is numbered from 0, add 1 to every number, since a Hidato starts at 1"
_ZERO_IS_NO_CLUE = Message(
    f"its one 0 was not taken for a clue; {_FROM_ZERO}; or else use ",
    Use(HidatoReading(hole="0")),
    " or ",
    Use(HidatoReading(blank="0")),
)


def kind_of(token: str) -> str:
    token = token.lower()
    if token in ("--1", "-01"):  # A word processor's dash, and zero padding.
        return "-1"
    if token in NO_VALUE:
        return "null"
    is_run = not token.strip(token[:1]) and (token[:1] in CERTAIN or token[:1] in DOUBTFUL)
    return token[:1] if is_run else token


def clue_value(token: str) -> int:
    if not is_number(token):
        raise PuzzleError(f"{quoted(token)} is not a number, a blank (--) or a hole (**)")
    number = bounded_int(token)
    if number >= TOO_LARGE:
        raise PuzzleError(f"{quoted(token)} is too large: a number has nine digits at most")
    return number


class Fillers:
    """The meanings of fillers, with the tokens that `--blank` and `--hole` name."""

    def __init__(self, options: HidatoReading) -> None:
        self.meanings = dict(CERTAIN)
        self.named: list[str] = []
        for meaning, token in (BLANK, options.get("blank")), (HOLE, options.get("hole")):
            if token is None:
                continue
            if not isinstance(token, str) or any(mark in token for mark in " \t\n,;"):
                raise PuzzleError(
                    Message(
                        Mention(_OPTIONS[meaning]), f" takes one token, not {quoted(str(token))}"
                    )
                )
            if kind_of(token) in self.named:
                raise PuzzleError(
                    Message(
                        Mention(_OPTIONS[BLANK]),
                        " and ",
                        Mention(_OPTIONS[HOLE]),
                        " must name different fillers",
                    )
                )
            self.named.append(kind_of(token))
            self.meanings[kind_of(token)] = meaning
        symbols = "0123456789.[]" + "".join(self.meanings)
        self.notation = Notation(
            symbols + symbols.upper(), self.is_cell, self.may_be_blank, lambda _: split_tokens
        )

    def is_filler(self, token: str) -> bool:
        return kind_of(token) in self.meanings or kind_of(token) in DOUBTFUL

    def is_cell(self, token: str) -> bool:
        return is_number(token) or self.is_filler(token)

    def may_be_blank(self, token: str) -> bool:
        return self.is_filler(token) and self.meanings.get(kind_of(token)) != HOLE

    def candidates(
        self, rows: Sequence[Row], height: int, width: int, starts: Sequence[int] = ()
    ) -> Iterator[Candidate]:
        """For each way that the fillers can be meant. Rows with `starts` have holes around them."""
        HIDATO_LIMITS.check(height, width)
        counts = Counter(tokens_of(rows))
        kinds: Counter[str] = Counter()
        for token in filter(self.is_filler, counts):
            kinds[kind_of(token)] += counts[token]
        for standing, chosen in self._ways(kinds, counts.total() - kinds.total(), "**" in counts):
            cells = cell_values(rows, partial(self.value, chosen=chosen))
            cells = padded_with_holes(rows, cells, width, starts) if starts else cells
            options = {_OPTIONS[meaning]: kind for kind, meaning in chosen.items()}
            notes = NO_NOTES
            if counts["0"] == 1 and "0" not in self.meanings and _may_count_from_zero(rows, cells):
                notes = Notes(doubt=Doubt(DoubtKind.RIVAL, _ZERO_IS_NO_CLUE))
            yield Candidate([Hidato(height, width, cells, notes=notes)], options, standing)

    def value(self, token: str, chosen: dict[str, int] | None = None) -> int:
        meaning = (self.meanings | (chosen or {})).get(kind_of(token), BLANK)
        return meaning if self.is_filler(token) else clue_value(token)

    def _ways(
        self, kinds: Counter[str], clues: int, is_assigned: bool
    ) -> Iterator[tuple[int, dict[str, int]]]:
        """Different fillers mean different things, and a puzzle has blanks."""
        doubtful = [kind for kind in kinds if kind not in self.meanings]
        taken = {self.meanings[kind] for kind in kinds if kind in self.meanings}
        unnamed = [kind for kind in kinds if kind in self.meanings and kind not in self.named]
        if not doubtful:
            yield PLAIN, {}
            if BLANK not in taken and not is_assigned:
                yield from ((REMOTE, {kind: BLANK}) for kind in unnamed)
        elif len(doubtful) == 1 and BLANK not in taken:
            yield PLAIN, {doubtful[0]: BLANK} if doubtful == ["null"] else {}
            if doubtful == ["null"] and not taken and clues > 1:  # as in a solution's JSON
                yield PLAIN if clues > kinds["null"] else GUESS, {"null": HOLE}
            if doubtful == ["-1"] and not taken and clues > kinds["-1"]:  # as in others' solutions
                yield GUESS, {"-1": HOLE}
        elif len(doubtful) == 1 and HOLE not in taken:
            yield PLAIN, {doubtful[0]: HOLE}
            yield REMOTE, {doubtful[0]: BLANK}
            yield from ((REMOTE, {doubtful[0]: BLANK, kind: HOLE}) for kind in unnamed[:1])
        elif len(doubtful) == 2 and not taken:
            # A spreadsheet's NaN may be a clue that was lost, and no hole.
            standing = GUESS if set(doubtful) == {"", "null"} else PLAIN
            for blank, hole in doubtful, doubtful[::-1]:
                is_against_json = (blank, hole) == ("null", "0")
                yield REMOTE if is_against_json else standing, {blank: BLANK, hole: HOLE}
        else:
            names = listed([quoted(kind) if kind else "an empty cell ('')" for kind in doubtful])
            cause = f"{names} could be a blank or a hole; write -- for blanks and ** for holes"
            raise PuzzleError(f"{cause}; {_FROM_ZERO}" if kinds["0"] == 1 else cause)


def _may_count_from_zero(rows: Sequence[Row], cells: list[int]) -> bool:
    """Could its one 0 be the first number? Then any 1 is near it, and every clue is one short."""
    places = {
        token: (down, across)
        for down, row in enumerate(rows)
        for across, token in enumerate(row.cells)
    }
    is_near = dist(places["0"], places.get("1", places["0"])) < 2
    is_only_blank = cells.count(BLANK) == 1
    last = len(cells) - cells.count(HOLE) - (1 if is_only_blank else 0)
    return is_near and 1 < max(cells) == last


def padded_with_holes(
    rows: Sequence[Row], cells: list[int], width: int, starts: Sequence[int]
) -> list[int]:
    padded: list[int] = []
    values = iter(cells)
    for row, start in zip(rows, starts, strict=True):
        padded += [HOLE] * start + list(islice(values, len(row.cells)))
        padded += [HOLE] * (width - start - len(row.cells))
    return padded
