"""A formula as a value. It checks every argument, because a sink checks none."""

from collections.abc import Iterable, Iterator, Mapping
from math import comb
from operator import index
from typing import TYPE_CHECKING, TypeVar

from sat import at_most_one as groups
from sat import cardinality as sums
from sat.dimacs import ClauseList, write_dimacs

if TYPE_CHECKING:
    from typing_extensions import Self

T = TypeVar("T")
MOST_SUBSETS = 5_000_000  # each is a clause of the direct and the pairwise encoding


class Formula:
    """Variables, clauses and cardinality constraints, as plain clauses that any solver takes.

    >>> formula = Formula(at_most_one="pairwise")
    >>> a, b = formula.new_variable(), formula.new_variable()
    >>> formula.add_exactly([a, b], 1)
    >>> formula.clauses
    [[1, 2], [-1, -2]]
    """

    def __init__(self, *, cardinality: str | None = None, at_most_one: str | None = None) -> None:
        """`cardinality` is direct, sequential or totalizer (the default). `at_most_one`, for a
        bound of 1, is pairwise, sequential, product (the default) or binary.
        """
        self._cardinality = _chosen("cardinality", cardinality, sums.ENCODINGS, sums.totalizer)
        self._at_most_one = _chosen("at_most_one", at_most_one, groups.ENCODINGS, groups.product)
        self._sink = ClauseList()
        self._shown: list[int] = []  # the variables that tell one solution from another

    @property
    def variable_count(self) -> int:
        """With the auxiliary variables of the encodings."""
        return self._sink.variable_count

    @property
    def clauses(self) -> list[list[int]]:
        """A copy."""
        return list(self)

    def __iter__(self) -> Iterator[list[int]]:
        return map(list, self._sink.clauses.copy())

    def copy(self) -> "Self":
        """What is added to one of the two does not reach the other."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _sink=self._sink.copy(), _shown=self._shown.copy())
        return twin

    def __copy__(self) -> "Self":
        return self.copy()

    def __deepcopy__(self, _: object) -> "Self":
        return self.copy()

    def new_variable(self) -> int:
        variable = self._sink.new_variables(1, None)
        self._shown.append(variable)
        return variable

    def add_clause(self, literals: Iterable[int]) -> None:
        self._sink.clause(self._checked(literals))

    def add_at_most(self, literals: Iterable[int], k: int) -> None:
        """Here and below, a literal that is listed twice counts twice."""
        self._add_between(self._checked(literals), 0, index(k))

    def add_at_least(self, literals: Iterable[int], k: int) -> None:
        checked = self._checked(literals)
        self._add_between(checked, index(k), len(checked))

    def add_exactly(self, literals: Iterable[int], k: int) -> None:
        self._add_between(self._checked(literals), index(k), index(k))

    def dimacs(self) -> str:
        """Its `c p show` line leaves out the auxiliary variables, for a model counter."""
        lines: list[str] = []
        write_dimacs(self._sink.replay, (), lines.append, self._shown)
        return "".join(lines)

    def _add_between(self, literals: list[int], least: int, most: int) -> None:
        size = len(literals)
        if self._cardinality is sums.direct:
            _refuse_too_many(size, size - least + 1)
        if most == 1 and self._at_most_one is groups.pairwise:
            _refuse_too_many(size, 2)
        if most != 1 and self._cardinality is sums.direct:
            _refuse_too_many(size, most + 1)
        terms = [[literal] for literal in literals]
        sums.at_least(self._sink, terms, least, self._cardinality)
        if most == 1:
            self._at_most_one(self._sink, literals)
        else:
            sums.at_most(self._sink, terms, most, self._cardinality)

    def _checked(self, literals: Iterable[int]) -> list[int]:
        checked = []
        for literal in literals:
            if isinstance(literal, bool):
                raise TypeError(f"a literal is a variable or its negative, not {literal}")
            checked.append(index(literal))
            if not 0 < abs(checked[-1]) <= self.variable_count:
                raise ValueError(
                    f"{literal} is no literal of this formula, which has {self.variable_count} "
                    "variables; new_variable() makes one"
                )
        return checked


def _chosen(option: str, name: str | None, encodings: Mapping[str, T], default: T) -> T:
    if name is None:
        return default
    if name not in encodings:
        raise ValueError(f"{option} is one of {', '.join(encodings)}, not {name!r}")
    return encodings[name]


def _refuse_too_many(size: int, subset_size: int) -> None:
    # A subset of 20 is enough to pass the limit, and the exact number could take long.
    smaller = min(subset_size, size - subset_size, 20)
    if smaller > 0 and comb(size, smaller) > MOST_SUBSETS:
        raise ValueError(
            f"this constraint would take over {MOST_SUBSETS:,} clauses; choose the sequential "
            "encoding, or another that has auxiliary variables"
        )
