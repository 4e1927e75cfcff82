"""The general way to read a Hidato: whatever form it has, with the moves that it brings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from encoders.base import Encoding
from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.formats import janko
from hashi_hidato.formats.belief import MOST_TYPOS, ruled_edge
from hashi_hidato.formats.choice import BROKEN_CLUE, GUESS, PLAIN, Candidate, Outcome
from hashi_hidato.formats.grid_lines import grid_lines, is_title
from hashi_hidato.formats.hidato import ascent, clue_lists, grids, hexagons, indentation, links, upc
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.hidato.hexagons import CENTRED
from hashi_hidato.formats.lookalikes import pointer_to, resembles_hashi
from hashi_hidato.formats.reader import Reader
from hashi_hidato.formats.sheets import sheet_candidates
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.formats.tokens import SEPARATORS
from hashi_hidato.options import common
from hashi_hidato.options.hidato import GAMES, HidatoReading, HidatoRules, moves_to_read
from hashi_hidato.prechecks.hidato.forced import fix_forced
from hashi_hidato.prechecks.hidato.refutation import refute
from puzzle_model.advice import Mention, Message, Use, Words
from puzzle_model.base import DoubtKind
from puzzle_model.errors import OtherPuzzle, PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS
from puzzle_model.limits import HIDATO_LIMITS
from puzzle_model.words import counted, listed
from sat.support.options import Settings

_FORMS_WITH_MOVES = (upc.FORM, ascent.FORM, janko.FORM)
_NUMBERS_NAMED = 5


class HidatoReader(Reader[Hidato]):
    command, rules = "hidato", HidatoRules

    def __init__(self, options: HidatoReading) -> None:
        self.options, self.form, self.split = options, options.get("from_"), options.get("split")
        self.fillers = Fillers(options)
        self.notation = self.fillers.notation._replace(
            is_stream=grids.is_stream, is_footer=links.is_link
        )

    def others(self) -> Iterator[tuple[Settings, Reader[Hidato]]]:
        for form in () if self.form else ("grid", clue_lists.FORM):
            yield common.form(form), HidatoReader({**self.options, "from_": form})
        if moves_to_read(self.options) in (None, "hex"):
            yield HidatoRules(moves=CENTRED), HidatoReader({**self.options, "moves": CENTRED})

    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        return sorted(upc.marks(lines) + ascent.marks(lines))

    def candidates(self, part: Part, stated: Settings) -> list[Candidate]:
        moves = moves_to_read(self.options) or moves_to_read(common.checked(HidatoRules, stated))
        found = self._in_its_form(part, moves)
        if found and part.form not in (upc.FORM, janko.FORM) and not (self.form or stated):
            _refuse_hashi(found[0], part)
        return [each.changed(partial(_under, moves, part)) for each in found]

    def _in_its_form(self, part: Part, moves: str | None) -> list[Candidate]:
        lines = part.lines
        if part.form == upc.FORM:
            return upc.candidates(lines, Fillers(self.options), bool(moves))
        if part.form == ascent.FORM:
            return [Candidate([ascent.read_part(lines)], grids.BARE, PLAIN)]
        if part.form == janko.FORM:
            cells = janko.problem_rows(lines, ("hidoku", "hidato"), HIDATO_LIMITS)
            return list(grids.from_rows(cells, self.fillers))
        if self.form == clue_lists.FORM:
            return [Candidate([clue_lists.read(lines)], standing=PLAIN)]
        if not part.form:
            return self._as_typed(part, moves)
        if moves == CENTRED:
            return hexagons.centred(lines, "grid", self.fillers, is_named=True)
        return self._as_rectangle(part, moves)

    def _as_typed(self, part: Part, moves: str | None) -> list[Candidate]:
        """Bare lines, whose indentation may choose the layout if the moves leave that open."""
        rows = grid_lines(part.lines, self.notation)
        if self._is_centred(rows, moves):
            return hexagons.centred(rows, self.form, self.fillers, is_named=moves == CENTRED)
        found = self._as_rectangle(part, moves)
        if moves in (None, "hex"):
            found = [hexagons.as_indented(each, rows, is_hex=moves == "hex") for each in found]
        if not self.form and any(isinstance(each.outcomes[0], Hidato) for each in found):
            found += clue_lists.candidates(part.lines)
        return found

    def _is_centred(self, rows: list[Line], moves: str | None) -> bool:
        if moves is None:
            return self.form != "indented" and hexagons.is_beehive(rows)
        return moves == CENTRED or (moves == "hex" and hexagons.look_centred(rows))

    def _as_rectangle(self, part: Part, moves: str | None) -> list[Candidate]:
        is_square = TILINGS[moves or DEFAULT_MOVES].shape == "square"
        read = indentation.candidates if is_square else grids.candidates
        propose = partial(read, fillers=self.fillers)
        return list(sheet_candidates(part, self.notation, propose, self.form, GUESS))

    def finish(self, puzzle: Hidato, part: Part) -> Hidato:
        for game, moves in GAMES.items():
            if game in (part.name or "").lower() and not puzzle.moves.startswith(moves):
                name = game.title()
                words = f"the title says {name}, which does not set the rules; for {name}, use "
                puzzle = puzzle.with_warning(Message(words, Use(HidatoRules(moves=moves))))
        return links.with_links(puzzle, part.footers) if part.footers else puzzle

    def oddity(self, puzzle: Hidato) -> int:
        """For each broken clue, and a little if the last number is not given."""
        lacks_last = puzzle.board.size not in puzzle.cells
        return BROKEN_CLUE * _broken_clues(puzzle).total() + (1 if lacks_last else 0)

    def disbelief(self, puzzle: Hidato, part: Part) -> tuple[DoubtKind, Words] | None:
        broken = _broken_clues(puzzle)
        if 1 in broken and (edge := ruled_edge(puzzle.cells, puzzle.cols)):
            return DoubtKind.ASSUMPTION, f"whose {edge} counts like a ruler"
        lacks_row = max(broken, default=0) == puzzle.board.size + puzzle.cols
        if lacks_row and (title := next(filter(_is_sheet_title, part.lines), None)):
            return DoubtKind.ASSUMPTION, f"which lacks a row, with line {title.number} for a title"
        first = puzzle.cells[0]
        if first > puzzle.board.size and _stands_alone(first, part.lines):
            return DoubtKind.ASSUMPTION, f"whose first row, with just the {first}, may be a title"
        # Two typos hardly make the same number.
        if broken.total() <= MOST_TYPOS and broken.total() == len(broken):
            return None
        numbers = listed(list(map(str, sorted(broken)[:_NUMBERS_NAMED])))
        words = Message(
            f"where {counted(broken.total(), 'clue')} are repeated or above {puzzle.board.size}, ",
            f"such as {numbers} (",
            "a list of clues needs the size above it, and " if puzzle.cols == 3 else "",
            Mention("blank"),
            " and ",
            Mention("hole"),
            " say what a token means)",
        )
        return DoubtKind.ASSUMPTION, words

    def encoding(self, puzzle: Hidato) -> Encoding[Hidato] | None:
        domains = puzzle.domains()
        if domains.clash or refute(puzzle, domains, fix_forced(puzzle, domains), lambda: None):
            return None
        return HidatoEncoding(puzzle, domains).easiest()


def _under(moves: str | None, part: Part, puzzle: Hidato) -> Outcome:
    """The puzzle under the moves that a flag or a line of rules names, if any does."""
    if puzzle.cells.count(HOLE) == len(puzzle.cells):
        return PuzzleError("the board has no cells, only holes")
    if moves is None:
        is_named = part.form in _FORMS_WITH_MOVES or puzzle.moves != DEFAULT_MOVES
        return puzzle.with_notes(puzzle.notes._replace(names_rules=is_named))
    if moves == CENTRED and not puzzle.lengths:
        raise part.lines[0].error("the rows of this form cannot interlock")
    if moves == "hex" and TILINGS[puzzle.moves].shape == "hexagon":
        return puzzle  # the file has said which rows are set right
    return puzzle.with_moves(moves)


def _is_sheet_title(line: Line) -> bool:
    """An empty row with a word in its first cell looks just the same."""
    return line.text.endswith(tuple(",;\t")) and is_title(line.text)


def _stands_alone(number: int, lines: Sequence[Line]) -> bool:
    """In a spreadsheet's row, as a year above the grid would."""
    return any(line.text.strip(SEPARATORS + '"') == str(number) for line in lines)


def _broken_clues(puzzle: Hidato) -> Counter[int]:
    """Those that are too large, and the repeats of the others."""
    clues = Counter(cell for cell in puzzle.cells if cell > 0)
    return clues - Counter(range(1, puzzle.board.size + 1))


def _refuse_hashi(candidate: Candidate, part: Part) -> None:
    """With zeros or spaced dots for water, a Hashi would pass for a Hidato without a solution."""
    puzzle = candidate.outcomes[0]
    if not isinstance(puzzle, Hidato) or puzzle.is_plausible():
        return
    is_bare = not part.form and grids.BARE.items() <= candidate.options.items()
    rows_are_numbers = is_bare and puzzle.cols == 1
    if (BLANK in puzzle.cells or rows_are_numbers) and resembles_hashi(joined(part.lines)):
        how = Message(", or use ", candidate.how(), " if it is a Hidato")
        raise OtherPuzzle(Message(pointer_to("hashi"), how))
