"""The clauses themselves. The solution sets would not show the loss of one that others imply."""

from itertools import combinations, product
from random import Random
from unittest.mock import patch
from zlib import crc32

import pytest
from oracles import all_solutions, group_count, islands_of, neighbours_of, plain
from strategies import HASHI_RULES, HIDATO_MOVES, planted_hashi, planted_hidato
from support import type_of
from test_encoders import dumped

import hashi
import hidato
from encoders.hashi import forest
from encoders.hidato.edges import EdgeEncoding
from hashi_hidato.budget import Budget
from hashi_hidato.pipeline import Pipeline
from puzzle_model.hashi.rules import Rules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from sat.constants import FAILS, HOLDS, OPEN, TRUE
from sat.sink import Sink


class Recorder(Sink):
    def __init__(self):
        super().__init__()
        self.clauses, self.groups = [], []

    def accept_clause(self):
        self.clauses.append(sorted(self.pending_literals()))

    def accept_at_most_one(self):
        self.groups.append(sorted(self.pending_literals()))


def encoding_of(puzzle, given=()):
    return type_of(puzzle).instance(puzzle, given).encode()


def snapshot(size, literals):
    states = {abs(literal): HOLDS if literal > 0 else FAILS for literal in literals}
    return bytes(states.get(variable, OPEN) for variable in range(size + 1))


def nine_islands(rules):
    return planted_hashi(Random(1), 5, 5, list(product((0, 2, 4), repeat=2)), rules)


@pytest.mark.parametrize("is_plain", [True, False])
@pytest.mark.parametrize("clues", [0, 2, 4])
@pytest.mark.parametrize("moves", HIDATO_MOVES)
def test_a_hidato_has_the_clauses_of_its_rules_and_no_others(moves, clues, is_plain):
    puzzle = planted_hidato(Random(clues), 3, 4, moves, clues, holes=1, links=2)
    encoding, recorder = encoding_of(puzzle), Recorder()
    (encoding if is_plain else encoding.easiest()).write(recorder)
    at = {}
    for variable in range(1, encoding.size + 1):
        values = encoding.decode(snapshot(encoding.size, [variable])).values
        (place,) = set(enumerate(values)) - set(enumerate(puzzle.cells))
        at[place] = variable
    near = {
        4 * row + column: {4 * r + c for r, c in others}
        for (row, column), others in neighbours_of(puzzle).items()
    }
    groups = [
        [variable for place, variable in at.items() if place[side] == value]
        for side in (0, 1)
        for value in {place[side] for place in at}
    ]
    clauses = groups.copy()
    for ((cell, number), variable), step in product(at.items(), (1, -1)):
        places = {other for other, n in at if n == number + step}
        if places and (is_plain or places - near[cell]):
            clauses.append([-variable, *(at[each, number + step] for each in places & near[cell])])
    at |= {(cell, clue): TRUE for cell, clue in enumerate(puzzle.cells) if clue > 0}
    for ((cell, number), variable), link in product(at.items(), puzzle.links):
        if cell in link:
            beside = [at.get((sum(link) - cell, number + step), -TRUE) for step in (1, -1)]
            if TRUE not in beside:
                clauses.append([each for each in (-variable, *beside) if each != -TRUE])
    assert sorted(recorder.groups) == sorted(groups)
    assert sorted(recorder.clauses) == sorted(map(sorted, clauses))


def fingerprint(puzzle):
    variables, clauses = dumped(encoding_of(puzzle).write_in_full)
    return variables, len(clauses), crc32(str(clauses).encode())


def test_a_dump_keeps_its_clauses_and_its_numbering():
    """Stored models and proofs rely on both. Change these figures only on purpose."""
    islands = nine_islands(Rules(3, True, True))
    with patch.object(forest, "ELIMINATE_UP_TO", 9):
        assert fingerprint(islands) == (82, 210, 3877732904)
    with patch.object(forest, "ELIMINATE_UP_TO", 8):
        assert fingerprint(islands) == (156, 435, 3608101147)
    assert fingerprint(planted_hidato(Random(1), 4, 4, "king", 3, links=2)) == (207, 720, 104769436)
    assert fingerprint(planted_hidato(Random(1), 4, 4, "orthogonal", 2)) == (86, 381, 1334360632)


def test_at_most_one_is_pairwise_up_to_six_and_then_a_table():
    def spelled_out(size):
        def encode(sink):
            sink.new_variables(size, None)
            sink.at_most_one(list(range(1, size + 1)))

        return dumped(encode)

    assert spelled_out(6) == (6, [[-a, -b] for a, b in combinations(range(1, 7), 2)])
    for size, width in (9, 3), (10, 4):
        rows, columns = range(size + 1, size + 4), range(size + 4, size + 4 + width)
        spots = enumerate(product(rows, columns), 1)
        table = [[-v, line] for v, spot in spots for line in spot if v <= size]
        pairs = [[-a, -b] for lines in (rows, columns) for a, b in combinations(lines, 2)]
        assert spelled_out(size) == (columns[-1], table + pairs)


def test_a_hashi_variable_says_how_many_bridges_a_link_has_at_least():
    encoding = encoding_of(hashi.read("?.?.?", max_bridges=3), [(1, 1, 3)])
    links = [encoding.puzzle.board.link_words(link) for link in (0, 1)]
    assert [encoding.words(literal) for literal in (1, -1, 3, 4, -5)] == [
        f"at least one bridge {links[0]}",
        f"no bridge {links[0]}",
        f"at least three bridges {links[0]}",
        f"at least two bridges {links[1]}",
        f"fewer than three bridges {links[1]}",
    ]


@pytest.mark.parametrize("counts", list(product((0, 1, 2, 3), (1, 2, 3))))
def test_the_literals_of_a_hashi_answer_are_its_model(counts):
    puzzle = hashi.read("?.?.?", max_bridges=3)
    holds = [counts[0] >= k for k in (1, 2, 3)] + [counts[1] >= k for k in (2, 3)]
    literals = encoding_of(puzzle, [(1, 1, 3)]).literals(puzzle.answer(list(counts)))
    assert literals == [v if each else -v for v, each in enumerate(holds, 1)]


def test_what_the_engine_proved_narrows_the_domains_of_a_hashi():
    puzzle = hashi.read("?.?.?", max_bridges=3)
    domains = (
        type_of(puzzle).instance(puzzle, [(1, 1, 3)]).narrowed(snapshot(5, [1, -3, 4])).domains
    )
    assert [domains.bounds(link) for link in (0, 1)] == [(1, 2), (2, 3)]


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 1), (1, 1), (1, 2), (2, 3), (0, 3)])
def test_excluding_a_range_of_counts_leaves_the_others(low, high):
    pipeline = Pipeline(encoding_of(hashi.read("?.?", max_bridges=3)), Budget())
    pipeline.exclude([(0, low, high)])
    counts = sorted(solution.values[0] for solution in pipeline.solutions())
    assert counts == [count for count in range(4) if not low <= count <= high]


@pytest.mark.parametrize("rules", [each for each in HASHI_RULES[:4] if any(each[1:])], ids=str)
def test_each_loop_and_each_group_gets_a_cut_that_all_solutions_satisfy(rules):
    puzzle = hashi.read("?.?.?.?\n.......\n?.?.?.?", **rules._asdict())
    encoding = encoding_of(puzzle)
    answers = [puzzle.answer(list(counts)) for counts in product((0, 1), repeat=encoding.size)]
    solutions = all_solutions(puzzle)
    models = [set(encoding.literals(each)) for each in answers if plain(each) in solutions]
    cuts = set()
    for answer in answers:
        found = encoding.cuts(snapshot(encoding.size, encoding.literals(answer)))
        groups = group_count(islands_of(puzzle), plain(answer))
        loops = sum(answer.values) + groups - 8
        assert len(found) == loops * rules.no_loops + groups * (groups > 1) * rules.connected
        assert all(set(cut).isdisjoint(encoding.literals(answer)) for cut in found)
        cuts.update(map(frozenset, found))
    assert all(cut & model for cut in cuts for model in models)


@pytest.mark.parametrize(
    ("puzzle", "cell", "clue"),
    [(hashi.read("?.?.2"), (0, 2), 3), (hidato.read([[1, 0, 0], [0, 0, 0]]), (1, 2), 4)],
    ids=["hashi", "hidato"],
)
def test_a_clue_with_a_selector_holds_just_while_that_does(puzzle, cell, clue):
    for sign, expected in (1, puzzle.with_clues({cell: clue})), (-1, puzzle):
        pipeline = Pipeline(encoding_of(puzzle), Budget())
        selector = pipeline.engine.new_variables(1, None)
        pipeline.encoding.write_clue(pipeline.engine, cell, clue, selector)
        pipeline.engine.clause([sign * selector])
        assert sorted(map(plain, pipeline.solutions())) == sorted(all_solutions(expected))


def test_a_hidato_variable_says_where_a_number_is():
    puzzle = hidato.read([[1, 0, 0, 4]])
    second, third = (puzzle.board.cell_words(cell) for cell in (1, 2))
    words = [encoding_of(puzzle).words(literal) for literal in (1, -1, 2)]
    assert words == [f"3 is at {third}", f"3 is not at {third}", f"2 is at {second}"]


@pytest.mark.parametrize("corner", [0, 1])
def test_the_literals_of_a_hidato_answer_lead_back_to_it(corner):
    puzzle = hidato.read([[corner, 0, 0], [0, 0, 0]], moves="orthogonal")
    as_numbers, as_edges = encoding_of(puzzle), EdgeEncoding(puzzle, puzzle.domains())
    for solution, encoding in product(hidato.solutions(puzzle), (as_numbers, as_edges)):
        literals = encoding.literals(solution)
        assert Pipeline(encoding, Budget()).find_assuming(literals, 10**9) == (solution, [])
        if encoding is as_edges:
            assert list(map(abs, literals)) == list(range(1, encoding.size + 1))
        else:
            assert len(literals) == 6 - corner


def test_a_cell_with_no_neighbour_leaves_the_edges_without_a_model():
    puzzle = Hidato(1, 4, [1, 3, HOLE, BLANK], "king")
    _, clauses = dumped(EdgeEncoding(puzzle, puzzle.domains()).write_rules)
    assert [] in clauses


def test_the_blocking_clause_of_a_hidato_follows_its_path():
    encoding = encoding_of(hidato.read([[5, 0, 0, 0, 1]]))
    clause = encoding.excluding([(1, 4, 4), (2, 3, 3), (3, 2, 2)])
    assert [encoding.words(literal)[:8] for literal in clause] == [f"{n} is not" for n in (2, 3, 4)]
