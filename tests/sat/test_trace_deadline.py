"""A page is done by its deadline, on a clock that moves only as the board is drawn."""

from contextlib import contextmanager
from math import inf

import pytest
from support import pigeonhole

from sat.constants import UNKNOWN
from sat.methods import DEFAULT
from sat.trace import outputs, timely
from sat.trace.subject import Board, Subject

TICK = 0.01  # seconds


class FakeClock:
    def __init__(self):
        self.now, self.alarm_time, self.ring = 0.0, inf, None

    def spend(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            if self.now >= self.alarm_time:
                self.ring()

    @contextmanager
    def alarm(self, delay, ring):
        self.alarm_time, self.ring = self.now + delay, ring
        try:
            yield
        finally:
            self.alarm_time = inf


@pytest.fixture
def traced(monkeypatch, tmp_path):
    """Gives the page, the notes and the time at the end, for a time limit of 10 s."""
    clock = FakeClock()
    monkeypatch.setattr(timely.process, "alarm", clock.alarm)
    for module in timely, outputs:
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)

    def trace(*, search, start=0, frame=0, end=0, work=10**9):
        class SlowBoard(Board):
            def __init__(self):
                clock.spend(start)

            def add(self, *_):
                clock.spend(frame)
                return ""

            def html(self, _):
                clock.spend(end)
                return "<p>the board</p>"

            def key(self, _):
                return ""

        engine, notes, path = DEFAULT.engine(), [], tmp_path / "t.html"
        with outputs.Trace(str(path), None, DEFAULT, [], deadline=10) as trace:
            trace.follow(engine, Subject("title", SlowBoard), None, notes.append)
            engine.new_variables(20, None)
            for clause in pigeonhole(4):
                engine.clause(clause)
            assert (engine.next_model(work) == UNKNOWN) == (work < 10**9)
            clock.now = search
            trace.finish()
        return path.read_text(), notes, clock.now

    return trace


def test_with_time_enough_the_page_is_whole(traced):
    page, notes, _ = traced(search=1, start=0.1, frame=TICK, end=0.1)
    assert "<h2>Verdict: unsatisfiable</h2>" in page and "the board" in page
    assert "time limit" not in page and not notes


@pytest.mark.parametrize("search", [5, 10, 10.1])
def test_a_page_that_runs_out_of_time_has_the_first_frames_and_says_so(traced, search):
    whole = traced(search=0)[0].count("<section") - 1  # the verdict is always there
    page, (note,), now = traced(search=search, frame=0.05, end=0.05)
    drawn = page.count("<section") - 1
    assert 1 < drawn < whole and now < 10 + timely.GRACE and "<p>the board</p>" in page
    assert f"at the time limit, after {drawn} of the {whole} frames" in note
    last = page.rpartition("<section")[2]
    assert last.index(note) < last.index("all that was recorded") < last.index("There is no model")


@pytest.mark.parametrize("stage", ["start", "frame", "end"])
def test_a_board_that_is_too_slow_gives_way_to_the_clauses(traced, stage):
    page, notes, now = traced(search=10, **{stage: 60})
    assert now < 10 + timely.GRACE and notes == [timely.NO_BOARD]
    assert (
        '<ol id="clauses"><li ' in page
        and "<h2>Verdict: unsatisfiable</h2>" in page
        and notes[0] in page
    )


def test_with_no_time_at_all_there_is_still_a_page(traced):
    page, notes, now = traced(search=11, start=60)
    assert now == 11 and page.count("<section") == 2 and all(note in page for note in notes)
    assert "after 1 of the" in notes[0]


def test_a_search_that_the_limit_stopped_ends_its_page_with_that(traced):
    page, notes, _ = traced(search=10, work=100)
    assert "gave up at the time limit" in page.rpartition("<section")[2] and not notes
