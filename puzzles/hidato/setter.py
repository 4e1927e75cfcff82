"""Makes a Hidato: lay a random path, then take clues away until it is hard enough."""

from puzzles.dice import Dice
from puzzles.errors import PuzzleError
from puzzles.hidato.puzzle import Hidato, Numbering
from puzzles.hidato.reading import read
from puzzles.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, STEPS
from puzzles.hidato.tour import Tour
from puzzles.position import EXPERT, HARD, MEDIUM
from puzzles.setter import Judge

MOST_CELLS = 900
MOST_HOLES = 0.5
TOUR_WORK = 2_000  # for each cell
SHUFFLES = 60  # rotations for each cell
ENOUGH_EFFORT = 100  # a few what-ifs; a hard puzzle needs no more


class HidatoSetter:
    def __init__(
        self, rows: int, cols: int, moves: str | None, holes: float | None, shape: str | None
    ) -> None:
        if min(rows, cols) < 1 or not 3 <= rows * cols <= MOST_CELLS:
            raise PuzzleError(f"a generated Hidato has from 3 to {MOST_CELLS} cells")
        if holes is not None and shape is not None:
            raise PuzzleError("--holes does not go with --shape")
        if not 0 <= (holes or 0) <= MOST_HOLES:
            raise PuzzleError(f"--holes takes a fraction from 0 to {MOST_HOLES}")
        if moves not in (None, *STEPS):
            raise PuzzleError(f"the moves are one of {', '.join(STEPS)}")
        self.outline = Hidato(rows, cols, [BLANK] * (rows * cols), moves or DEFAULT_MOVES)
        if shape is not None:
            model = read(shape, moves=moves)
            if (model.rows, model.cols) != (rows, cols):
                raise PuzzleError(f"the shape is {model.rows}x{model.cols}, not {rows}x{cols}")
            self.outline = model.with_clues(dict.fromkeys(model.clues()))
        self.hole_count = round((holes or 0) * rows * cols)
        self.tries = 12 + 4_000 // (rows * cols)

    def propose(self, rung: int, dice: Dice, judge: Judge) -> Numbering | None:
        solution = self._random_path(dice, judge)
        if solution is None:
            return None
        ends = (HOLE, 1, solution.puzzle.board.size)
        order = dice.shuffled([cell for cell, n in enumerate(solution.values) if n not in ends])
        solution = self._thinned(solution, order, min(rung, MEDIUM), judge)
        if rung > MEDIUM:
            solution = self._thinned(solution, order, rung, judge)
        attempt = judge.attempt(solution, min(rung, HARD))
        reached = EXPERT if attempt.unsolved else attempt.rung
        return solution if reached == rung and BLANK in solution.puzzle.cells else None

    def _thinned(self, solution: Numbering, order: list[int], rung: int, judge: Judge) -> Numbering:
        for cell in order:
            cells = solution.puzzle.cells.copy()
            if cells[cell] == BLANK:
                continue
            cells[cell] = BLANK
            thinner = Numbering(solution.puzzle.with_cells(cells), solution.values)
            # The engine spots a second solution much sooner than what-ifs run out.
            if rung > MEDIUM and not judge.is_unique(thinner):
                continue
            attempt = judge.attempt(thinner, min(rung, HARD))
            if attempt.unsolved and rung == EXPERT:
                return thinner
            if not attempt.unsolved:
                solution = thinner
                if rung == attempt.rung == HARD and attempt.effort >= ENOUGH_EFFORT:
                    break
        return solution

    def _random_path(self, dice: Dice, judge: Judge) -> Numbering | None:
        """A full board. Each hole is cut from the end of the path, so what remains has one."""
        outline = self.outline
        size = outline.board.size
        tour = Tour(outline.board, dice)
        if not tour.run(TOUR_WORK * size):
            return None
        for _ in range(self.hole_count):
            judge.pulse()
            tour.shuffle(size)
            tour.draw_back()
        tour.shuffle(SHUFFLES * size)
        numbers = [number or HOLE for number in tour.numbers()]
        return Numbering(Hidato(outline.rows, outline.cols, numbers, outline.moves), numbers)
