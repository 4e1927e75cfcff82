"""check, hint and explain against brute force, under every rule set."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles import all_solutions, plain
from strategies import hashi_puzzles, hidato_puzzles

import hashi
import hidato

PUZZLES = st.one_of(hashi_puzzles(), hidato_puzzles())
MODULES = {"Hashi": hashi, "Hidato": hidato}


def answers(puzzle):
    """Every solution, after brute force has confirmed that none is missing."""
    found = list(MODULES[puzzle.title].solutions(puzzle))
    assert {plain(answer) for answer in found} == all_solutions(puzzle)
    return found


def holding(solutions, moves):
    return [solution for solution in solutions if all(map(solution.satisfies, moves))]


@given(PUZZLES)
def test_explain_agrees_with_brute_force(puzzle):
    solutions = answers(puzzle)
    explanation = MODULES[puzzle.title].explain(puzzle)
    assert explanation.status == ["unsolvable", "unique", "multiple"][min(len(solutions), 2)]
    columns = enumerate(zip(*(solution.values for solution in solutions), strict=True))
    differing = [puzzle.slot_cells(slot) for slot, values in columns if len(set(values)) > 1]
    assert list(explanation.open) == differing
    if len(solutions) == 1:
        moves = [move for step in explanation.steps for move in step.moves]
        assert holding(solutions, moves)
        assert puzzle.blank_answer().after(moves) == solutions[0]


@pytest.mark.once
@given(PUZZLES)
def test_repairs_are_exactly_the_changes_that_work(puzzle):
    assume(not all_solutions(puzzle))
    highest = 16 if puzzle.title == "Hashi" else puzzle.board.size
    counts = {
        (cell, value): len(all_solutions(puzzle.with_clues({cell: value})))
        for cell in puzzle.clues()
        for value in range(1, highest + 1)
    }
    repairs = MODULES[puzzle.title].explain(puzzle).repairs
    assert sorted(repairs) == sorted((*change, n == 1) for change, n in counts.items() if n)
    assert [repair.unique for repair in repairs] == sorted(
        (r.unique for r in repairs), reverse=True
    )


@given(PUZZLES)
def test_hints_hold_everywhere_and_stop_only_when_nothing_is_forced(puzzle):
    solutions = answers(puzzle)
    assume(solutions)
    progress = puzzle.blank_answer()
    while step := MODULES[puzzle.title].hint(puzzle, str(progress)):
        assert holding(solutions, step.moves) == solutions
        assert progress.after(step.moves[:1]) != progress
        progress = progress.after(step.moves[:1])
    columns = zip(*(solution.values for solution in solutions), strict=True)
    if puzzle.title == "Hashi":
        assert progress.values == [min(values) for values in columns]
    else:
        assert progress.values == [values[0] * (len(set(values)) == 1) for values in columns]


@given(PUZZLES, st.randoms())
def test_check_judges_any_mixture_of_solutions(puzzle, random):
    solutions = answers(puzzle)
    assume(solutions)
    offered = [move for _ in range(2) for move in random.choice(solutions).moves()]
    answer = puzzle.blank_answer().after([move for move in offered if random.random() < 0.7])
    # A picture cannot show two bridges in one cell.
    assume(not any("cross" in fault.text for fault in answer.faults()))
    judgement = MODULES[puzzle.title].check(puzzle, answer)
    completions = holding(solutions, answer.moves())
    expected = "right" if answer in solutions else "unfinished" if completions else "wrong"
    assert judgement.status == expected
    assert bool(judgement.faults) == (expected == "wrong")


def test_check_names_the_few_moves_that_cannot_stand_together():
    puzzle = hidato.read("2 3\n-- -- --\n-- -- --")
    assert hidato.check(puzzle, "1 -- --\n-- -- --").status == "unfinished"
    assert hidato.check(puzzle, "-- -- 3\n-- -- --").status == "unfinished"
    (fault,) = hidato.check(puzzle, "-- 1 --\n-- 2 --").faults
    assert sorted(fault.cells) == [(0, 1), (1, 1)]
    assert "together" in fault.text


@pytest.mark.parametrize(
    ("puzzle", "answer", "words"),
    [
        ("1.1", "1=1", "The 1 at row 1, column 1 has two bridges."),
        ("# hashi: --rules classic\n3.3", "3E3", "but the limit is 2"),
        (".1.\n1.1\n.1.", " 1 \n1-1\n 1 ", "No solution"),
        ("# hashi: --no-loops\n2.2\n...\n2.2", "2-2\n| |\n2-2", "closes a loop"),
        ("# hashi: --connected\n2.2\n...\n2.2", "2=2\n   \n2=2", "cut off from the rest"),
    ],
)
def test_check_names_the_broken_rule(puzzle, answer, words):
    judgement = hashi.check(puzzle, answer)
    assert judgement.status == "wrong"
    assert words.lower() in judgement.faults[0].text.lower()


def test_a_hint_points_out_a_mistake_first():
    with pytest.raises(hashi.PuzzleError, match="has two bridges"):
        hashi.hint("1.1", "1=1")


def test_a_step_spells_out_its_move():
    step = hashi.hint("2.2")
    assert (step.link, step.min, step.max) == ([0, 0, 0, 2], 2, 2)
    step = hidato.hint("1 2\n1 --")
    assert (step.cell, step.value) == ([0, 1], 2)


def test_a_lower_bound_is_called_one():
    puzzle = hashi.read("3.4\n...\n..1")
    assert puzzle.move_words((0, 1, 3)).startswith("at least one bridge between")
    assert puzzle.move_words((0, 3, 3)).startswith("three bridges between")


@pytest.mark.once
def test_a_repair_is_found_on_a_board_too_empty_to_survey(compiled):
    side = 46
    snake = [
        row * side + (side - column if row % 2 else column + 1)
        for row in range(side)
        for column in range(side)
    ]
    cells = [9999 if n == 2035 else n if n > 42 * side else "--" for n in snake]
    repairs = hidato.explain(" ".join(map(str, [side, side, *cells]))).repairs
    assert [repair.value for repair in repairs] == [2035]


@pytest.mark.parametrize(
    ("module", "puzzle", "answer", "why"),
    [
        (
            hidato,
            "3 4\n-- -- 6 --\n-- 4 -- 2\n-- -- -- --",
            "-- -- 6 --\n-- 4 5 2\n-- -- -- --",
            "forced: 3 must take row 3, column 3. There is no route for 7–12",
        ),
        (
            hashi,
            "# hashi: --rules classic\n2..2.2\n......\n......\n4..3.3\n......\n3.3..2",
            '2  2 2\n"    |\n"    |\n4  3 3\n"     \n3-3--2',
            "The 3 at row 6, column 3 needs",
        ),
    ],
)
def test_check_says_where_a_wrong_move_leads(module, puzzle, answer, why):
    fault = module.check(puzzle, answer).faults[0]
    assert fault.text.startswith("No solution has")
    assert why in fault.text
