"""What is told of an event, and the frames into which a page gathers the events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from sat.trace.events import Event


class Kind(Enum):
    START = auto()
    ROOT = auto()  # what is forced before any decision
    DECISION = auto()
    FLIP = auto()
    CONFLICT = auto()
    BACK = auto()
    FLAWED = auto()  # a model that is no solution
    CUT = auto()
    SOLUTION = auto()
    BLOCK = auto()
    VERDICT = auto()


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    REASON = auto()  # one of several for the sentence before


class Sentence(NamedTuple):
    text: str  # with literals, as in `phrases.py`
    tone: Tone = Tone.PLAIN


class Telling(NamedTuple):
    """Without a kind and a heading, it goes on with what was being told."""

    sentences: Sequence[Sentence] = ()
    kind: Kind | None = None
    heading: str = ""


@dataclass
class Frame:
    """What happens from one picture to the next."""

    kind: Kind
    heading: str
    sentences: list[Sentence] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    level: int = 0  # at its end


# Going back shares a frame with what it is for, and so do the cuts against one model.
_SHARED = {
    (Kind.BACK, Kind.FLIP),
    (Kind.BACK, Kind.CUT),
    (Kind.BACK, Kind.BLOCK),
    (Kind.CUT, Kind.CUT),
}


def add_to_frames(frames: list[Frame], event: Event, telling: Telling) -> None:
    frame = frames[-1]
    if telling.kind and (frame.kind, telling.kind) in _SHARED:
        frame.kind, frame.heading = telling.kind, telling.heading
    elif telling.kind:
        frames.append(frame := Frame(telling.kind, telling.heading, level=frame.level))
    frame.events.append(event)
    frame.sentences += telling.sentences
    if event["event"] == "decide" or event["event"] == "backtrack":
        frame.level = event["level"]


class Tally(NamedTuple):
    decisions: int
    conflicts: int
    learnt: int


def tally(frames: Sequence[Frame]) -> Tally:
    conflicts = [frame for frame in frames if frame.kind is Kind.CONFLICT]
    return Tally(
        sum(1 for frame in frames if frame.kind in (Kind.DECISION, Kind.FLIP)),
        len(conflicts),
        sum(1 for frame in conflicts if frame.events[-1]["event"] == "learn"),
    )
