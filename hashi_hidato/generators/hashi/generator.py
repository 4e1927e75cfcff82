"""Makes a Hashi by hill climbing: redraw where deduction is stuck, then wherever adds effort."""

from hashi_hidato.generators.base import Attempt, Grader
from hashi_hidato.generators.hashi import outlines
from hashi_hidato.generators.hashi.random_solution import RandomSolution
from hashi_hidato.generators.options import size_of
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.options.hashi import HashiMaking, named_rules
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, HARD, MEDIUM
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import ASSIGNMENT

MOST_CELLS = 2_500
REDRAWS = 12  # for each link
BEST_EFFORT = 200  # a few what-ifs; more only make each attempt slow


class HashiGenerator:
    def __init__(
        self, rows: int | None, cols: int | None, shape: Hashi | None, options: HashiMaking
    ) -> None:
        self.rows, self.cols = rows, cols = size_of(rows, cols, shape)
        if min(rows, cols) < 1 or max(rows, cols) < 3 or rows * cols > MOST_CELLS:
            raise PuzzleError(
                f"a generated Hashi is at least 3 cells long, with {MOST_CELLS:,} cells at most"
            )
        self.rules = shape.rules if shape else named_rules(options, ASSIGNMENT) or ASSIGNMENT
        self.symmetry = options.get("symmetry")
        self.outline = None if shape is None else outlines.like(shape, self.symmetry)
        self.tries = 4 + 20_000 // (rows * cols + 10)
        self.tried = 0

    def propose(self, level: int, rng: Rng, grader: Grader[Hashi]) -> Bridges | None:
        self.tried += 1
        is_dense = 2 * self.tried <= self.tries
        outline = self.outline or outlines.grown(
            self.rows, self.cols, self.rules, self.symmetry, rng, is_dense=is_dense
        )
        if outline is None:
            return None
        drawing = RandomSolution(outline, rng)
        solution = drawing.solution(drawing.first_counts(grader.poll))
        # Only a setter's own islands may fall into separate groups.
        if solution is None or (drawing.most_groups > 1 and not self.outline):
            return None
        # What-ifs are slow to run out, so they wait until the puzzle is unique without them.
        solution = _settled(drawing, solution, min(level, MEDIUM), grader)
        return solution and _hardened(drawing, solution, level, grader)


def _settled(
    drawing: RandomSolution, solution: Bridges, level: int, grader: Grader[Hashi]
) -> Bridges | None:
    """Redrawn where the techniques up to this level are stuck, until they finish it."""
    stuck = grader.attempt(solution, level).unsolved
    for _ in range(REDRAWS * len(solution.values)):
        if not stuck:
            return solution
        if candidate := drawing.redrawn(solution.values, drawing.rng.pick(stuck)):
            unsolved = grader.attempt(candidate, level).unsolved
            if len(unsolved) <= len(stuck):
                solution, stuck = candidate, unsolved
    return None


def _hardened(
    drawing: RandomSolution, solution: Bridges, level: int, grader: Grader[Hashi]
) -> Bridges | None:
    """Redrawn wherever that adds effort and keeps it unique, until it needs this level."""
    links, top_level = list(range(len(solution.values))), min(level, HARD)
    best = grader.attempt(solution, top_level)
    for _ in range(REDRAWS * len(links)):
        if best.level == level:
            return solution
        candidate = drawing.redrawn(solution.values, drawing.rng.pick(best.crux or links))
        # The engine spots a second solution much sooner than what-ifs run out.
        if candidate is None or (top_level == HARD and not grader.is_unique(candidate)):
            continue
        attempt = grader.attempt(candidate, top_level)
        if level == EXPERT and attempt.unsolved:
            return candidate
        if not attempt.unsolved and _merit(attempt) >= _merit(best):
            solution, best = candidate, attempt
    return None


def _merit(attempt: Attempt) -> int:
    """The same for a wide range of efforts, within which the search may wander."""
    return min(attempt.effort, BEST_EFFORT, 3 * BEST_EFFORT - attempt.effort)
