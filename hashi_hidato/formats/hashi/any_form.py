"""The general way to read a Hashi: whatever form it has, with the rules that it brings."""

import re
from collections.abc import Callable, Iterator, Sequence

from encoders.hashi.encoding import HashiEncoding
from hashi_hidato.formats import janko, matrices
from hashi_hidato.formats.belief import MOST_TYPOS, ruled_edge
from hashi_hidato.formats.choice import BROKEN_CLUE, GUESS, PLAIN, REMOTE, Candidate
from hashi_hidato.formats.grid_lines import is_comment, is_title
from hashi_hidato.formats.hashi import clue_lists, grids, puzzlink, pzprv3, tatham
from hashi_hidato.formats.hashi.codes import form_of
from hashi_hidato.formats.hashi.reading import under
from hashi_hidato.formats.lookalikes import pointer_to
from hashi_hidato.formats.reader import BARE_GRIDS, Reader
from hashi_hidato.formats.sheets import sheet_candidates
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.options import common
from hashi_hidato.options.hashi import HashiReading, HashiRules
from hashi_hidato.prechecks.hashi.forced import fix_forced
from puzzle_model.advice import Message
from puzzle_model.base import DoubtKind
from puzzle_model.errors import OtherPuzzle
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED, WATER
from puzzle_model.limits import HASHI_LIMITS
from puzzle_model.words import counted
from sat.support.options import Settings

_CODE_READERS = {"tatham": tatham.read_id, "puzzlink": puzzlink.read_url}
_ISLANDS_SAMPLED = 5_000


class HashiReader(Reader[Hashi]):
    command, rules = "hashi", HashiRules

    def __init__(self, options: HashiReading) -> None:
        self.options, self.form, self.split = options, options.get("from_"), options.get("split")
        self.notation = grids.NOTATION
        if self.form:
            self.notation = self.notation._replace(has_blank_rows=lambda _: self.form == "spaces")

    def others(self) -> Iterator[tuple[Settings, Reader[Hashi]]]:
        for form in () if self.form else ("cells", "xy"):
            yield common.form(form), HashiReader({**self.options, "from_": form})

    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        form = self.form
        marks: list[tuple[int, str]] = []
        filled = [
            (index, line.text.strip()) for index, line in enumerate(lines) if line.text.strip()
        ]
        for position, (index, text) in enumerate(filled):
            if tatham.starts_save(text):
                marks.append((index, "save"))
            elif pzprv3.starts_file(text):
                marks.append((index, "pzprv3"))
            elif sizes := clue_lists.sizes_line(text):
                marks.append((index, sizes[0]))
            elif clue_lists.column_order(text):
                if marks[-1:] != [(filled[position - 1][0], "xy")]:
                    marks.append((index, "xy"))
            elif form in (None, *_CODE_READERS) and (found := form_of(text)):
                # The address of some other page may be the title of a grid.
                is_address = found == "puzzlink" and "?" not in text and len(filled) > 1
                marks += [] if is_address else [(index, form or found)]
        if form in _CODE_READERS and not marks:
            return [(index, form) for index, text in filled if not is_comment(text)][-1:]
        return marks if form in (None, *_CODE_READERS, *clue_lists.ORDERS) else []

    def candidates(self, part: Part, stated: Settings) -> Iterator[Candidate]:
        may_be_hidato = part.form in BARE_GRIDS and not (self.form or stated)
        for each in self._under_any_rules(part):
            if isinstance(puzzle := each.outcomes[0], Hashi):
                if may_be_hidato and each.standing == PLAIN and _could_be_hidato(puzzle, part):
                    pointer = pointer_to("hidato")
                    raise OtherPuzzle(
                        Message(pointer, ", or use ", each.how(), " if it is a Hashi")
                    )
                puzzle = under(self.options, under(common.checked(HashiRules, stated), puzzle))
                each = each._replace(outcomes=[puzzle])
                if part.form == "puzzlink" and puzzle.notes.warning and "rules" not in self.options:
                    each = Candidate(
                        [puzzle], HashiRules(rules="classic"), GUESS, puzzle.notes.warning
                    )
            yield each

    def _under_any_rules(self, part: Part) -> Iterator[Candidate]:
        lines, form = part.lines, self.form
        if part.form in _CODE_READERS:
            yield Candidate([_read_code(_CODE_READERS[part.form], lines)], standing=PLAIN)
        elif part.form in _FILE_READERS:
            yield Candidate([_FILE_READERS[part.form](lines)], standing=PLAIN)
        elif form in clue_lists.ORDERS:
            yield Candidate([clue_lists.read_list(lines, form)], standing=PLAIN)
        else:  # a row of water changes no verdict
            yield from sheet_candidates(part, self.notation, grids.candidates, form, REMOTE)
            if not form and part.form in (None, matrices.FORM):
                yield from clue_lists.candidates(lines)

    def oddity(self, puzzle: Hashi) -> int:
        return BROKEN_CLUE * _broken_clues(puzzle, puzzle.rules.max_bridges)

    def disbelief(self, puzzle: Hashi, part: Part) -> tuple[DoubtKind, str] | None:
        if edge := ruled_edge(puzzle.grid, puzzle.cols, "0" in joined(part.lines)):
            # It may well have a solution with these islands, so this is always told.
            return DoubtKind.RIVAL, f"whose {edge} counts like a ruler"
        # Clues that are too high only for stricter rules were still read as they were meant.
        broken = _broken_clues(puzzle, max(puzzle.rules.max_bridges, ASSIGNMENT.max_bridges))
        if broken > MOST_TYPOS:
            return DoubtKind.ASSUMPTION, f"where {counted(broken, 'clue')} cannot be met"
        return None

    def encoding(self, puzzle: Hashi) -> HashiEncoding | None:
        domains = puzzle.domains()
        return None if fix_forced(puzzle, domains) else HashiEncoding(puzzle, domains)


def _broken_clues(puzzle: Hashi, max_bridges: int) -> int:
    """How many are more than their neighbours can take."""
    board = puzzle.board
    return sum(
        board.island_clue(island)
        > sum(board.capacity(link, max_bridges) for link in board.island_links(island))
        for island in range(min(board.island_count, _ISLANDS_SAMPLED))
    )


def _read_plain(lines: Sequence[Line]) -> Hashi:
    _, rows, cols = clue_lists.sizes_line(lines[0].text) or ("", 0, 0)
    return grids.read_sized(lines[0], lines[1:], rows, cols)


def _read_janko(lines: Sequence[Line]) -> Hashi:
    rows = janko.problem_rows(lines, ("hashi", "hashiwokakero"), HASHI_LIMITS)
    return Hashi(len(rows), len(rows[0].cells), grids.values_of(rows), CLASSIC)


def _read_code(read: Callable[[Line], Hashi], lines: Sequence[Line]) -> Hashi:
    for line in lines[1:]:
        text = line.text.strip()
        # This may be the rest of a wrapped URL, whose missing cells would pass for water.
        may_be_rest = line is lines[1] and re.fullmatch(r"[-0-9a-z./]+", text)
        if may_be_rest or (text and not is_comment(text) and not is_title(text)):
            raise line.error(
                f"only comments and titles may follow the game ID or URL on line {lines[0].number}"
            )
    return read(lines[0])


_FILE_READERS: dict[str | None, Callable[[Sequence[Line]], Hashi]] = {
    "save": tatham.read_save,
    "pzprv3": pzprv3.read_file,
    "xy": clue_lists.read_list,
    "plain": _read_plain,
    janko.FORM: _read_janko,
}


def _could_be_hidato(puzzle: Hashi, part: Part) -> bool:
    """A small Hidato also reads as a Hashi, with its blanks for water and no clue twice."""
    clues = puzzle.grid.replace(bytes([WATER]), b"")
    if len(set(clues)) < len(clues):
        return False
    tokens = joined(part.lines).split()
    blanks = sum(map(tokens.count, ("--", "_", "__", "*", "**")))
    has_sizes = tokens[:2] == [str(puzzle.rows), str(puzzle.cols)] and "--" in tokens
    cannot_pair_up = sum(clues) % 2 == 1 or 2 * max(clues, default=0) > sum(clues)
    if blanks == puzzle.grid.count(WATER) > 0 and (has_sizes or cannot_pair_up):
        return True
    return len(clues) > 3 and 12 < max(clues) == len(puzzle.grid) < UNNUMBERED
