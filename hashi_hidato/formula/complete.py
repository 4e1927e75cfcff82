"""A formula that stands alone, which `--emit-cnf`, `--model` and `encode` have in common."""

from collections.abc import Callable, Sequence

from encoders.base import Encoding
from puzzle_model.base import Answer, Move, P
from sat.dimacs import ModelTester, write_dimacs
from sat.sink import Sink


class Complete(Encoding[P]):
    """A puzzle's rules with none left lazy, and then whatever `write_more` adds."""

    def __init__(self, rules: Encoding[P], write_more: Callable[[Sink], None]) -> None:
        self.rules, self.write_more = rules, write_more
        self.puzzle, self.domains, self.size = rules.puzzle, rules.domains, rules.size

    def write_rules(self, sink: Sink) -> None:
        self.rules.write_in_full(sink)

    def write(self, sink: Sink) -> None:
        self.write_rules(sink)
        self.write_more(sink)

    def needs_projection(self) -> bool:
        return True

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.rules.excluding(moves)

    def literals(self, answer: Answer[P]) -> list[int]:
        return self.rules.literals(answer)

    def decode(self, model: bytes) -> Answer[P]:
        return self.rules.decode(model)

    def dump(
        self,
        write: Callable[[str], object],
        remarks: Sequence[str] = (),
        poll: Callable[[], None] | None = None,
    ) -> None:
        """As DIMACS, a line at a time. A model counter is shown only the puzzle's own variables."""

        def encode(sink: Sink) -> None:
            sink.poll = poll
            self.write(sink)

        heading = [f"{self.puzzle.title}. {self.puzzle.rules_in_words()}", *quoted(self.puzzle)]
        write_dimacs(encode, [*heading, *remarks], write, range(1, self.size + 1))

    def test(self, model: bytes, poll: Callable[[], None] | None = None) -> ModelTester:
        """Another solver's model, against every clause."""
        tester = ModelTester(model)
        tester.poll = poll
        self.write(tester)
        return tester


class Lazy(Complete[P]):
    """The same solutions, which our engine finds much sooner, as long as `write_more` mentions no
    auxiliary variable of the rules. Lazy rules are cut, and at-most-one is left to the engine.
    """

    def __init__(self, complete: Complete[P], variables_in_full: int) -> None:
        super().__init__(complete.rules, complete.write_more)
        self.lazy_rule, self.variables_in_full = self.rules.lazy_rule, variables_in_full

    def write_rules(self, sink: Sink) -> None:
        self.rules.write(sink)
        while sink.variable_count < self.variables_in_full:  # so that later ones keep their numbers
            sink.clause([sink.new_variables(1, None)])

    def cuts(self, model: bytes) -> list[list[int]]:
        return self.rules.cuts(model)


def quoted(picture: object) -> list[str]:
    return [f"| {line}" for line in str(picture).split("\n")]
