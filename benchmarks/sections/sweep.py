"""A sample of every subcommand on every kind of board, to find the next cliff."""

import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import hashi
import hidato
from benchmarks import boards, processes, report
from benchmarks.commands import GAVE_UP, GRACE
from benchmarks.releases import COMPILED, INTERPRETED
from benchmarks.report import duration
from benchmarks.settings import Settings
from puzzle_model.hidato.rules import TILINGS

LIMIT = 2  # seconds
SHOWN = 15  # cases for each back end
TASKS = (
    *("solve", "solve --unique", "solve --count --limit 1000", "check", "hint", "explain"),
    *("generate", "make-unique", "minimise", "convert --format svg"),
)
BOARDS = (
    *(("hidato", f"--moves {moves}") for moves in TILINGS),
    *(("hashi", f"--rules {rules}") for rules in ("assignment", "classic", "classic --no-loops")),
)
SIDES = (5, 7, 9, 11, 15, 21, 30)
SHARES = (0, 0.05, 0.1, 0.2, 0.35, 0.6, 0.9)  # of the cells or islands, that have a clue
VERDICTS = (0, 1, 2, GAVE_UP, 4)  # exit codes; `minimise` refuses most of these boards with 2


class Point(NamedTuple):
    backend: str
    task: str
    board: tuple[str, str]
    side: int
    share: float
    has_typo: bool  # which mostly leaves no solution, unless the clues are few


def run(settings: Settings) -> None:
    report.heading("Sweep")
    every = list(_points())
    count = min(len(every), len(settings.seeds(settings.points)))
    points = Random(settings.first_seed).sample(every, count)
    report.paragraph(
        f"CPU time of the whole process on {count} of {len(every):,} cases, with a limit of "
        f"{LIMIT} s. Of those that reach it, the smallest boards come first."
    )
    for backend, name in (COMPILED, "compiled"), (INTERPRETED, "interpreted"):
        times = {p: _seconds(p, settings.first_seed) for p in points if p.backend == backend}
        slowest = sorted(times, key=lambda point: (-times[point], point.side))[:SHOWN]
        stopped = sum(seconds >= LIMIT for seconds in times.values())
        header = f"{name}: {stopped} of {len(times)} stopped", "side", "clues", "typo", "CPU time"
        report.table(header, (_row(point, times[point]) for point in slowest))


def _points() -> Iterator[Point]:
    for values in product((COMPILED, INTERPRETED), TASKS, BOARDS, SIDES, SHARES, (False, True)):
        point = Point(*values)
        if point.board[1].endswith("centred"):  # a hexagon has an odd number of rows
            point = point._replace(side=point.side - 1 + point.side % 2)
        if point.task != "generate" or not (point.share or point.has_typo):
            yield point


def _row(point: Point, seconds: float) -> list[object]:
    program, flags = point.board
    typo, time = "yes" if point.has_typo else "no", duration(seconds)
    command = f"`{program} {point.task} {flags}`"
    return [command, point.side, f"{point.share:.0%}", typo, time if seconds < LIMIT else "stopped"]


def _seconds(point: Point, seed: int) -> float:
    program, flags = point.board
    command = ["env", f"HASHI_HIDATO_BACKEND={point.backend}", sys.executable, f"{program}.py"]
    command += [*point.task.split(), *flags.split()]
    if not point.task.startswith("convert"):
        command += ["--timeout", str(LIMIT)]
    with tempfile.TemporaryDirectory() as folder:
        if point.task == "generate":
            command += [str(point.side), "--seed", str(seed)]
        else:
            puzzle, path = _puzzle(point, seed), Path(folder, "puzzle")
            path.write_text(f"{puzzle}\n", encoding="utf-8")
            command.append(str(path))
            if point.task == "check":
                path = Path(folder, "answer")
                path.write_text(f"{puzzle.blank_answer()}\n", encoding="utf-8")
                command.append(str(path))
        done = processes.run(command, codes=VERDICTS, limit=LIMIT + GRACE)
    return LIMIT if done.code in (GAVE_UP, None) else min(done.cpu, LIMIT)


def _puzzle(point: Point, seed: int) -> Any:
    full, random = _with_every_clue(point.board, point.side, seed), Random(seed)
    clues = full.clues()
    cells = random.sample(sorted(clues), len(clues))
    kept = round(point.share * len(cells))
    puzzle = full.with_clues(dict.fromkeys(cells[kept:]))
    if point.has_typo and kept:
        others = [n for n in puzzle.clue_options(cells[0]) if n != clues[cells[0]]]
        puzzle = puzzle.with_clues({cells[0]: random.choice(others or [clues[cells[0]] + 1])})
    return puzzle


@cache
def _with_every_clue(board: tuple[str, str], side: int, seed: int) -> Any:
    program, flags = board
    if program == "hidato":
        made = hidato.generate(side, side, moves=flags.split()[1], difficulty="easy", seed=seed)
        solution: Any = hidato.solve(made)
        return made.with_cells(solution.values)
    if "assignment" in flags:
        return hashi.read(boards.scattered_hashi(side, seed), rules="assignment")
    if "--no-loops" in flags:
        return hashi.read(boards.tree_hashi(side, seed), rules="classic", no_loops=True)
    return hashi.read(boards.published_hashi(side, seed), rules="classic")
