"""`--timeout` ends every stage. Each stage in turn is made endless, so speed plays no part."""

import pytest
from support import EXAMPLES, run

from hashi_hidato.cli.hashi import PROGRAM
from hashi_hidato.cli.main import _main

PUZZLE = str(EXAMPLES / "hashi_tiny.txt")
RENDER = "hashi_hidato.render"


def endless(*_, **__):
    while True:
        pass


@pytest.mark.once
@pytest.mark.parametrize(
    ("words", "stage"),
    [
        (["solve"], "hashi_hidato.catalog.hashi.HashiType.parts"),
        (["solve"], "hashi_hidato.catalog.hashi.HashiType.read"),
        (["solve"], "puzzle_model.hashi.puzzle.drawn"),
        (["solve", "--format", "json"], "puzzle_model.hashi.puzzle.Bridges.json"),
        (["solve", "--count", "--format", "svg"], f"{RENDER}.renderer.Renderer.picture"),
        (["solve", "--emit-cnf"], "hashi_hidato.formula.complete.write_dimacs"),
        (["hint", "--format", "svg"], f"{RENDER}.figures.sheet"),
        (["hint", "--format", "html"], f"{RENDER}.figures.report"),
        (["explain", "--format", "html"], f"{RENDER}.walkthrough.walkthrough"),
        (["convert", "--format", "html"], f"{RENDER}.booklet.booklet"),
        (["minimise", "--format", "html"], f"{RENDER}.booklet.booklet"),
    ],
)
def test_a_stage_that_never_polls_is_given_up(words, stage, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(stage, endless)
    older = tmp_path / "older"
    older.write_text("kept")
    assert _main(PROGRAM, [*words, PUZZLE, "--timeout", "0.2", "-o", str(older)]) == 3
    assert "gave up at the time limit of 0.2 s" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@pytest.mark.once
def test_winding_up_after_the_limit_ends_too(monkeypatch):
    monkeypatch.setattr("hashi_hidato.tasks.solve.Solving.other_than", endless)
    monkeypatch.setattr(f"{RENDER}.renderer.Renderer.picture", endless)
    assert _main(PROGRAM, [PUZZLE, "--unique", "--format", "svg", "--timeout", "0.2"]) == 3


@pytest.mark.once
def test_a_formula_that_was_cut_short_cannot_be_solved(monkeypatch, capsys):
    def first_clauses(self, write, *_):
        for line in ["p cnf 1 5001\n", *["1 0\n"] * 5000]:
            write(line)
        endless()

    monkeypatch.setattr("hashi_hidato.formula.complete.Complete.dump", first_clauses)
    assert _main(PROGRAM, [PUZZLE, "--emit-cnf", "--timeout", "0.2"]) == 3
    assert run("sat", stdin=capsys.readouterr().out).returncode == 2
