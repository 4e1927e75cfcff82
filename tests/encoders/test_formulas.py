"""`hashi.encode` and `hidato.encode`, against brute force and other solvers."""

import copy
from itertools import product
from random import Random

import pysat.solvers
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_solutions, cells_of, islands_of, links_of, neighbours_of, plain
from pyganak import Counter
from pysat.formula import CNF
from strategies import SEEDS, hashi_puzzles, hidato_puzzles
from support import EXAMPLES, run

import hashi
import hidato
import sat
from hashi_hidato.options.common import Encodings
from puzzle_model.advice import Message
from puzzle_model.base import Doubt, DoubtKind, Notes
from sat import at_most_one, cardinality
from sat.support.options import declared

MODULES = {"Hashi": hashi, "Hidato": hidato}
PUZZLES = hashi_puzzles() | hidato_puzzles()
OPTIONS = st.fixed_dictionaries(
    {
        "cardinality": st.sampled_from([None, *cardinality.ENCODINGS]),
        "at_most_one": st.sampled_from([None, *at_most_one.ENCODINGS]),
    }
)
LATTICE = (EXAMPLES / "hashi_lattice.txt").read_text()
TINY = "2 3\n1 -- --\n-- ** 5"


def encode(puzzle, options):
    return MODULES[puzzle.title].encode(puzzle, **options)


def statements(formula, solutions):
    """Every literal in the puzzle's words, with the solutions of which it is true."""
    if formula.puzzle.title == "Hidato":
        for (row, column), n in product(formula.cells, range(1, len(formula.cells) + 1)):
            yield formula.at((row, column), n), {s for s in solutions if s[row][column] == n}
    else:
        for (a, b), k in product(formula.links, range(6)):
            counts = {s: sum(each[4] for each in s if each[:4] == (*a, *b)) for s in solutions}
            yield formula.at_least(b, a, k), {s for s in solutions if counts[s] >= k}


def ganak(text):
    (shown,) = (line.split()[3:-1] for line in text.splitlines() if line.startswith("c p show"))
    cnf, counter = CNF(from_string=text), Counter()
    counter.new_vars(int(text.partition("\np cnf ")[2].split()[0]))
    counter.add_clauses(cnf.clauses)
    counter.set_sampling_set(list(map(int, shown)))
    return counter.count()


def test_the_flags_offer_every_encoding():
    offered = [list(option.choices) for option in declared(Encodings)]
    assert offered == [list(cardinality.ENCODINGS), list(at_most_one.ENCODINGS)]


@given(PUZZLES, OPTIONS)
def test_every_encoding_has_the_solutions_of_brute_force(puzzle, options):
    formula, expected = encode(puzzle, options), sorted(all_solutions(puzzle))
    assert sorted(map(plain, formula.solutions())) == expected
    assert (formula.count(), formula.is_unique()) == (len(expected), len(expected) == 1)


@settings(max_examples=50)
@given(PUZZLES, OPTIONS)
def test_each_literal_says_what_it_should_to_a_solver_that_came_first(puzzle, options):
    formula, solutions = encode(puzzle, options), set(all_solutions(puzzle))
    solver = pysat.solvers.Solver(bootstrap_with=formula.clauses)
    for literal, holding in statements(formula, solutions):
        for each, expected in (literal, holding), (-literal, solutions - holding):
            assert solver.solve([each]) == bool(expected)
        assert formula.meaning(literal) != formula.meaning(-literal)
    if solver.solve():
        assert plain(formula.decode(solver.get_model())) in solutions


@given(PUZZLES, OPTIONS, SEEDS)
def test_added_rules_count_solutions_and_not_models(puzzle, options, seed):
    formula, solutions, random = encode(puzzle, options), all_solutions(puzzle), Random(seed)
    known = list(statements(formula, solutions))
    likely = [each for each in known if each[1]] or known
    picked = random.choices(likely, k=6) if likely else []
    bound = random.randint(1, 4)
    formula.add_at_most([literal for literal, _ in picked], bound)
    formula.add_clause([formula.new_variable(), formula.new_variable()])
    expected = {s for s in solutions if sum(s in holding for _, holding in picked) <= bound}
    assert formula.count() == len(expected)
    assert sorted(map(plain, formula.solutions())) == sorted(expected)
    assert CNF(from_string=formula.dimacs()).clauses == formula.clauses
    for literal, holding in picked[:2]:
        found = formula.solve([-literal])
        assert plain(found) in expected - holding if found else expected <= holding


@given(PUZZLES, OPTIONS, SEEDS)
def test_a_rule_may_mention_the_encoders_auxiliary_variables(puzzle, options, seed):
    formula, random = encode(puzzle, options), Random(seed)
    first, second = (
        random.choice([-1, 1]) * random.randint(1, formula.variable_count) for _ in "12"
    )
    solver = pysat.solvers.Solver(bootstrap_with=formula)
    assert (formula.solve([first]) is not None) == solver.solve([first])
    formula.add_clause([second])
    assert formula.count() == ganak(formula.dimacs())


@given(PUZZLES)
def test_the_board_is_listed(puzzle):
    formula = encode(puzzle, {})
    if puzzle.title == "Hashi":
        assert [(*a, *b) for a, b in formula.links] == links_of(islands_of(puzzle))
    else:
        assert formula.cells == list(cells_of(puzzle))
        assert {cell: formula.neighbours(cell) for cell in formula.cells} == neighbours_of(puzzle)


DUMPS = [
    *(
        ("hashi", "lattice", {"rules": rules}, {"cardinality": name})
        for rules, name in product(["assignment", "classic"], cardinality.ENCODINGS)
    ),
    *(
        ("hashi", "lattice", {"rules": "classic"}, {"at_most_one": n})
        for n in at_most_one.ENCODINGS
    ),
    *(("hidato", "loop", {}, {"at_most_one": name}) for name in at_most_one.ENCODINGS),
    ("hashi", "lattice", {"rules": "classic"}, {}),
    ("hidato", "loop", {}, {}),
]


def flags(options):
    return [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]


@pytest.mark.once
@pytest.mark.parametrize(("command", "name", "rules", "options"), DUMPS, ids=str)
def test_an_outside_counter_agrees_on_a_dump(command, name, rules, options):
    path, module = EXAMPLES / f"{command}_{name}.txt", MODULES[command.capitalize()]
    puzzle = module.read(path.read_text(), **rules)
    formula, dump = (
        encode(puzzle, options),
        run(command, path, "--emit-cnf", *flags(rules | options)),
    )
    assert formula.dimacs() == dump.stdout
    assert ganak(dump.stdout) == formula.count() == len(all_solutions(puzzle)) > 1
    formula.add_at_most([1, 2, 3, 4, 5, formula.new_variable()], 2)
    assert ganak(formula.dimacs()) == formula.count()


@given(PUZZLES, OPTIONS, OPTIONS)
def test_the_model_of_another_encoding_is_decoded_rightly_or_refused(puzzle, options, others):
    formula, other = encode(puzzle, options), encode(puzzle, others)
    solver = sat.Solver(CNF(from_string=formula.dimacs()).clauses)
    if solver.solve():
        solution = formula.decode(solver.get_model())
        try:
            assert other.decode(solver.get_model()) == solution
        except hashi.PuzzleError as error:
            assert options != others and "does not fit" in str(error)


def test_every_variable_has_a_meaning():
    formula = hashi.encode(hashi.read(LATTICE, rules="classic"), cardinality="totalizer")
    assert formula.meaning(-formula.at_least((0, 0), (0, 2), 2)) == (
        "fewer than two bridges between the 2 at row 1, column 1 and the 3 at row 1, column 3"
    )
    assert formula.meaning(formula.at_least((0, 0), (0, 2), 3)).startswith("false in every")
    words = [formula.meaning(variable) for variable in range(1, formula.variable_count + 1)]
    assert any("the parent of the 2" in each for each in words)
    assert not any("new_variable" in each for each in words)
    assert formula.meaning(-formula.new_variable()).endswith("false (made by new_variable())")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: hashi.encode(LATTICE).at_least((0, 0), (0, 1), 1), r"no island at \(0, 1\)"),
        (lambda: hashi.encode(LATTICE).at_least((0, -1), (0, 2), 1), "no island"),
        (lambda: hashi.encode(LATTICE).at_least((0, 0), (0, 4), 1), "do not see each other"),
        (lambda: hashi.encode(LATTICE).at_least(0, (0, 4), 1), "a place is a pair"),
        (lambda: hashi.encode(LATTICE, cardinality="adder"), "takes direct, sequential or"),
        (lambda: hidato.encode(TINY).at((1, 1), 2), "is a hole"),
        (lambda: hidato.encode(TINY).at((0, 3), 2), "not on the board"),
        (lambda: hidato.encode(TINY).at((0, 1), 6), "from 1 to 5"),
        (lambda: hidato.encode(TINY).at((0, 1), 0), "from 1 to 5"),
        (lambda: hidato.encode(TINY).decode(None), "no model"),
        (lambda: hidato.encode(TINY).decode([]), "exactly one cell"),
        (lambda: hidato.encode(TINY).decode([1, -1]), "both true and false"),
        (lambda: hidato.encode([[0] * 20] * 20, at_most_one="pairwise"), "at_most_one='product'"),
        (lambda: hidato.encode([[0] * 50] * 50), "past the limit"),
    ],
)
def test_bad_input_is_refused(call, words):
    with pytest.raises(hashi.PuzzleError, match=words):
        call()


@pytest.mark.parametrize("literal", [0, 9, -9, 1 << 30])
def test_a_bad_literal_is_refused(literal):
    formula = hidato.encode(TINY)
    for call in formula.add_clause, formula.solve, lambda each: formula.meaning(*each):
        with pytest.raises(ValueError, match="no literal of this formula"):
            call([literal])


def test_a_model_must_satisfy_the_added_clauses_too():
    formula = hidato.encode(TINY)
    solver = sat.Solver(formula)
    assert solver.solve()
    assert formula.decode([*solver.get_model(), 99]) == hidato.solve(TINY)
    formula.add_clause([-formula.at((1, 0), 2)])
    with pytest.raises(hidato.PuzzleError, match="the added clauses"):
        formula.decode(solver.get_model())


def test_the_time_limit_holds_and_leaves_the_formula_of_use():
    formula = hashi.encode(LATTICE)
    for call in formula.solve, formula.count, formula.is_unique:
        with pytest.raises(hashi.GaveUp):
            call(timeout=0)
    assert isinstance(formula, sat.Formula) and formula.count(timeout=None) == 47


def test_solutions_draw_themselves():
    for formula in hashi.encode(LATTICE), hidato.encode(TINY):
        solver = sat.Solver(formula)
        solver.solve()
        for each in formula.solve(), next(formula.solutions()), formula.decode(solver.get_model()):
            assert "<svg" in each._repr_svg_()


def test_a_doubt_is_raised_only_if_the_puzzle_itself_has_no_solution():
    notes = Notes(doubt=Doubt(DoubtKind.ASSUMPTION, Message("0 was taken for water")))
    impossible = hashi.encode(hashi.read("1.2").with_notes(notes))
    for call in impossible.solve, impossible.count, impossible.is_unique:
        with pytest.raises(hashi.PuzzleError, match="as it was read"):
            call()
    possible = hashi.encode(hashi.read("1.1").with_notes(notes))
    assert possible.solve([-1]) is None


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda formula: formula.copy()])
def test_a_copy_takes_clauses_of_its_own(duplicate):
    formula = hashi.encode("3.3\n...\n3.3")
    formula.add_at_most([formula.at_least((0, 0), (0, 2), k) for k in (1, 2, 3)], 2)
    twin = duplicate(formula)
    assert twin.dimacs() == formula.dimacs()
    twin.add_clause([twin.at_least((0, 0), (0, 2), 2)])
    assert (formula.count(), twin.count()) == (3, 1)


def test_what_is_no_puzzle_or_no_clauses_is_refused():
    formula = hashi.encode("1.1")
    with pytest.raises(TypeError, match="its own solve"):
        hashi.solve(formula)
    for text in formula.dimacs(), "puzzle.cnf":
        with pytest.raises(ValueError, match="not DIMACS"):
            sat.Solver(text)
