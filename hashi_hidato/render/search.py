"""A search on the board: its decisions, what they force, and what is ruled out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from encoders.base import Encoding
from hashi_hidato.render import legend, page, svg
from hashi_hidato.render.legend import CHOSEN, CONFLICT, DECISION, FORCED, RULED_OUT
from hashi_hidato.render.renderer import RULED, Renderer, Shape
from hashi_hidato.render.walkthrough import focus, timed_shapes
from puzzle_model.base import Cell, P
from sat.support.web.stepper import Timeline
from sat.trace.events import Assignment, Trail
from sat.trace.subject import Board, Frame, Subject

NOWHERE = -1  # the place of an auxiliary variable, which says nothing of the board


class PuzzleSubject(Subject):
    def __init__(self, title: str, encoding: Encoding[P], renderer: Renderer) -> None:
        super().__init__(title, partial(_Drawing, title, encoding, renderer))
        self.encoding = encoding

    def words(self, literal: int) -> str:
        if abs(literal) > self.encoding.size:
            return f"an auxiliary variable is {'true' if literal > 0 else 'false'}"
        return self.encoding.words(literal)

    def label(self, literal: int) -> str:
        if abs(literal) > self.encoding.size:
            return "auxiliary"
        slot, value, _ = self.encoding.move(abs(literal))
        cells = [f"r{row + 1}c{column + 1}" for row, column in self._cells(slot)]
        if len(cells) == 1:
            return f"{cells[0]} {'=' if literal > 0 else '≠'} {value}"
        return "–".join(cells) + (f" ≥{value}" if literal > 0 else f" <{value}")

    def place(self, variable: int) -> int:
        return self.encoding.move(variable)[0] if variable <= self.encoding.size else NOWHERE

    def _cells(self, slot: int) -> tuple[Cell, ...]:
        return self.encoding.puzzle.slot_cells(slot)


class _Drawing(Board):
    """Each frame redraws only the slots whose variables change in it, or did in the one before."""

    def __init__(self, title: str, encoding: Encoding[P], renderer: Renderer) -> None:
        self.title, self.renderer, self.puzzle = title, renderer, encoding.puzzle
        self.moves = {variable: encoding.move(variable) for variable in range(1, encoding.size + 1)}
        self.variables: dict[int, dict[int, int]] = defaultdict(dict)  # by slot, with their values
        for variable, (slot, value, _) in self.moves.items():
            self.variables[slot][variable] = value
        self.given = encoding.decode(b"").values
        self.values, self.trail = list(self.given), Trail()
        self.timeline: Timeline[Shape] = Timeline()
        self.changed = list(range(len(self.values)))

    def add(self, frame: Frame, number: int) -> str:
        literals = self._on_board(each for event in frame for each in self.trail.follow(event))
        fresh = [literal for literal in literals if literal in self.trail]
        stale, self.changed = self.changed, list(map(self._slot, literals))
        slots = dict.fromkeys(stale + self.changed)
        written = [slot for slot in slots if self._write(slot) or not number]
        for slot in written:
            self.timeline.put(("value", slot), self.renderer.slot(slot, self.values), number)
        newest = set(fresh)
        for slot in slots:
            self.timeline.put(("marks", slot), self._marks(slot, newest), number)
        faults = self._faults(frame)
        self.timeline.put("faults", chain(*map(self.renderer.fault, faults)), number)
        return focus(
            self.renderer, faults or [cell for each in fresh for cell in self._cells(each)]
        )

    def html(self, frame_count: int) -> str:
        shapes = timed_shapes(self.renderer, self.timeline, frame_count)
        choices = map(self._chosen, self.variables)
        return page.board(self.renderer.framed(chain(shapes, *choices), RULED), self.title)

    def key(self) -> str:
        return page.key([DECISION, FORCED, RULED_OUT, CONFLICT])

    def _chosen(self, slot: int) -> Iterator[Shape]:
        """The page shows them while one of the slot's literals is chosen."""
        cells = self.puzzle.slot_cells(slot)
        outline = "".join(next(self.renderer.cause(cell)).markup for cell in cells)
        ring = Shape("repairs", svg.element("g", outline, stroke=CHOSEN.ink, stroke_width=5))
        points = focus(self.renderer, cells)
        for layer, markup in self.renderer.patch(slot, CHOSEN), ring:
            yield Shape(layer, svg.element("g", markup, data_place=slot, data_focus=points))

    def _on_board(self, literals: Iterable[int]) -> list[int]:
        return [literal for literal in literals if abs(literal) in self.moves]

    def _slot(self, literal: int) -> int:
        return self.moves[abs(literal)][0]

    def _cells(self, literal: int) -> tuple[Cell, ...]:
        return self.puzzle.slot_cells(self._slot(literal))

    def _write(self, slot: int) -> bool:
        """Whether its value has changed."""
        before = self.values[slot]
        holding = (value for v, value in self.variables.get(slot, {}).items() if v in self.trail)
        self.values[slot] = max(holding, default=self.given[slot])
        return self.values[slot] != before

    def _marks(self, slot: int, newest: set[int]) -> Iterator[Shape]:
        variables, value = self.variables.get(slot, {}), self.values[slot]
        events = (self.trail.get(v) or self.trail.get(-v) for v in variables)
        decisions = [each for each in events if each and each["event"] == "decide"]
        decisions.sort(key=lambda each: each["level"])
        if decisions:
            yield from self._decided(slot, decisions)
        elif not newest.isdisjoint(variables):
            yield self.renderer.patch(slot, FORCED, value)
        gone = {option: -v in newest for v, option in variables.items() if -v in self.trail}
        yield from self.renderer.ruled_out(slot, value, sorted(variables.values()), gone)

    def _decided(self, slot: int, decisions: Sequence[Assignment]) -> Iterator[Shape]:
        """A cell may hold a forced number beside decisions that it does not hold others."""
        value, cells = self.values[slot], self.puzzle.slot_cells(slot)
        if cells[1:] or decisions[-1]["literal"] > 0:
            yield self.renderer.patch(slot, DECISION, value)
        else:
            x, y = self.renderer.centre(cells[0])
            note = "≠" + ",".join(str(self.moves[-each["literal"]][1]) for each in decisions)
            label = legend.pencil_note((x, y + 15), note, DECISION.ink)
            yield Shape("pencil", svg.element("g", label, stroke=DECISION.ink))
        x, y = self.renderer.badge_point(slot, value)
        for index, each in enumerate(decisions[-3:]):
            badge = legend.word_badge((x + 14 * index, y), str(each["level"]), DECISION)
            yield Shape("pencil", badge)

    def _faults(self, frame: Frame) -> list[Cell]:
        """The cell that a false clause's literals have in common, or else all their cells."""
        if not frame or frame[0]["event"] != "conflict":
            return []
        clause = self._on_board(frame[0]["clause"])
        above_root = [literal for literal in clause if self.trail[-literal]["level"]]
        places = [set(self._cells(literal)) for literal in above_root or clause]
        return sorted(set.intersection(*places) or set.union(*places)) if places else []
