"""Makes a Hashi by hill climbing: redraw where deduction is stuck, then wherever adds effort."""

from hashi_hidato.deduction.base import Attempt
from hashi_hidato.deduction.hashi.techniques import levels
from hashi_hidato.deduction.practice import Goal, Trial
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.generators.base import Grader
from hashi_hidato.generators.goal import goal_of
from hashi_hidato.generators.hashi import outlines, requirements
from hashi_hidato.generators.hashi.random_solution import RandomSolution
from hashi_hidato.generators.options import size_of
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.options.hashi import HashiMaking, named_rules
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, HARD, MEDIUM
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import ASSIGNMENT
from puzzle_model.symmetry import fingerprint

MOST_CELLS = 2_500
LAYOUTS_COMPARED = 4
REDRAWS = 12  # for each link
STEERING_REDRAWS = 4  # fewer, as some sets of islands never lead to a given technique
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

    def goal(self, grade: str | None, technique: str | None) -> Goal:
        goal = goal_of(grade, technique, levels(self.rules))
        if goal.technique:
            requirements.check_rules(goal.technique, self.rules)
            if self.outline:
                requirements.check_shape(goal.technique, self.outline.board)
            else:
                requirements.check_size(goal.technique, self.rows, self.cols)
        return goal

    def fingerprint(self, puzzle: Hashi) -> int:
        return fingerprint(list(puzzle.clues().items()))

    def propose(self, goal: Goal, rng: Rng, grader: Grader[Hashi]) -> Bridges | None:
        self.tried += 1
        is_dense = 2 * self.tried <= self.tries
        # Most sets of islands are given up at once for a technique, so they must come cheap.
        compared = LAYOUTS_COMPARED if is_dense and not goal.technique else 1
        outline = self.outline or outlines.grown(
            self.rows,
            self.cols,
            self.rules,
            self.symmetry,
            rng,
            is_dense=is_dense,
            compared=compared,
        )
        if outline is None:
            return None
        drawing = RandomSolution(outline, rng)
        counts = drawing.first_counts(grader.poll)
        solution = drawing.solution(counts)
        if goal.technique is Technique.ISOLATION:
            starts = drawing.around_ones(counts)
            solution = next((s for s in starts if grader.trial(s, goal).detours == 0), None)
        # Only a setter's own islands may fall into separate groups.
        if solution is None or (drawing.most_groups > 1 and not self.outline):
            return None
        if goal.technique and goal.level < HARD:
            return _steered(drawing, solution, goal, grader)
        # What-ifs are slow to run out, so they wait until the puzzle is unique without them.
        solution = _settled(drawing, solution, min(goal.level, MEDIUM), grader)
        return solution and _hardened(drawing, solution, goal, grader)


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


def _steered(
    drawing: RandomSolution, solution: Bridges, goal: Goal, grader: Grader[Hashi]
) -> Bridges | None:
    """Redrawn until the goal's technique is needed and solves it."""
    links, best = list(range(len(solution.values))), grader.trial(solution, goal)
    idle = 0  # redraws since fewer links were left unsolved
    while best.detours or best.unsolved:
        idle += 1
        if idle > STEERING_REDRAWS * len(links):
            return None
        if candidate := drawing.redrawn(solution.values, drawing.rng.pick(best.unsolved or links)):
            trial = grader.trial(candidate, goal)
            if _distance(trial)[:2] < _distance(best)[:2]:
                idle = 0
            if _distance(trial) <= _distance(best):
                solution, best = candidate, trial
    return solution


def _distance(trial: Trial) -> tuple[bool, int, float, int]:
    """A need for the technique is rare, so once it is there it stays."""
    return trial.detours > 0, len(trial.unsolved), trial.detours, -trial.rounds


def _hardened(
    drawing: RandomSolution, solution: Bridges, goal: Goal, grader: Grader[Hashi]
) -> Bridges | None:
    """Redrawn wherever that adds effort and keeps it unique, until it needs this level."""
    level, later = goal.level, goal.later()
    links, top_level = list(range(len(solution.values))), min(level, HARD)
    best = grader.attempt(solution, top_level, without=later)
    for _ in range(REDRAWS * len(links)):
        if best.level == level:
            return solution
        candidate = drawing.redrawn(solution.values, drawing.rng.pick(best.crux or links))
        # The engine spots a second solution much sooner than what-ifs run out.
        if candidate is None or (top_level == HARD and not grader.is_unique(candidate)):
            continue
        attempt = grader.attempt(candidate, top_level, without=later)
        if level == EXPERT and attempt.unsolved:
            return candidate
        if not attempt.unsolved and _merit(attempt) >= _merit(best):
            solution, best = candidate, attempt
    return None


def _merit(attempt: Attempt) -> int:
    """The same for a wide range of efforts, within which the search may wander."""
    return min(attempt.effort, BEST_EFFORT, 3 * BEST_EFFORT - attempt.effort)
