"""Makes a Hashi by hill climbing: redraw where the ladder is stuck, then wherever adds effort."""

from puzzles.dice import Dice
from puzzles.errors import PuzzleError
from puzzles.hashi.puzzle import Bridges
from puzzles.hashi.rules import Rules
from puzzles.hashi.sketch import Sketch, grow_islands
from puzzles.position import EXPERT, HARD
from puzzles.setter import Attempt, Judge

MOST_CELLS = 2_500
REDRAWS = 12  # for each link


class HashiSetter:
    def __init__(self, rows: int, cols: int, rules: Rules) -> None:
        if min(rows, cols) < 1 or max(rows, cols) < 3 or rows * cols > MOST_CELLS:
            raise PuzzleError(
                f"a generated Hashi is at least 3 cells long, with {MOST_CELLS:,} cells at most"
            )
        self.rows = rows
        self.cols = cols
        self.rules = rules
        self.tries = 4 + 20_000 // (rows * cols + 10)

    def propose(self, rung: int, dice: Dice, judge: Judge) -> Bridges | None:
        sketch = self._sketch(dice)
        counts = sketch.first_counts() if sketch else None
        if not sketch or not counts:
            return None
        top_rung = min(rung, HARD)
        solution = sketch.solution(counts)
        best = judge.attempt(solution, top_rung)
        for _ in range(REDRAWS * len(counts)):
            if not best.unsolved and best.rung == rung:
                return solution
            focus = best.unsolved or best.crux
            link = dice.pick(focus) if focus else dice.below(len(counts))
            redrawn = sketch.redrawn(solution.values, link)
            if redrawn is None or redrawn == solution.values:
                continue
            candidate = sketch.solution(redrawn)
            # The engine spots a second solution much sooner than what-ifs run out.
            is_proved = top_rung == HARD and not best.unsolved
            if is_proved and not judge.is_unique(candidate):
                continue
            attempt = judge.attempt(candidate, top_rung)
            if rung == EXPERT and is_proved and attempt.unsolved:
                return candidate
            if _merit(attempt) >= _merit(best):
                solution, best = candidate, attempt
        return None

    def _sketch(self, dice: Dice) -> Sketch | None:
        """Islands that reach all four sides of the grid."""
        for _ in range(10):
            islands = grow_islands(self.rows, self.cols, dice)
            rows, columns = ({cell[axis] for cell in islands} for axis in (0, 1))
            if {0, self.rows - 1} <= rows and {0, self.cols - 1} <= columns:
                return Sketch(self.rows, self.cols, islands, self.rules, dice)
        return None


def _merit(attempt: Attempt) -> int:
    return -len(attempt.unsolved) or attempt.effort
