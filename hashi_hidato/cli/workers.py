"""Runs jobs in worker processes, and hands back what they emit in the order of the input."""

import multiprocessing
import os
import signal
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from threading import Thread

from cython_backend import BACKEND
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source

MOST_WORKERS = 60
AHEAD = 8  # jobs queued for each worker; bounds the memory of a long batch
Events = list[tuple[str, object]]  # what a job emitted: each a channel and its payload
Outcome = tuple[Source, int, Events]


def recorded(
    task: Callable[[Job], int],
    program: Program,
    options: Namespace,
    source: Source,
    on_poll: Callable[[float], None] | None = None,
) -> Outcome:
    events: Events = []
    code = Job(program, options, source, lambda *event: events.append(event), on_poll).run(task)
    return Source(source.name), code, events


def outcomes(
    task: Callable[[Job], int],
    program: Program,
    options: Namespace,
    sources: Iterable[Source],
    workers: int,
    while_waiting: Callable[[], None],
) -> Generator[Outcome, None, None]:
    workers = min(workers, MOST_WORKERS)
    os.environ["HASHI_HIDATO_BACKEND"] = BACKEND  # or each worker may warn of a stale build again
    pool = ProcessPoolExecutor(workers, initializer=_leave_signals_to_parent)
    waiting = iter(sources)
    running: deque[Future[Outcome]] = deque()
    try:
        while True:
            for source in islice(waiting, AHEAD * workers - len(running)):
                with _signals_deferred():
                    running.append(pool.submit(recorded, task, program, options, source))
            if not running:
                return
            while_waiting()
            with _signals_deferred():
                is_done = wait([running[0]], timeout=0.1).done
                outcome = running.popleft().result() if is_done else None
            if outcome:
                yield outcome
    except BrokenProcessPool:
        raise MemoryError from None  # the system kills a process that takes too much
    finally:
        with _signals_deferred():
            for worker in multiprocessing.active_children():
                worker.kill()
        pool.shutdown()


def _leave_signals_to_parent() -> None:
    """The parent hears Ctrl-C and SIGTERM, and ends its workers. If it is killed, they follow."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Interrupted halfway, the pool's own code may keep a lock, and `shutdown` would hang."""
    heard: list[int] = []
    previous = {
        number: signal.signal(number, lambda number, _: heard.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if heard:
            signal.raise_signal(heard[0])
