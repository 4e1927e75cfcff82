"""A search on the board: its decisions, what they force, what is ruled out, and what is wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from encoders.base import Encoding
from encoders.wording import Wording
from hashi_hidato.render import legend, page, svg
from hashi_hidato.render.legend import AGAINST, BROKEN, CHOSEN, DECISION, DEMANDED, DIFFERS, Look
from hashi_hidato.render.renderer import RULED, Options, Renderer, Shape
from hashi_hidato.render.walkthrough import focus, timed_shapes
from puzzle_model.base import Cell, P
from sat.constants import FAILS, HOLDS
from sat.support.web.stepper import Timeline, during
from sat.trace.events import Add, Conflict, Decide, Trail
from sat.trace.frames import Frame, Kind
from sat.trace.phrases import literals_in
from sat.trace.subject import Board

ROOM = 530, 520  # pixels, which the page gives a board in a window of 1280 by 720
LEGIBLE = 14  # pixels. The page zooms in on a board that has less than a pixel for each unit.
SMALLEST_PRINT, WIDEST_BADGE = 8, 30  # units

Mark = tuple[Look, Shape]


def snapshot(trail: Trail, size: int) -> bytes:
    """Of a model, as the engine would give it."""
    return bytes(HOLDS if variable in trail else FAILS for variable in range(size + 1))


class SearchBoard(Board):
    """Each frame redraws only the slots whose variables change in it, or did in the one before."""

    def __init__(
        self, title: str, encoding: Encoding[P], wording: Wording, renderer: Renderer
    ) -> None:
        self.title, self.wording, self.renderer = title, wording, renderer
        self.puzzle, self.clash = encoding.puzzle, encoding.domains.clash
        self.moves = {variable: encoding.move(variable) for variable in range(1, encoding.size + 1)}
        self.variables: dict[int, dict[int, int]] = defaultdict(dict)  # by slot, with their values
        for variable, (slot, value, _) in self.moves.items():
            self.variables[slot][variable] = value
        self.given = encoding.decode(b"").values
        self.values, self.trail = list(self.given), Trail()
        self.timeline: Timeline[Shape] = Timeline()
        self.looks: Timeline[Look] = Timeline()  # for the key
        self.changed = list(range(len(self.values)))
        self.solution: list[int] = []  # the latest
        self.first_model: set[int] = set()
        self.blocking: set[int] = set()
        self.cuts: set[frozenset[int]] = set()
        self.held: dict[int, list[int]] = {}  # by slot, the values of its true variables
        self.is_exhausted = False
        size = renderer.framed((), RULED).size
        scale = min(ROOM[0] / size[0], ROOM[1] / size[1])
        self.print_size = round(min(LEGIBLE, max(SMALLEST_PRINT, LEGIBLE / scale)), 1)

    def add(self, frame: Frame, number: int) -> str:
        if frame.kind is Kind.VERDICT and self.is_exhausted and self.solution:
            self._show_solution(number)
            return ""
        changed = self._on_board(
            each for event in frame.events for each in self.trail.follow(event)
        )
        fresh = [literal for literal in changed if literal in self.trail]
        self._note(frame)
        named = self._named(frame)
        stale, self.changed = self.changed, list(map(self._slot, [*changed, *named]))
        slots = dict.fromkeys(stale + self.changed)
        for slot in [slot for slot in slots if self._write(slot)]:
            written = self.renderer.holding(slot, self.values, self.held[slot])
            self.timeline.put(("value", slot), written, number)
        if frame.kind is Kind.SOLUTION:
            self.solution = list(self.values)
            self.first_model = self.first_model or set(self.trail)
        newest = set(fresh)
        for slot in slots:
            self._put(("marks", slot), self._marks(slot, newest, named), number)
        faults = self._faults(frame)
        self._put("trouble", self._trouble(frame, faults), number)
        return focus(
            self.renderer, faults or [cell for each in fresh for cell in self._cells(each)]
        )

    def html(self, frame_count: int) -> str:
        shapes = timed_shapes(self.renderer, self.timeline, frame_count)
        choices = map(self._chosen, self.variables)
        return page.board(self.renderer.framed(chain(shapes, choices), RULED), self.title)

    def key(self, frame_count: int) -> str:
        """Each frame has only the marks that are on its board."""
        spans = dict(self.looks.close(frame_count))
        items = (
            page.key_item(look, during(spans[look])) for look in legend.SEARCH if look in spans
        )
        return f'<ul class="key">{"".join(items)}</ul>'

    def _note(self, frame: Frame) -> None:
        for event in frame.events:
            if event["event"] == "add" and frame.kind is Kind.BLOCK:
                self.blocking = set(event["clause"])
            elif event["event"] == "add":
                self.cuts.add(frozenset(event["clause"]))
            elif event["event"] == "refuted":
                self.is_exhausted = True

    def _named(self, frame: Frame) -> set[int]:
        """The denials that the frame's sentences speak of."""
        spoken = (each for sentence in frame.sentences for each in literals_in(sentence.text))
        return {each for each in self._on_board(spoken) if each < 0 and each in self.trail}

    def _put(self, place: object, marks: Iterable[Mark], number: int) -> None:
        pairs = list(marks)
        self.timeline.put(place, (shape for _, shape in pairs), number)
        self.looks.put(place, {look for look, _ in pairs}, number)

    def _show_solution(self, number: int) -> None:
        """The search has ended in a dead end, but its result is this."""
        self._put("trouble", (), number)
        for slot in range(len(self.solution)):
            self.timeline.put(("value", slot), self.renderer.slot(slot, self.solution), number)
            self._put(("marks", slot), (), number)

    def _chosen(self, slot: int) -> Shape:
        """The page shows it while one of the slot's literals is chosen."""
        points = focus(self.renderer, self.puzzle.slot_cells(slot))
        ring = legend.outlined(self.renderer.outline(slot), CHOSEN)
        return Shape("repairs", svg.element("g", ring, data_place=slot, data_focus=points))

    def _on_board(self, literals: Iterable[int]) -> list[int]:
        return [literal for literal in literals if abs(literal) in self.moves]

    def _slot(self, literal: int) -> int:
        return self.moves[abs(literal)][0]

    def _cells(self, literal: int) -> tuple[Cell, ...]:
        return self.puzzle.slot_cells(self._slot(literal))

    def _write(self, slot: int) -> bool:
        """Whether what it holds has changed, or has never been drawn."""
        held = [value for v, value in self.variables.get(slot, {}).items() if v in self.trail]
        before, self.held[slot] = self.held.get(slot), sorted(held)
        self.values[slot] = max(held, default=self.given[slot])
        return self.held[slot] != before

    def _marks(self, slot: int, newest: set[int], named: set[int]) -> Iterator[Mark]:
        variables, value = self.variables.get(slot, {}), self.values[slot]
        events = [event for v in variables if (event := self.trail.get(v) or self.trail.get(-v))]
        decisions = [event for event in events if event["event"] == "decide"]
        decisions.sort(key=lambda event: event["level"])
        if decisions:
            yield self._badge(slot, decisions)
        if decisions and decisions[-1]["literal"] > 0:
            yield DECISION, self.renderer.patch(slot, DECISION, value)
        elif not newest.isdisjoint(variables):
            yield legend.FORCED, self.renderer.patch(slot, legend.FORCED, value)
        if self.blocking and any(event["literal"] not in self.first_model for event in events):
            yield self._outline(self.renderer.outline(slot), DIFFERS)
        if named.isdisjoint(-v for v in variables):
            named = {event["literal"] for event in decisions[-1:]}
        gone, just_gone, spoken = (
            {option for v, option in variables.items() if -v in literals}
            for literals in (self.trail, newest, named)
        )
        every, has_level = sorted(variables.values()), bool(decisions)
        options = Options(
            every, self.held[slot], gone, just_gone, spoken, has_level, self.print_size
        )
        yield from self.renderer.ruled_out(slot, options)

    def _badge(self, slot: int, decisions: Sequence[Decide]) -> Mark:
        """A slot has one, with the levels of as many of its latest decisions as fit."""
        look = DECISION if decisions[-1]["literal"] > 0 else AGAINST
        levels = [str(decision["level"]) for decision in decisions]
        while levels[1:] and svg.width_of(",".join(levels), self.print_size) > WIDEST_BADGE:
            del levels[0]
        centre = self.renderer.level_point(slot, self.print_size)
        badge = legend.level_badge(centre, ",".join(levels), look, self.print_size)
        return look, Shape("badges", badge)

    def _faults(self, frame: Frame) -> Sequence[Cell]:
        if frame.kind is Kind.FLAWED:
            flaw = self.wording.flaw(snapshot(self.trail, len(self.moves)))
            return flaw.cells if flaw else ()
        return [
            cell
            for event in frame.events
            if event["event"] == "conflict" or event["event"] == "add"
            for cell in self._culprits(event)
        ]

    def _culprits(self, event: Conflict | Add) -> Sequence[Cell]:
        """Where the board is wrong if the event's clause is false."""
        clause = self._on_board(event["clause"])
        if self.blocking and self.blocking == set(clause):
            return ()  # as it is about the whole board
        if clause == event["clause"] and (fault := self.wording.breach(clause, event["rule"])):
            return fault.cells
        if not event["clause"] and self.clash:
            return self.clash.cells
        return [cell for literal in clause for cell in self._cells(literal)]

    def _trouble(self, frame: Frame, faults: Sequence[Cell]) -> Iterator[Mark]:
        for cell in dict.fromkeys(faults):
            yield self._outline(next(self.renderer.cause(cell)).markup, BROKEN)
        for cut in self.cuts.intersection(_clauses_at_work(frame)) if self.cuts else ():
            for literal in cut:
                yield self._outline(self.renderer.outline(self._slot(literal)), DEMANDED)

    def _outline(self, markup: str, look: Look) -> Mark:
        return look, Shape("repairs", legend.outlined(markup, look))


def _clauses_at_work(frame: Frame) -> Iterator[frozenset[int]]:
    for event in frame.events:
        if event["event"] == "propagate":
            yield frozenset(event["reason"])
        elif event["event"] == "conflict" or event["event"] == "add":
            yield frozenset(event["clause"])
