"""The techniques of a player, and their sentences."""

import re

import pytest

import hashi
import hidato


@pytest.mark.parametrize("grade", ["hard", "expert"])
@pytest.mark.parametrize(
    ("module", "size", "rules"),
    [
        (hashi, 9, {"rules": "classic"}),
        (hashi, 9, {"no_loops": True}),
        (hidato, 6, {}),
        (hidato, 6, {"moves": "hex"}),
    ],
)
def test_hints_finish_a_puzzle_that_needs_the_upper_levels(module, size, rules, grade):
    puzzle = module.generate(size, size, difficulty=grade, seed=4, **rules)
    progress, used = puzzle.blank_answer(), set()
    while step := module.hint(puzzle, progress):
        progress = progress.after(step.moves)
        used.add(step.rule)
    assert progress == module.solve(puzzle)
    assert {"hard": "what-if", "expert": "search"}[grade] in used


@pytest.mark.parametrize(
    ("module", "text", "rule", "sentence"),
    [
        (
            hashi,
            "# hashi: --rules classic\n4.3\n...\n3.2",
            "counting",
            "The 4 at row 1, column 1 has two neighbours, so it needs two bridges to each.",
        ),
        (
            hashi,
            "# hashi: --rules classic\n2.2\n...\n2.2",
            "isolation",
            "Two bridges to the 2 on its right would cut two islands off from the rest",
        ),
        (
            hidato,
            "2 3\n1 -- 3\n** ** --",
            "only place",
            "The 1 at row 1, column 1 has one empty neighbour, so 2 goes at row 1, column 2.",
        ),
    ],
)
def test_a_hint_is_a_players_sentence(module, text, rule, sentence):
    step = module.hint(text)
    assert step.rule == rule
    assert sentence in step.text


@pytest.mark.parametrize("seed", range(5))
def test_a_sentence_cites_the_written_numbers_around_its_own_gap(seed):
    puzzle = hidato.generate(6, 6, difficulty="hard", seed=seed)
    written = set(puzzle.clues().values())
    cited = 0
    for step in hidato.explain(puzzle).steps:
        if opening := re.match(r"The (\d+) must be ([^.]*)", step.text):
            number = int(opening[1])
            around = [max(n for n in written if n < number), min(n for n in written if n > number)]
            assert list(map(int, re.findall(r"the (\d+) at", opening[2]))) == around
            cited += 1
        written.add(step.moves[0][1])
    assert cited
