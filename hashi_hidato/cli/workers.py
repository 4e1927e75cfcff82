"""Runs jobs in worker processes, and hands back what they emit in the order of the input."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from threading import Thread
from typing import Any

from hashi_hidato.cli.job import Ending, Job
from hashi_hidato.cli.output import Recording
from puzzle_model.base import Poll
from sat.support.backend import BACKEND
from sat.support.process import ENDING_SIGNALS

MOST_WORKERS = 60
AHEAD = 8  # jobs queued for each worker; bounds the memory of a long batch
Outcome = tuple[Ending, Recording]


def recorded(job: Job[Any], on_poll: Poll | None = None) -> Outcome:
    recording = Recording()
    return job.run(recording, on_poll), recording


def outcomes(
    jobs: Iterable[Job[Any]], workers: int, while_waiting: Poll
) -> Generator[Outcome, None, None]:
    workers = min(workers, MOST_WORKERS)
    os.environ["HASHI_HIDATO_BACKEND"] = BACKEND  # or each worker may warn of a stale build again
    pool = ProcessPoolExecutor(workers, initializer=_leave_signals_to_parent)
    waiting = iter(jobs)
    running: deque[Future[Outcome]] = deque()
    try:
        while True:
            for job in islice(waiting, AHEAD * workers - len(running)):
                with _signals_deferred():
                    _hide_ctrl_c(True)
                    try:
                        running.append(pool.submit(recorded, job))
                    finally:
                        _hide_ctrl_c(False)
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


def _hide_ctrl_c(is_hidden: bool) -> None:
    """A worker inherits this, which covers the time in which it is still importing its code."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, is_hidden)
    else:
        signal.pthread_sigmask(
            signal.SIG_BLOCK if is_hidden else signal.SIG_UNBLOCK, [signal.SIGINT]
        )


def _leave_signals_to_parent() -> None:
    """The parent hears the signals, and ends its workers. If it is killed, they follow."""
    for number in signal.SIGINT, *ENDING_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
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
        for number in (signal.SIGINT, *ENDING_SIGNALS)
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if heard:
            signal.raise_signal(heard[0])
