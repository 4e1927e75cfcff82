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
from hashi_hidato.formats.hidato.reading import Options
from hashi_hidato.formats.lookalikes import pointer_to, resembles_hashi
from hashi_hidato.formats.reader import Flags, Reader
from hashi_hidato.formats.sheets import sheet_candidates
from hashi_hidato.formats.text import Line, Part, joined
from hashi_hidato.prechecks.hidato.forced import fix_forced
from hashi_hidato.prechecks.hidato.refutation import refute
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS
from puzzle_model.limits import HIDATO_LIMITS

FLAGS = {"--moves": tuple(TILINGS)}
_NAMED_GAMES = {"Numbrix": "orthogonal", "Rikudo": "hex"}
_EMPTY_LINES = "its empty rows or columns may be none of the board; delete them, or use --from grid"


class HidatoReader(Reader[Hidato]):
    command, rule_flags = "hidato", FLAGS

    def __init__(self, options: Options) -> None:
        self.options, self.form, self.split = options, options.form, options.split
        self.fillers = Fillers(*options.fillers)
        self.notation = self.fillers.notation._replace(
            is_stream=grids.is_stream, is_footer=links.is_link
        )

    def others(self) -> Iterator[tuple[str, Reader[Hidato]]]:
        moves, fillers = self.options.moves, self.options.fillers
        for form in () if self.form else ("grid", clue_lists.FORM):
            yield f"--from {form}", HidatoReader(Options(moves, form, *fillers))
        if moves in (None, "hex"):
            yield f"--moves {CENTRED}", HidatoReader(Options(CENTRED, self.form, *fillers))

    def marks(self, lines: Sequence[Line]) -> list[tuple[int, str]]:
        return sorted(upc.marks(lines) + ascent.marks(lines))

    def candidates(self, part: Part, flags: Flags) -> Iterator[Candidate]:
        moves = self.options.moves or flags.get("--moves")
        may_be_hashi = part.form not in (upc.FORM, janko.FORM) and not (self.form or flags)
        for index, each in enumerate(self._under_any_moves(part, moves)):
            if isinstance(puzzle := each.outcomes[0], Hidato):
                if may_be_hashi and not index and _could_be_hashi(puzzle, part, each.flags):
                    raise PuzzleError(f"{pointer_to('hashi')}, or {each.flags} if it is a Hidato")
                if puzzle.cells.count(HOLE) == len(puzzle.cells):
                    each = Candidate([PuzzleError("the board has no cells, only holes")])
                elif moves == CENTRED and not puzzle.lengths:
                    raise part.lines[0].error("the rows of this form cannot interlock")
                elif moves != "hex" or puzzle.moves != "hex-even":
                    puzzle.moves = CENTRED if puzzle.lengths else moves or puzzle.moves
            yield each

    def _under_any_moves(self, part: Part, moves: str | None) -> list[Candidate]:
        lines, form, fillers = part.lines, self.form, self.fillers
        if part.form == upc.FORM:
            return upc.candidates(lines, Fillers(*self.options.fillers), bool(moves))
        if part.form == ascent.FORM:
            return [Candidate([ascent.read_part(lines)], "--from grid", PLAIN)]
        if part.form == janko.FORM:
            cells = janko.problem_rows(lines, ("hidoku", "hidato"), HIDATO_LIMITS)
            return list(grids.from_rows(cells, fillers))
        if form == clue_lists.FORM:
            return [Candidate([clue_lists.read(lines)], standing=PLAIN)]
        rows = lines if part.form else grid_lines(lines, self.notation)
        is_open = moves in (None, "hex") and not part.form  # indentation may choose the layout
        is_beehive = is_open and hexagons.look_centred(rows)
        if moves == CENTRED or (moves and is_beehive):
            return hexagons.centred(rows, "grid" if part.form else form, fillers, moves == CENTRED)
        is_square = TILINGS[moves or DEFAULT_MOVES].shape == "square"
        propose = partial(
            indentation.candidates if is_square else grids.candidates, fillers=fillers
        )
        found = list(sheet_candidates(part, self.notation, propose, form, GUESS))
        for index, each in enumerate(found):
            if isinstance(puzzle := each.outcomes[0], Hidato):
                if not (form or part.form) and _fits_without_empty_lines(puzzle, rows):
                    puzzle.warning = _EMPTY_LINES
                if is_open:
                    puzzle.moves = moves or DEFAULT_MOVES
                    hexagons.heed_indentation(puzzle, rows, is_beehive)
                if puzzle.warning and each.standing == PLAIN:
                    found[index] = Candidate([puzzle], each.flags, GUESS, puzzle.warning)
        if not (form or part.form) and any(isinstance(each.outcomes[0], Hidato) for each in found):
            listed = outcome(partial(clue_lists.read, lines))
            is_list = isinstance(listed, Hidato) and len(listed.clues()) > 1
            found += [Candidate([listed], f"--from {clue_lists.FORM}", REMOTE)] * is_list
        return found

    def finish(self, puzzle: Hidato, part: Part) -> Hidato:
        for game, moves in _NAMED_GAMES.items():
            if game.lower() in (part.name or "").lower() and not puzzle.moves.startswith(moves):
                words = f"the title says {game}, but the moves are {puzzle.moves}"
                puzzle.warning = f"{words}; for {game}, use --moves {moves}"
        return links.with_links(puzzle, part.footers) if part.footers else puzzle

    def oddity(self, puzzle: Hidato) -> int:
        """For each clue that is repeated or too large, and a little if the last is not given."""
        clues, size = [cell for cell in puzzle.cells if cell > 0], puzzle.board.size
        fitting = {clue for clue in clues if clue <= size}
        return BROKEN_CLUE * (len(clues) - len(fitting)) + (size not in fitting)

    def encoding(self, puzzle: Hidato) -> Encoding | None:
        domains = puzzle.domains()
        if domains.clash or refute(puzzle, domains, fix_forced(puzzle, domains), lambda: None):
            return None
        return HidatoEncoding(puzzle, domains).easiest()


def _fits_without_empty_lines(puzzle: Hidato, lines: Sequence[Line]) -> bool:
    """In a spreadsheet, where a separator too many adds a column."""
    cells, cols = puzzle.cells, puzzle.cols
    rows = sum(any(cells[start : start + cols]) for start in range(0, len(cells), cols))
    area = rows * sum(any(cells[column::cols]) for column in range(cols))
    is_snug = area < len(cells) and 1 < max(cells) == area - cells.count(HOLE)
    return is_snug and any("" in split_tokens(line.text) for line in lines[1:])


def _could_be_hashi(puzzle: Hidato, part: Part, flags: str) -> bool:
    """With zeros or spaced dots for water, a Hashi would pass for a Hidato without a solution."""
    is_bare_column = puzzle.cols == 1 and not part.form and "grid" in flags
    clues = [cell for cell in puzzle.cells if cell > 0]
    is_impossible = len(set(clues)) < len(clues) or max(puzzle.cells) > len(puzzle.cells)
    is_suspect = is_impossible and (BLANK in puzzle.cells or is_bare_column)
    return is_suspect and resembles_hashi(joined(part.lines))
