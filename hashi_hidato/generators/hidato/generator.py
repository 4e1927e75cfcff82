"""Makes a Hidato: lay a random path, then take clues away until it is hard enough."""

from collections.abc import Callable

from hashi_hidato.generators.base import Grader
from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.prechecks.hidato.refutation import shape_fault
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, HARD, MEDIUM
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, HOLE

MOST_CELLS = 900
MOST_HOLES = 0.5
PATH_WORK = 2_000  # for each cell
SHUFFLES = 60  # rotations for each cell
ENOUGH_EFFORT = 100  # a few what-ifs; a hard puzzle needs no more


class HidatoGenerator:
    def __init__(
        self,
        read: Callable[..., Hidato],
        rows: int,
        cols: int,
        moves: str | None,
        holes: float | None,
        shape: str | None,
    ) -> None:
        if min(rows, cols) < 1 or not 3 <= rows * cols <= MOST_CELLS:
            raise PuzzleError(f"a generated Hidato has from 3 to {MOST_CELLS} cells")
        if holes is not None and shape is not None:
            raise PuzzleError("--holes does not go with --shape")
        if not 0 <= (holes or 0) <= MOST_HOLES:
            raise PuzzleError(f"--holes takes a fraction from 0 to {MOST_HOLES}")
        self.outline = Hidato(rows, cols, [BLANK] * (rows * cols), read("1", moves=moves).moves)
        if shape is not None:
            model = read(shape, moves=moves)
            if (model.rows, model.cols) != (rows, cols):
                raise PuzzleError(f"the shape is {model.rows}x{model.cols}, not {rows}x{cols}")
            self.outline = model.with_clues(dict.fromkeys(model.clues()))
            if fault := shape_fault(self.outline.board, self.outline.cells):
                raise PuzzleError(f"no path covers this shape. {fault.text}")
        self.hole_count = round((holes or 0) * rows * cols)
        self.tries = 12 + 4_000 // (rows * cols)

    def propose(self, level: int, rng: Rng, grader: Grader) -> Numbering | None:
        solution = self._random_path(rng, grader)
        if solution is None:
            return None
        ends = (HOLE, 1, solution.puzzle.board.size)
        order = rng.shuffled([cell for cell, n in enumerate(solution.values) if n not in ends])
        solution = self._thinned(solution, order, min(level, MEDIUM), grader)
        if level > MEDIUM:
            solution = self._thinned(solution, order, level, grader)
        attempt = grader.attempt(solution, min(level, HARD))
        reached = EXPERT if attempt.unsolved else attempt.level
        return solution if reached == level and BLANK in solution.puzzle.cells else None

    def _thinned(
        self, solution: Numbering, order: list[int], level: int, grader: Grader
    ) -> Numbering:
        for cell in order:
            cells = solution.puzzle.cells.copy()
            if cells[cell] == BLANK:
                continue
            cells[cell] = BLANK
            thinner = Numbering(solution.puzzle.with_cells(cells), solution.values)
            # The engine spots a second solution much sooner than what-ifs run out.
            if level > MEDIUM and not grader.is_unique(thinner):
                continue
            attempt = grader.attempt(thinner, min(level, HARD))
            if attempt.unsolved and level == EXPERT:
                return thinner
            if not attempt.unsolved:
                solution = thinner
                if level == attempt.level == HARD and attempt.effort >= ENOUGH_EFFORT:
                    break
        return solution

    def _random_path(self, rng: Rng, grader: Grader) -> Numbering | None:
        """A full board. Each hole is cut from the end of the path, so what remains has one."""
        outline = self.outline
        size = outline.board.size
        search = RotationSearch(outline.board, rng)
        if not search.run(PATH_WORK * size):
            return None
        for _ in range(self.hole_count):
            grader.poll()
            search.shuffle(size)
            search.draw_back()
        search.shuffle(SHUFFLES * size)
        numbers = [number or HOLE for number in search.values()]
        return Numbering(Hidato(outline.rows, outline.cols, numbers, outline.moves), numbers)
