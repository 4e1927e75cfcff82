"""The options that are the same for both puzzles, and the check that every option passes."""

from typing import Annotated, TypedDict

from puzzle_model.advice import Mention, Message
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import GRADES
from puzzle_model.symmetry import SYMMETRIES
from sat.support import options
from sat.support.options import G, Option, OptionError, Settings


class Splitting(TypedDict, total=False):
    split: Annotated[
        bool | None,
        Option("whether empty lines part several puzzles", action="yes or no", label="Empty lines"),
    ]


class Grading(TypedDict, total=False):
    difficulty: Annotated[
        str | None, Option("the grade; for a draft, the hardest that it may get", choices=GRADES)
    ]


class Practising(TypedDict, total=False):
    technique: Annotated[
        str | None, Option("a rule of explain: it is needed, and nothing harder", "NAME")
    ]


class Seeding(TypedDict, total=False):
    seed: Annotated[int | None, Option("the same seed makes the same puzzles", "SEED")]


class Arranging(TypedDict, total=False):
    symmetry: Annotated[
        str | None,
        Option(
            "the same after a half turn, or left to right", choices=SYMMETRIES, label="Symmetry"
        ),
    ]


class Encodings(TypedDict, total=False):
    cardinality: Annotated[
        str | None,
        Option(
            "the encoding of sums, as of a Hashi's islands; implies sat",
            choices=("direct", "sequential", "totalizer"),
        ),
    ]
    at_most_one: Annotated[
        str | None,
        Option(
            "the encoding of at-most-one, as of a Hidato's cells; implies sat",
            choices=("pairwise", "sequential", "product", "binary"),
        ),
    ]


def checked(group: type[G], given: Settings) -> G:
    try:
        return options.checked(group, given)
    except OptionError as error:
        raise PuzzleError(Message(Mention(error.name), f" {error.cause}")) from None


def form(name: str) -> Settings:
    """Both puzzles have this option, each with its own choices."""
    return {"from_": name}
