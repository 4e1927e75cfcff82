"""Each encoding of a bound is exact, propagates as it says, and has the size that it says."""

from itertools import combinations, pairwise, product
from math import ceil, comb, log2, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pysat.solvers import Minisat22

from sat import at_most_one, cardinality
from sat.constants import SATISFIABLE, TRUE
from sat.dimacs import ClauseList, write_dimacs
from sat.engine import Engine

SUMS = pytest.mark.parametrize("name", cardinality.ENCODINGS)
GROUPS = pytest.mark.parametrize("name", at_most_one.ENCODINGS)
RELATIONS = {
    cardinality.at_most: int.__le__,
    cardinality.at_least: int.__ge__,
    cardinality.exactly: int.__eq__,
}
ANY_LITERALS = st.lists(st.sampled_from([1, -1, 2, -2, 3, -3, 4, 5, TRUE, -TRUE]), max_size=9)


def written(variables, encode, *arguments):
    sink = ClauseList()
    sink.new_variables(variables, None)
    encode(sink, *arguments)
    assert all(0 < abs(each) <= sink.variable_count for clause in sink.clauses for each in clause)
    return sink


def singles(literals):
    return [[literal] for literal in literals]


def assignments(variables):
    return map(list, product(*((v, -v) for v in range(1, variables + 1))))


def true_among(literals, assignment):
    return sum(literal == TRUE or literal in assignment for literal in literals)


def assert_exact(variables, literals, bound, name):
    for encode, holds in RELATIONS.items():
        sink = written(variables, encode, singles(literals), bound, cardinality.ENCODINGS[name])
        with Minisat22(sink.clauses) as solver:
            for each in assignments(variables):
                assert solver.solve(each) == holds(true_among(literals, each), bound)


@SUMS
def test_every_bound_on_every_small_size_is_exact(name):
    for size in range(9):
        for bound in range(-1, size + 2):
            assert_exact(size, range(1, size + 1), bound, name)


@SUMS
@given(ANY_LITERALS, st.integers(-1, 10))
def test_a_bound_is_exact_with_repeated_opposite_and_constant_literals(name, literals, bound):
    assert_exact(5, literals, bound, name)


@SUMS
def test_a_reached_bound_propagates_to_every_other_literal(name):
    for size in range(3, 9):
        literals = range(1, size + 1)
        for bound in range(1, size):
            sink = written(size, cardinality.ENCODINGS[name], singles(literals), bound)
            with Minisat22(sink.clauses) as solver:
                for chosen in combinations(literals, bound):
                    is_consistent, forced = solver.propagate(chosen)
                    assert is_consistent
                    assert {-each for each in literals if each not in chosen} <= set(forced)


@SUMS
@given(st.lists(st.tuples(*[st.integers(0, n) for n in (1, 3, 1)]), max_size=4), st.integers(0, 12))
def test_an_islands_sum_is_exact_and_propagates(name, links, clue):
    """A link has some bridges for certain, some that are open, and some that it cannot have."""
    numbers = iter(range(1, 100))
    digits = [[next(numbers) for _ in range(unknown)] for _, unknown, _ in links]
    terms = [
        [TRUE] * certain + each + [-TRUE] * barred
        for (certain, _, barred), each in zip(links, digits, strict=True)
    ]
    sink = written(next(numbers) - 1, cardinality.exactly, terms, clue, cardinality.ENCODINGS[name])
    ordered = [[-more, fewer] for each in digits for fewer, more in pairwise(each)]
    with Minisat22(sink.clauses + ordered) as solver:
        for counts in product(*(range(len(each) + 1) for each in digits)):
            pairs = list(zip(digits, counts, strict=True))
            floors = [literal for each, count in pairs for literal in each[:count]]
            ceilings = [-literal for each, count in pairs for literal in each[count:]]
            is_right = true_among(sum(terms, []), floors) == clue  # noqa: RUF017 - tiny
            assert solver.solve(floors + ceilings) == is_right
            if is_right:
                for assumed, following in (floors, ceilings), (ceilings, floors):
                    assert not any(solver.propagate([*assumed, -each])[0] for each in following)


@pytest.mark.parametrize("size", [5, 12, 100])
def test_the_sums_have_their_stated_sizes(size):
    terms = singles(range(1, size + 1))
    for bound in {1, 2, size // 2, size - 2}:
        counter, tree = (
            written(size, encode, terms, bound)
            for encode in (cardinality.sequential, cardinality.totalizer)
        )
        assert len(counter.clauses) <= 2 * size * bound + size
        assert counter.variable_count - size <= size * bound
        assert len(tree.clauses) <= 3 * size * bound
        assert tree.variable_count - size <= size * ceil(log2(size))
        if size < 100:
            plain = written(size, cardinality.direct, terms, bound)
            assert (plain.variable_count, len(plain.clauses)) == (size, comb(size, bound + 1))


@GROUPS
@given(ANY_LITERALS)
def test_at_most_one_is_exact_with_repeated_opposite_and_constant_literals(name, literals):
    with Minisat22(written(5, at_most_one.ENCODINGS[name], literals).clauses) as solver:
        for each in assignments(5):
            assert solver.solve(each) == (true_among(literals, each) <= 1)


@GROUPS
def test_at_most_one_allows_none_or_one_and_propagates_to_all_the_others(name):
    for size in [*range(20), 36, 37, 50]:
        literals = [v if v % 3 else -v for v in range(1, size + 1)]
        with Minisat22(written(size, at_most_one.ENCODINGS[name], literals).clauses) as solver:
            assert solver.solve([-each for each in literals])
            for chosen in literals:
                others = {-each for each in literals if each != chosen}
                assert others <= set(solver.propagate([chosen])[1]) and solver.solve([chosen])


@pytest.mark.parametrize("n", [2, 7, 8, 9, 100, 400])
def test_the_groups_have_their_stated_sizes(n):
    sizes = {}
    for name, encode in at_most_one.ENCODINGS.items():
        sink = written(n, encode, range(1, n + 1))
        sizes[name] = len(sink.clauses), sink.variable_count - n
    clauses, variables = sizes.pop("product")
    assert clauses <= 2 * n + 8 * sqrt(n) and variables <= 2 * sqrt(n) + 5 * n**0.25
    bits = ceil(log2(n))
    assert sizes == {
        "pairwise": (comb(n, 2), 0),
        "sequential": (3 * n - 4, n - 1),
        "binary": (n * bits, bits),
    }


@GROUPS
def test_any_sink_can_be_told_its_encoding(name):
    encoding, literals = at_most_one.ENCODINGS[name], list(range(1, 10))

    def encode(sink):
        sink.at_most_one_encoding = encoding
        sink.new_variables(9, None)
        sink.at_most_one(literals)
        sink.clause(literals)

    expected, text, engine = written(9, encoding, literals), [], Engine()
    write_dimacs(encode, [], text.append, literals)
    header = f"p cnf {expected.variable_count} {len(expected.clauses) + 1}\n"
    assert text[:2] == [header, "c p show 1 2 3 4 5 6 7 8 9 0\n"]
    dumped = [list(map(int, line.split()))[:-1] for line in text if line[0] not in "cp"]
    assert dumped == [*expected.clauses, literals]
    encode(engine)
    engine.project(literals)
    assert engine.variable_count == expected.variable_count
    assert engine.next_model(10**6) == SATISFIABLE
    assert engine.count_models(10**6, 100) and engine.models == 9
