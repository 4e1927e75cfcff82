"""Every finding, step, mark and case against all the solutions, under every rule set and board."""

from itertools import islice, product
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles import all_solutions, plain
from strategies import (
    HASHI_RULES,
    HIDATO_BOARDS,
    SEEDS,
    hashi_puzzles,
    hidato_puzzles,
    planted_hashi,
    planted_hidato,
)
from support import search_of, type_of

from hashi_hidato.deduction.base import MARKING, is_contradiction
from hashi_hidato.deduction.chains import Prover
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.deduction.techniques import Technique

MOST_SOLUTIONS = 200


def holding(solutions, moves):
    return [solution for solution in solutions if all(map(solution.satisfies, moves))]


def check_findings(position, solutions, random, rules):
    """Walks towards a solution, or astray. Whatever shows holds in the solutions that are left."""
    prover = Prover(position, lambda: None)
    while True:
        found = position.findings(MARKING)
        for finding in found:
            step = position.tell(finding)
            rules.add(step.rule)
            assert position.clause(finding)
            assert holding(solutions, [*finding.entries, *step.moves, *step.marks]) == solutions
        if is_contradiction(found):
            assert not solutions
            return
        # Suppositions come before the easy findings are used up, to make for varied positions.
        splits = position.splits()
        for split in splits:
            assert sum(len(holding(solutions, [entry])) for entry in split) == len(solutions)
        if found and (not splits or random.random() < 0.9):
            entry = random.choice(random.choice(found).entries)
        elif splits:
            entry = random.choice(random.choice(splits))
        else:
            return
        assert not (prover.follow([entry], 2).fails and holding(solutions, [entry]))
        solutions = holding(solutions, [entry])
        if not position.write(*entry):
            assert not solutions
            return


def check_step(puzzle, step, solutions, supposed=()):
    """No solution is left under a case, so each step of it must show in a fresh picture."""
    assert isinstance(step.rule, Technique) and (len(step.text.split()) <= 120 or not step.cases)
    assert holding(solutions, [*step.moves, *step.marks]) == solutions
    for case in step.cases:
        assert case.text in step.text
        assert not holding(solutions, [case.move])
        assert case.fault.text and case.fault.cells
        moves = [*supposed, *step.marks, case.move]
        for inner in case.steps:
            check_step(puzzle, inner, [], moves)
            if not inner.marks:
                assert shows(puzzle, moves, inner.moves)
            moves += [*inner.marks, *inner.moves]
        assert case.marks or shows(puzzle, moves, [])


def shows(puzzle, written, moves):
    """Whether a fresh look at the picture gives these moves; with none, a contradiction."""
    position = type_of(puzzle).position(puzzle)
    for slot, low, high in written:
        position.write(slot, low, high)
        position.write(slot, 0, high)
    found = position.findings(MARKING)
    seen = {entry[:2] for finding in found for entry in finding.entries}
    return all(move[:2] in seen for move in moves) if moves else is_contradiction(found)


def check_steps(puzzle, solutions, rules):
    progress = puzzle.blank_answer()
    while True:
        reasoner = Reasoner(
            type_of(puzzle).position(puzzle), solutions[0], lambda: None, progress.moves()
        )
        deduced = reasoner.deduce()
        if not deduced:
            return
        step = deduced[1]
        rules.add(step.rule)
        check_step(puzzle, step, solutions, progress.moves())
        progress = progress.after(step.moves)


@given(st.one_of(hashi_puzzles(), hidato_puzzles()), SEEDS.map(Random))
def test_on_small_boards_against_brute_force(puzzle, random):
    assume(not puzzle.blank_answer().faults(finished=False))
    solutions = list(search_of(puzzle).solutions())
    assert {plain(solution) for solution in solutions} == all_solutions(puzzle)
    check_findings(type_of(puzzle).position(puzzle), solutions, random, set())
    if solutions:
        check_steps(puzzle, solutions, set())


def larger_hashi(random, rules):
    islands = random.sample(list(product(range(6), range(6))), 22)
    puzzle = planted_hashi(random, 6, 6, islands, rules, density=0.4)
    return puzzle.with_clues(
        dict.fromkeys(random.sample(list(puzzle.clues()), random.randrange(2)))
    )


def larger_hidato(random, moves):
    clues = {"orthogonal": 4, "triangle": 2, "triangle-corners": 14}.get(moves, 8)
    return planted_hidato(random, 5, 6, moves, clues, random.randrange(3), random.choice((0, 4)))


@pytest.mark.once
def test_on_larger_boards_where_every_technique_comes_up(compiled):
    rules = set()
    makers = [(larger_hashi, each) for each in HASHI_RULES]
    makers += [(larger_hidato, each) for each in HIDATO_BOARDS * 3]
    for seed, (make, chosen) in enumerate(makers * 8):
        random = Random(seed)
        puzzle = make(random, chosen)
        solutions = list(islice(search_of(puzzle).solutions(), MOST_SOLUTIONS))
        if 0 < len(solutions) < MOST_SOLUTIONS:
            check_findings(type_of(puzzle).position(puzzle), solutions, random, rules)
            check_steps(puzzle, solutions, rules)
    assert rules == set(Technique) - {"search"}
