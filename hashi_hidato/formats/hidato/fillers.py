"""Decides which of the tokens that are not numbers are blanks, and which are holes.

A filler's kind is what it is a run of: `--` and `-` are one kind, `0` and `00` another.
"""

from collections import Counter
from collections.abc import Sequence

from hashi_hidato.formats.grid_lines import Notation, split_tokens
from hashi_hidato.formats.text import quoted
from hashi_hidato.formats.tokens import Row, cell_values, is_number, tokens_of
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.limits import TOO_LARGE, bounded_int
from puzzle_model.words import listed

CERTAIN = {"_": BLANK, "?": BLANK, "-": BLANK, "x": HOLE, "#": HOLE, "*": HOLE}
# Each of these is a blank in one source and a hole in another. "" is a spreadsheet's empty cell.
DOUBTFUL = (".", "0", "-1", "", "null")
_AS_IN_JSON = {"0": BLANK, "null": HOLE}


def kind_of(token: str) -> str:
    token = token.lower()
    if token in ("--1", "-01"):  # A word processor's dash, and zero padding.
        return "-1"
    if token in ("none", "nan"):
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

    def __init__(self, blank: str | None = None, hole: str | None = None) -> None:
        self.meanings = dict(CERTAIN)
        # What the latest `values` found.
        self.doubt: str | None = None
        self.has_empty_cells = False
        named = []
        for flag, token, meaning in ("--blank", blank, BLANK), ("--hole", hole, HOLE):
            if token is None:
                continue
            if not isinstance(token, str) or any(mark in token for mark in " \t\n,;"):
                raise PuzzleError(f"{flag} takes one token, not {quoted(str(token))}")
            if kind_of(token) in named:
                raise PuzzleError("--blank and --hole must name different fillers")
            named.append(kind_of(token))
            self.meanings[kind_of(token)] = meaning
        symbols = "0123456789.[]" + "".join(self.meanings)
        self.notation = Notation(symbols + symbols.upper(), self.is_cell, lambda _: split_tokens)

    def is_filler(self, token: str) -> bool:
        return kind_of(token) in self.meanings or kind_of(token) in DOUBTFUL

    def is_cell(self, token: str) -> bool:
        return is_number(token) or self.is_filler(token)

    def may_be_blank(self, token: str) -> bool:
        return self.is_filler(token) and self.meanings.get(kind_of(token)) != HOLE

    def values(self, rows: Sequence[Row], size: int | None = None) -> list[int]:
        """HOLE, BLANK or a clue for each cell. `size` is a header's count of open cells."""
        kinds: Counter[str] = Counter()
        clue_count = largest = 0
        for token, count in Counter(tokens_of(rows)).items():
            if self.is_filler(token):
                kinds[kind_of(token)] += count
            elif is_number(token):
                clue_count += count
                largest = max(largest, bounded_int(token))
        blanks_needed = (size or largest) - clue_count
        guessed = self._settled(kinds, blanks_needed, clue_count)
        meanings = self.meanings | guessed
        # The guess is borne out if it leaves a cell for each number up to the largest, and no more.
        blanks = sum(count for kind, count in kinds.items() if meanings[kind] == BLANK)
        is_ours = guessed == _AS_IN_JSON
        is_guess = not is_ours and (HOLE in guessed.values() or "null" in guessed)
        is_open = is_guess and blanks != blanks_needed
        self.has_empty_cells = "" in kinds
        self.doubt = _doubt(list(guessed)) if is_open else None

        def value_of(token: str) -> int:
            meaning = meanings.get(kind_of(token))
            return clue_value(token) if meaning is None else meaning

        return cell_values(rows, value_of)

    def _settled(self, kinds: Counter[str], blanks_needed: int, clues: int) -> dict[str, int]:
        """The meanings of the doubtful kinds: different fillers mean different things."""
        doubtful = [kind for kind in kinds if kind not in self.meanings]
        taken = {self.meanings[kind] for kind in kinds if kind in self.meanings}
        if not doubtful:
            return {}
        # As in our JSON, null is a hole: beside a 0, or in a grid that is filled in already.
        if sorted(doubtful) == ["0", "null"] and not taken:
            return _AS_IN_JSON
        if list(kinds) == ["null"] and not blanks_needed and clues > kinds["null"]:
            return {"null": HOLE}
        if len(doubtful) == 1 and len(taken) < 2:
            return {doubtful[0]: HOLE if BLANK in taken else BLANK}
        if len(doubtful) == 2 and not taken:
            exact = [kind for kind in doubtful if kinds[kind] == blanks_needed]
            blanks = exact or [kind for kind in doubtful if kinds[kind] > blanks_needed]
            if len(blanks) == 1:
                return {kind: BLANK if kind in blanks else HOLE for kind in doubtful}
        raise PuzzleError(_doubt(doubtful))


def _doubt(kinds: list[str]) -> str:
    names = listed([quoted(kind) if kind else "an empty cell ('')" for kind in kinds])
    return f"{names} could be a blank or a hole; say which with --blank and --hole"
