"""mypy, as `make lint` runs it, refuses a Hashi's puzzle, answer or domains in a Hidato's part."""

import re
import sys

import pytest
from support import ROOT, capture

PREAMBLE = """\
from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO, HidatoInstance
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import Reports, Report
from hashi_hidato.deduction.practice import Goal
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.play.hidato import HidatoAdapter
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.check import judge
from hashi_hidato.tasks.explain import explain
from hashi_hidato.tasks.generate import generate
from hashi_hidato.tasks.grader import SearchGrader
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Answer, P
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hidato.puzzle import Hidato

def calls(
    hashi: Hashi, bridges: Bridges, hidato: Hidato, budget: Budget,
    kind: PuzzleType[P], puzzle: P, answer: Answer[P], job: Job[P],
) -> None:
    Portfolio(kind, puzzle, budget).start_from(answer)
    Portfolio(HIDATO, hidato, budget).start_from(hidato.blank_answer())
"""
WRONG = [
    "HIDATO.instance(hashi)",
    "HidatoInstance(hidato, hashi.domains())",
    "HidatoEncoding(hidato, HASHI.instance(hashi).domains)",
    "HIDATO.instance(hidato).encode().literals(bridges)",
    "HIDATO.editor(hidato).changes(bridges)",
    "HIDATO.editor(hidato).start(None, Rng(''), SearchGrader(HASHI, budget))",
    "HidatoAdapter().progress_text(bridges, '')",
    "Portfolio(HIDATO, hashi, budget)",
    "Pipeline(HIDATO.instance(hidato).encode(), budget).start_from(bridges)",
    "Solving(HIDATO, hidato, budget).other_than(bridges)",
    "explain(HIDATO, hashi, budget)",
    "judge(HIDATO, bridges, (), budget)",
    "generate(HIDATO, HASHI.generator(3, 3, None, {}), Goal(0), 1, budget)",
    # The same inside a task, which is written once for any puzzle.
    "HIDATO.position(puzzle)",
    "kind.position(hashi)",
    "kind.renderer(answer)",
    "kind.editor(puzzle).changes(puzzle)",
    "Portfolio(kind, puzzle, budget).start_from(bridges)",
    "Portfolio(kind, answer, budget)",
    "explain(job.puzzle_type, hashi, job.budget)",
    # A puzzle never changes.
    "hidato.moves = 'hex'",
    "puzzle.name = 'Monday'",
    "hidato.cells[0] = 1",
]


@pytest.mark.once
def test_mypy_refuses_each_wrong_call_and_nothing_else(tmp_path):
    path = tmp_path / "calls.py"
    path.write_text(PREAMBLE + "".join(f"    {call}\n" for call in WRONG))
    report = capture([sys.executable, "-m", "mypy", path], cwd=ROOT).stdout
    lines = path.read_text().splitlines()
    refused = {lines[int(n) - 1].strip() for n in re.findall(r"calls.py:(\d+): error", report)}
    assert refused == set(WRONG)
