"""Makes a Hidato: lay a random path, then take clues away until it is hard enough."""

from collections.abc import Iterable
from itertools import chain

from hashi_hidato.deduction.hidato.techniques import LEVELS
from hashi_hidato.deduction.practice import Goal
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.generators.base import Grader, Group
from hashi_hidato.generators.goal import goal_of, refuse_if_small
from hashi_hidato.generators.hidato import outlines
from hashi_hidato.generators.hidato.holes import carved, heights
from hashi_hidato.generators.hidato.random_solution import random_path
from hashi_hidato.generators.hidato.symmetry import either_way_fingerprint, partners
from hashi_hidato.generators.options import size_of
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.options.hidato import HidatoMaking, moves_to_make
from puzzle_model.advice import Mention, Message
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, HARD, MEDIUM
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, HOLE

MOST_HOLES = 0.5
MOST_CUTS = 6  # holes that are cut to give a full board a path
STEPS_PER_LINK = 5  # at first; the links that turn out needless are dropped
SWEEPS = 2
FEWEST_CELLS = {  # measured; see docs/generating.md
    Technique.ONLY_PLACE: 8,
    Technique.ONLY_NUMBER: 6,
    Technique.DEAD_END: 6,
    Technique.ONLY_ROUTE: 8,
    Technique.SUBSET: 9,
    Technique.ONLY_RUN: 9,
    Technique.CUT_CELL: 9,
    Technique.POCKET: 15,
    Technique.WHAT_IF: 9,
}
SMALL = 80  # cells; on such a board sweeps save no time, and less often lead to a hard puzzle
ENOUGH_EFFORT = 100  # a few what-ifs; a hard puzzle needs no more


class HidatoGenerator:
    def __init__(
        self, rows: int | None, cols: int | None, shape: Hidato | None, options: HidatoMaking
    ) -> None:
        holes, symmetry = options.get("holes"), options.get("symmetry")
        if holes is not None and shape is not None:
            raise PuzzleError(Message(Mention("holes"), " does not go with ", Mention("shape")))
        if not 0 <= (holes or 0) <= MOST_HOLES:
            cause = f" takes a fraction from 0 to {MOST_HOLES}"
            raise PuzzleError(Message(Mention("holes"), cause))
        if shape is None:
            full = outlines.full(*size_of(rows, cols, None), moves_to_make(options))
            self.outline = outlines.made_symmetric(full, symmetry)
        else:
            size_of(rows, shape.cols if shape.lengths else cols, shape)
            self.outline = outlines.like(shape, symmetry)
        self.symmetry, self.image = symmetry, partners(self.outline, symmetry) or {}
        self.most_cuts, self.has_links = 0 if shape else MOST_CUTS, options.get("links")
        self.hole_count = round((holes or 0) * self.outline.board.size)
        self.tries = 12 + 4_000 // sum(map(len, self.outline.typed_rows()))
        self.tried = self.pathless = 0

    def goal(self, grade: str | None, technique: str | None) -> Goal:
        goal, board = goal_of(grade, technique, LEVELS), self.outline.board
        if goal.technique:
            refuse_if_small(goal.technique, board.size, FEWEST_CELLS)
            if min(board.rows, board.cols) == 1 and board.tiling.reach == 1:
                raise PuzzleError("in a single line of cells, no one technique is needed")
        return goal

    def fingerprint(self, puzzle: Hidato) -> int:
        return either_way_fingerprint(puzzle)

    def propose(self, goal: Goal, rng: Rng, grader: Grader[Hidato]) -> Numbering | None:
        level, later = goal.level, goal.later()
        has_links = self.has_links or goal.technique is Technique.LINK
        self.tried += 1
        path = self._random_path(rng, grader)
        if path is None:
            self.pathless += 1
            return None
        solution = Numbering(path.puzzle.with_cells(path.values), path.values)
        if has_links:
            solution = _linked(solution, rng)
        values, kept = solution.values, {HOLE, 1, solution.puzzle.board.size}
        pairs = [(cell, other) for cell, other in self.image.items() if cell <= other]
        order = rng.shuffled([a for a, b in pairs if kept.isdisjoint((values[a], values[b]))])
        groups = [tuple((c, values[c], values[c]) for c in (a, self.image[a])) for a in order]
        if goal.technique and level == MEDIUM:
            swept = _along_path(groups, rng.below(solution.puzzle.board.size))
        else:
            swept = _in_sweeps(groups, solution.puzzle)
        needed = set(grader.needed(_without(solution, groups), swept, min(level, MEDIUM), later))
        solution = _without(solution, set(groups) - needed)
        if level > MEDIUM:
            solution = _hardened(solution, [g for g in groups if g in needed], level, grader)
        if has_links:
            solution = _with_needed_links(solution, goal, grader)
        attempt = grader.attempt(solution, min(level, HARD))
        reached = EXPERT if attempt.unsolved else attempt.level
        return solution if reached == level and BLANK in solution.puzzle.cells else None

    def _random_path(self, rng: Rng, grader: Grader[Hidato]) -> Numbering | None:
        """A full board. Where the outline has no path, as often on triangles, it gets holes."""
        outline, count = self.outline, self.hole_count
        if count and 3 * self.pathless < self.tries:
            return random_path(self._carved(count, rng), rng)
        if count and self.symmetry:
            outline = self._carved(count - rng.below(min(count, MOST_CUTS)), rng)
        elif self.most_cuts and 2 * self.tried > self.tries:
            outline = outlines.loosened(outline, self.image, rng)
        for _ in range(1 + self.most_cuts):
            grader.poll()
            # No motif had a path, so the holes come from the ends of one; but not in pairs.
            lacking = max(0, count - self.outline.board.size + outline.board.size)
            if (lacking < 2 or not self.symmetry) and (
                path := random_path(outline, rng, 0 if self.symmetry else lacking)
            ):
                return path
            if outline.board.size <= outlines.FEWEST_CELLS:
                break
            outline = outlines.without_worst_cell(outline, self.image, rng)
        return None

    def _carved(self, count: int, rng: Rng) -> Hidato:
        height = heights(self.outline, count, self.symmetry, rng)
        return carved(self.outline, count, height, self.image)


def _without(solution: Numbering, groups: Iterable[Group]) -> Numbering:
    cells = list(solution.puzzle.cells)
    for cell, _, _ in chain(*groups):
        cells[cell] = BLANK
    return Numbering(solution.puzzle.with_cells(cells), solution.values)


def _in_sweeps(groups: list[Group], puzzle: Hidato) -> list[Group]:
    """A share of them at a time, each across the board in Z-order: by quarters, and so on down.

    Deduction is then stuck in just one part of the board at once. A single sweep would leave more
    clues where it ends than where it starts.
    """
    if puzzle.board.size <= SMALL:
        return groups

    def z_order(group: Group) -> int:
        row, column = puzzle.board.spot(group[0][0])
        return 2 * int(f"{row:b}", 4) + int(f"{column:b}", 4)  # their bits, interleaved

    return [group for k in range(SWEEPS) for group in sorted(groups[k::SWEEPS], key=z_order)]


def _along_path(groups: list[Group], start: int) -> list[Group]:
    """From one number up. That leaves the long gaps that the medium techniques are about."""
    return sorted(groups, key=lambda group: (group[0][1] < start, group[0][1]))


def _hardened(
    solution: Numbering, groups: list[Group], level: int, grader: Grader[Hidato]
) -> Numbering:
    """The puzzle could be solved before, so it still can if a clue that goes can be deduced."""
    for group in groups:
        thinner = _without(solution, [group])
        # A second solution is nearly always close by, and found sooner than deduction fails.
        if grader.has_rival_within(thinner, _around(thinner, group[0][0])):
            continue
        attempt = grader.attempt(thinner, HARD, group)
        if attempt.unsolved and level == EXPERT and grader.is_unique(thinner):
            return thinner
        if not attempt.unsolved:
            solution = thinner
            if level == attempt.level == HARD and attempt.effort >= ENOUGH_EFFORT:
                break
    return solution


def _around(solution: Numbering, cell: int) -> set[int]:
    """The cells of the gap that an empty cell is in, and their neighbours."""
    puzzle, values = solution.puzzle, solution.values
    low = max(clue for clue in puzzle.cells if clue < values[cell])
    high = min(clue for clue in puzzle.cells if clue > values[cell])
    gap = [other for other, number in enumerate(values) if low < number < high]
    return {*gap, *(other for each in gap for other in puzzle.board.neighbours(each))}


def _linked(solution: Numbering, rng: Rng) -> Numbering:
    values = solution.values
    path = sorted((cell for cell, n in enumerate(values) if n > 0), key=values.__getitem__)
    steps = rng.shuffled(list(range(len(path) - 1)))[: 1 + len(path) // STEPS_PER_LINK]
    return Numbering(solution.puzzle.with_links((path[k], path[k + 1]) for k in steps), values)


def _with_needed_links(solution: Numbering, goal: Goal, grader: Grader[Hidato]) -> Numbering:
    """Without the links that the grade can spare, but for the last."""
    cells, level = solution.puzzle.cells, goal.level
    # A link beside a clue gives a number away, so those go first.
    for link in sorted(
        solution.puzzle.links, key=lambda link: [cells[c] for c in link].count(BLANK)
    ):
        others = [other for other in solution.puzzle.links if other != link]
        thinner = Numbering(solution.puzzle.with_links(others), solution.values)
        if not others or (level > MEDIUM and not grader.is_unique(thinner)):
            continue
        if level == EXPERT or not grader.attempt(thinner, level, without=goal.later()).unsolved:
            solution = thinner
    return solution
