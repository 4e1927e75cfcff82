"""What `--cardinality` and `--at-most-one` do to a puzzle's formula."""

from copy import copy
from math import comb

from encoders.base import Encoding
from hashi_hidato.options.common import Encodings
from hashi_hidato.pipeline import refuse_too_large
from puzzle_model.advice import Mention, Message, Pass
from puzzle_model.base import P
from puzzle_model.errors import PuzzleError
from sat import at_most_one, cardinality
from sat.sink import Sink

MOST_PAIRS = 20_000_000  # clauses of the pairwise encoding


def chosen(usual: Encoding[P], options: Encodings) -> Encoding[P]:
    """The same variables and rules, with the bounds written as the options say."""
    refuse_too_large(usual)
    encoding = copy(usual)
    name = options.get("cardinality")
    if name and name != "direct":  # which the encoder has in compiled form
        encoding.cardinality = cardinality.ENCODINGS[name]
    if name := options.get("at_most_one"):
        encoding.at_most_one = at_most_one.ENCODINGS[name]
    if encoding.at_most_one is at_most_one.pairwise:
        usual.write(_PairCounter())
    return encoding


def refuse_idle(encoding: Encoding[P], options: Encodings, *, in_full: bool) -> None:
    """Otherwise an experiment would compare a formula with itself."""
    if "cardinality" in options and not encoding.has_sums:
        raise _idle("cardinality", "sum", "at_most_one")
    if "at_most_one" in options and not encoding.has_at_most_one(in_full):
        lacking = "at-most-one constraint"
        if encoding.has_at_most_one(in_full=True):
            lacking += " until it is written out as DIMACS"
        raise _idle("at_most_one", lacking, "cardinality")


def _idle(option: str, lacking: str, other: str) -> PuzzleError:
    cause = f" would change nothing, since this formula has no {lacking}; its encoding is set by "
    return PuzzleError(Message(Mention(option), cause, Mention(other)))


class _PairCounter(Sink):
    pairs = 0

    def accept_clause(self) -> None:
        pass

    def accept_at_most_one(self) -> None:
        self.pairs += comb(self.pending_size, 2)
        if self.pairs > MOST_PAIRS:
            cause = f"the pairwise encoding would have more than {MOST_PAIRS:,} clauses; use "
            raise PuzzleError(Message(cause, Pass({"at_most_one": "product"})))
