"""What-ifs, the reasons of `check` and forced moves, as frames and marks."""

import re
from xml.etree import ElementTree

import pytest
from pictures import picture_of
from support import EXAMPLES, run, saved, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.render import frames
from hashi_hidato.render.items import NO_BRIDGE, Marks
from hashi_hidato.render.renderer import Options
from hashi_hidato.tasks.check import check

CROSS = "2.3.2\n.....\n3...3\n.....\n2.3.2"
TIGHT_CROSS = "232\n3.3\n232"
CORNER = "# hashi: --rules classic\n2..2.2\n......\n......\n4..3.3\n......\n3.3..2"
CORNER_WRONG = '2  2 2\n"    |\n"    |\n4  3 3\n"     \n3-3--2'
SMALL = "3 4\n-- -- 6 --\n-- 4 -- 2\n-- -- -- --"
SMALL_WRONG = "-- -- 6 --\n-- 4 5 2\n-- -- -- --"


def judged(puzzle, text):
    kind = type_of(puzzle)
    return check(kind, puzzle, kind.read_answer(puzzle, text), Budget())[1]


def what_ifs(puzzle, module):
    """Each case of a walkthrough, with the board before it."""
    progress = puzzle.blank_answer()
    for step in module.explain(puzzle).steps:
        yield from ((progress, step, case) for case in step.cases)
        progress = progress.after(step.moves)


def test_only_the_failing_cell_is_at_fault():
    step = hidato.explain((EXAMPLES / "hidato_hard.txt").read_text()).steps[9]
    (case,) = step.cases
    assert case.marks
    assert list(case.fault.cells) == [(4, 2)]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_every_cell_at_fault_is_named_by_the_last_sentence(seed):
    puzzle = hidato.generate(7, 7, difficulty="expert", seed=seed)
    cases = [case for _, _, case in what_ifs(puzzle, hidato)]
    assert cases
    for case in cases:
        words = case.fault.text.rpartition("for that run. ")[2]
        for row, column in case.fault.cells:
            assert re.search(rf"row {row + 1}, columns? (\d+(, | and ))*{column + 1}\b", words)


@pytest.mark.once
@pytest.mark.parametrize("module", [hashi, hidato])
def test_the_numbers_on_the_board_are_those_of_the_list(module, monkeypatch):
    monkeypatch.setattr(frames, "MOST_LISTED", 2)
    rules = {"rules": "classic"} if module is hashi else {}
    puzzle = module.generate(9, 9, difficulty="expert", seed=2, **rules)
    counts = []
    for progress, step, case in what_ifs(puzzle, module):
        *early, last = frames.case_frames(puzzle, progress.values, step._replace(cases=[case]), "")
        for part, frame in enumerate([*early, last]):
            assert frame.marks.supposed == [case.move[0]]
            listed = [[*each.marks, *each.moves] for each in case.steps[2 * part : 2 * part + 2]]
            listed += [case.marks] * (frame is last and bool(case.marks))
            assert frame.html.count("<li>") == len(listed)
            assert (f'<ol start="{2 * part + 1}">' in frame.html) == bool(listed)
            drawn = {(slot, n) for slot, text in frame.marks.numbered for n in text.split(",")}
            told = enumerate(listed, 2 * part + 1)
            assert drawn == {(move[0], str(n)) for n, moves in told for move in moves}
            assert list(frame.marks.faults) == list(case.fault.cells) * (frame is last)
        markup = picture_of(progress, last.marks).markup
        assert markup.count("supposed-badge") == 1
        assert markup.count("numbered-badge") == len(last.marks.numbered)
        counts.append(len(early))
    assert max(counts) > 0


@pytest.mark.parametrize("text", [CROSS, TIGHT_CROSS])
@pytest.mark.parametrize("is_down", [True, False])
def test_no_bridge_is_marked_beside_and_beneath_a_bridge_that_crosses(text, is_down):
    puzzle = hashi.read(text)
    links = [k for k in range(puzzle.board.link_count) if puzzle.board.crossed_links(k)]
    marked, built = links[::-1] if is_down else links
    answer = puzzle.blank_answer().after([(built, 2, 2)])
    renderer = type_of(puzzle).renderer(puzzle)
    note = Marks(pencil=[(marked, NO_BRIDGE)])
    for marks in note, note._replace(supposed=[marked]), Marks(new_slots=[marked]):
        picture = ElementTree.fromstring(f"<g>{picture_of(answer, marks).markup}</g>")
        layers = [layer.get("class") for layer in picture]
        assert layers.index("crosses") < layers.index("bridges")
        assert "pencil" not in layers
    closed = Options([1, 2], [], {1}, set(), set(), has_level=False, print_size=14)
    assert next(renderer.ruled_out(marked, closed))[1].layer == "crosses"
    middle = renderer.centre((puzzle.rows // 2, puzzle.cols // 2))
    assert max(abs(a - b) for a, b in zip(renderer.note_point(marked), middle, strict=True)) >= 14


@pytest.mark.parametrize(
    ("module", "text", "wrong"), [(hashi, CORNER, CORNER_WRONG), (hidato, SMALL, SMALL_WRONG)]
)
def test_check_draws_where_a_mistake_leads(module, text, wrong, tmp_path):
    solution = module.solve(text)
    judgement = judged(module.read(text), wrong)
    assert len(judgement.refutations) == len(judgement.faults) > 0
    for refutation in judgement.refutations:
        assert not all(map(solution.satisfies, refutation.supposed))
        assert not any(refutation.values[slot] for slot, _, _ in refutation.supposed)
        assert all(map(solution.satisfies, solution.puzzle.answer(refutation.values).moves()))
    files = saved(tmp_path, "puzzle.txt", text), saved(tmp_path, "answer.txt", wrong)
    for form in "svg", "html":
        drawn = run(module.__name__, "check", *files, "--format", form).stdout
        assert 'class="supposed"' in drawn
        assert ("numbered-badge" in drawn) == any(each.steps for each in judgement.refutations)
        assert ('id="next"' in drawn) == (form == "html")


def test_another_mistake_is_rubbed_out_while_one_is_followed():
    puzzle = hidato.read(SMALL)
    (refutation,) = judged(puzzle, SMALL_WRONG).refutations
    answer = puzzle.blank_answer().after([*refutation.supposed, (0, 12, 12)])
    (frame,) = frames.mistake_frames(answer, [refutation])
    assert 0 in frame.marks.hidden()
    assert ">12<" not in picture_of(answer, frame.marks).markup


@pytest.mark.parametrize("form", ["svg", "html"])
def test_the_forced_moves_of_an_impossible_puzzle_are_numbered(form):
    text = "# hashi: --rules classic\n4.3.1\n.....\n2...2"
    steps = hashi.explain(text).refutation.steps
    drawn = run("hashi", "explain", "--format", form, stdin=text).stdout
    assert drawn.count("numbered-badge") > len(steps) > 0  # and one in the key
    assert steps[0].brief[1:20] in drawn
