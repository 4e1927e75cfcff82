"""A formula in place of a board. The page's script marks each literal with its value."""

from sat.support.web.markup import tagged
from sat.support.web.stepper import during
from sat.trace.frames import Frame
from sat.trace.sections import chips
from sat.trace.subject import Board

MOST_CLAUSES = 2_000
KEY = (
    "A true literal is underlined, and a false one struck out. A true clause has a dashed frame, "
    "and a false one a heavy frame. L3 was learnt at conflict 3."
)


class Clauses(Board):
    def __init__(self, formula: list[list[int]]) -> None:
        self.formula = formula
        self.later: list[tuple[int, str, list[int]]] = []  # the frame, a name and the clause

    def add(self, frame: Frame, number: int) -> str:
        for event in frame.events:
            if event["event"] == "conflict":
                conflict = event["number"]
            elif event["event"] == "learn":  # not yet shown, or it would pass for the conflict
                self.later.append((number + 1, f"L{conflict}", event["clause"]))
            elif event["event"] == "add":
                self.later.append((number, "new", event["clause"]))
        return ""

    def html(self, frame_count: int) -> str:
        given = enumerate(self.formula[:MOST_CLAUSES], 1)
        items = [f'<li data-name="{number}">{chips(clause)}</li>' for number, clause in given]
        for number, name, clause in self.later:
            shown = during([(number, frame_count - 1)])
            items.append(f'<li class="new" data-name="{name}"{shown}>{chips(clause)}</li>')
        return f'<ol id="clauses">{"".join(items)}</ol>'

    def key(self, frame_count: int) -> str:
        if len(self.formula) > MOST_CLAUSES:
            return tagged("p", f"Only the first {MOST_CLAUSES:,} clauses are shown. {KEY}", "key")
        return tagged("p", KEY, "key")
