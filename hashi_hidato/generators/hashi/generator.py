"""Makes a Hashi by hill climbing: redraw where deduction is stuck, then wherever adds effort."""

from collections.abc import Callable

from hashi_hidato.generators.base import Attempt, Grader
from hashi_hidato.generators.hashi.random_solution import RandomSolution, grow_islands
from hashi_hidato.local_search.rng import Rng
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, HARD
from puzzle_model.hashi.puzzle import Bridges, Hashi

MOST_CELLS = 2_500
REDRAWS = 12  # for each link


class HashiGenerator:
    def __init__(self, read: Callable[..., Hashi], rows: int, cols: int, **flags: object) -> None:
        self.rules = read(".", **flags).rules
        if min(rows, cols) < 1 or max(rows, cols) < 3 or rows * cols > MOST_CELLS:
            raise PuzzleError(
                f"a generated Hashi is at least 3 cells long, with {MOST_CELLS:,} cells at most"
            )
        self.rows, self.cols = rows, cols
        self.tries = 4 + 20_000 // (rows * cols + 10)

    def propose(self, level: int, rng: Rng, grader: Grader) -> Bridges | None:
        drawing = self._random_solution(rng)
        counts = drawing.first_counts() if drawing else None
        if not drawing or not counts:
            return None
        top_level = min(level, HARD)
        solution = drawing.solution(counts)
        best = grader.attempt(solution, top_level)
        for _ in range(REDRAWS * len(counts)):
            if not best.unsolved and best.level == level:
                return solution
            focus = best.unsolved or best.crux
            link = rng.pick(focus) if focus else rng.below(len(counts))
            redrawn = drawing.redrawn(solution.values, link)
            if redrawn is None or redrawn == solution.values:
                continue
            candidate = drawing.solution(redrawn)
            # The engine spots a second solution much sooner than what-ifs run out.
            is_proved = top_level == HARD and not best.unsolved
            if is_proved and not grader.is_unique(candidate):
                continue
            attempt = grader.attempt(candidate, top_level)
            if level == EXPERT and is_proved and attempt.unsolved:
                return candidate
            if _merit(attempt) >= _merit(best):
                solution, best = candidate, attempt
        return None

    def _random_solution(self, rng: Rng) -> RandomSolution | None:
        """Islands that reach all four sides of the grid."""
        for _ in range(10):
            parents = grow_islands(self.rows, self.cols, rng)
            rows, columns = ({cell[axis] for cell in parents} for axis in (0, 1))
            if {0, self.rows - 1} <= rows and {0, self.cols - 1} <= columns:
                return RandomSolution(self.rows, self.cols, parents, self.rules, rng)
        return None


def _merit(attempt: Attempt) -> int:
    return -len(attempt.unsolved) or attempt.effort
