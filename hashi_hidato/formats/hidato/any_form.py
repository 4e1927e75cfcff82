"""The general way to read a Hidato: whatever form it has, with the moves that it brings."""

from collections.abc import Iterator, Sequence
from functools import partial

from encoders.base import Encoding
from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.formats import janko
from hashi_hidato.formats.choice import BROKEN_CLUE, GUESS, PLAIN, REMOTE, Candidate, outcome
from hashi_hidato.formats.grid_lines import grid_lines, split_tokens
from hashi_hidato.formats.hidato import ascent, clue_lists, grids, hexagons, indentation, links, upc
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.hidato.hexagons import CENTRED
from hashi_hidato.formats.lookalikes import pointer_to, resembles_hashi
from hashi_hidato.formats.reader import Reader
from hashi_hidato.formats.sheets import sheet_candidates
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.options import common
from hashi_hidato.options.hidato import HidatoReading, HidatoRules
from hashi_hidato.prechecks.hidato.forced import fix_forced
from hashi_hidato.prechecks.hidato.refutation import refute
from puzzle_model.advice import Message, Use
from puzzle_model.errors import OtherPuzzle, PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS
from puzzle_model.limits import HIDATO_LIMITS
from sat.support.options import Settings

_FORMS_WITH_MOVES = (upc.FORM, ascent.FORM, janko.FORM)
_NAMED_GAMES = {"Numbrix": "orthogonal", "Rikudo": "hex"}
_EMPTY_LINES = Message(
    "its empty rows or columns may be none of the board; delete them, or use ", Use(grids.BARE)
)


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
        if self.options.get("moves") in (None, "hex"):
            yield HidatoRules(moves=CENTRED), HidatoReader({**self.options, "moves": CENTRED})

    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        return sorted(upc.marks(lines) + ascent.marks(lines))

    def candidates(self, part: Part, stated: Settings) -> Iterator[Candidate]:
        moves = self.options.get("moves") or common.checked(HidatoRules, stated).get("moves")
        may_be_hashi = part.form not in (upc.FORM, janko.FORM) and not (self.form or stated)
        for index, each in enumerate(self._under_any_moves(part, moves)):
            if isinstance(puzzle := each.outcomes[0], Hidato):
                if may_be_hashi and not index and _could_be_hashi(puzzle, part, each):
                    pointer = pointer_to("hashi")
                    raise OtherPuzzle(
                        Message(pointer, ", or use ", each.how(), " if it is a Hidato")
                    )
                if puzzle.cells.count(HOLE) == len(puzzle.cells):
                    each = Candidate([PuzzleError("the board has no cells, only holes")])
                elif moves == CENTRED and not puzzle.lengths:
                    raise part.lines[0].error("the rows of this form cannot interlock")
                elif moves and not _is_layout_of(moves, puzzle):
                    each = each._replace(outcomes=[puzzle.with_moves(moves)])
                elif not moves and part.form not in _FORMS_WITH_MOVES:
                    unnamed = puzzle.notes._replace(names_rules=False)
                    each = each._replace(outcomes=[puzzle.with_notes(unnamed)])
            yield each

    def _under_any_moves(self, part: Part, moves: str | None) -> list[Candidate]:
        lines, form = part.lines, self.form
        if part.form == upc.FORM:
            return upc.candidates(lines, Fillers(self.options), bool(moves))
        if part.form == ascent.FORM:
            return [Candidate([ascent.read_part(lines)], grids.BARE, PLAIN)]
        if part.form == janko.FORM:
            cells = janko.problem_rows(lines, ("hidoku", "hidato"), HIDATO_LIMITS)
            return list(grids.from_rows(cells, self.fillers))
        if form == clue_lists.FORM:
            return [Candidate([clue_lists.read(lines)], standing=PLAIN)]
        return self._as_grid(part, moves)

    def _as_grid(self, part: Part, moves: str | None) -> list[Candidate]:
        form, fillers = self.form, self.fillers
        rows = part.lines if part.form else grid_lines(part.lines, self.notation)
        is_open = moves in (None, "hex") and not part.form  # indentation may choose the layout
        is_beehive = is_open and hexagons.look_centred(rows)
        if moves == CENTRED or (moves and is_beehive):
            return hexagons.centred(rows, "grid" if part.form else form, fillers, moves == CENTRED)

        def as_typed(candidate: Candidate) -> Candidate:
            if not isinstance(puzzle := candidate.outcomes[0], Hidato):
                return candidate
            if not (form or part.form) and _fits_without_empty_lines(puzzle, rows):
                puzzle = puzzle.with_warning(_EMPTY_LINES)
            if is_open:
                puzzle = hexagons.as_indented(puzzle, rows, moves == "hex", is_beehive)
            if puzzle.notes.warning and candidate.standing == PLAIN:
                candidate = candidate._replace(standing=GUESS, assumed=puzzle.notes.warning)
            return candidate._replace(outcomes=[puzzle])

        is_square = TILINGS[moves or DEFAULT_MOVES].shape == "square"
        propose = partial(
            indentation.candidates if is_square else grids.candidates, fillers=fillers
        )
        found = list(map(as_typed, sheet_candidates(part, self.notation, propose, form, GUESS)))
        if not (form or part.form) and any(isinstance(each.outcomes[0], Hidato) for each in found):
            listed = outcome(partial(clue_lists.read, part.lines))
            if isinstance(listed, Hidato) and len(listed.clues()) > 1:
                found.append(Candidate([listed], common.form(clue_lists.FORM), REMOTE))
        return found

    def finish(self, puzzle: Hidato, part: Part) -> Hidato:
        for game, moves in _NAMED_GAMES.items():
            if game.lower() in (part.name or "").lower() and not puzzle.moves.startswith(moves):
                words = f"the title says {game}, but the moves are {puzzle.moves}; for {game}, use "
                puzzle = puzzle.with_warning(Message(words, Use(HidatoRules(moves=moves))))
        return links.with_links(puzzle, part.footers) if part.footers else puzzle

    def oddity(self, puzzle: Hidato) -> int:
        """For each clue that is repeated or too large, and a little if the last is not given."""
        clues, size = [cell for cell in puzzle.cells if cell > 0], puzzle.board.size
        fitting = {clue for clue in clues if clue <= size}
        return BROKEN_CLUE * (len(clues) - len(fitting)) + (0 if size in fitting else 1)

    def encoding(self, puzzle: Hidato) -> Encoding[Hidato] | None:
        domains = puzzle.domains()
        if domains.clash or refute(puzzle, domains, fix_forced(puzzle, domains), lambda: None):
            return None
        return HidatoEncoding(puzzle, domains).easiest()


def _is_layout_of(moves: str, puzzle: Hidato) -> bool:
    """`hex` leaves it to the file which rows are set right."""
    return moves == "hex" and TILINGS[puzzle.moves].shape == "hexagon"


def _fits_without_empty_lines(puzzle: Hidato, lines: Sequence[Line]) -> bool:
    """In a spreadsheet, where a separator too many adds a column."""
    cells, cols = puzzle.cells, puzzle.cols
    rows = sum(any(cells[start : start + cols]) for start in range(0, len(cells), cols))
    area = rows * sum(any(cells[column::cols]) for column in range(cols))
    is_snug = area < len(cells) and 1 < max(cells) == area - cells.count(HOLE)
    return is_snug and any("" in split_tokens(line.text) for line in lines[1:])


def _could_be_hashi(puzzle: Hidato, part: Part, candidate: Candidate) -> bool:
    """With zeros or spaced dots for water, a Hashi would pass for a Hidato without a solution."""
    is_bare_column = (
        puzzle.cols == 1 and not part.form and grids.BARE.items() <= candidate.options.items()
    )
    clues = [cell for cell in puzzle.cells if cell > 0]
    is_impossible = len(set(clues)) < len(clues) or max(puzzle.cells) > len(puzzle.cells)
    is_suspect = is_impossible and (BLANK in puzzle.cells or is_bare_column)
    return is_suspect and resembles_hashi(joined(part.lines))
