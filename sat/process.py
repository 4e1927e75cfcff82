"""How the commands behave as processes: time limits, files replaced whole, and quiet endings."""

import _thread
import gc
import os
import signal
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TextIO

BAD_INPUT = 2
INTERNAL_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
TERMINATED = 143
RING_EVERY = 0.05  # seconds
LONGEST_ALARM = 1e8  # seconds; the system's timer overflows not far above


class Terminated(BaseException):
    """SIGTERM, raised so that workers and half-written files are cleared away as for Ctrl-C."""


def _terminate(*_: object) -> None:
    raise Terminated


def tell(message: str) -> None:
    """A line on stderr, kept in order with what has gone to stdout."""
    if sys.stdout:
        sys.stdout.flush()
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """A file name or the like, unable to break a line or steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def run(program: str, main: Callable[[], int], out_of_memory: int) -> int:
    """The exit code of `main`. Python's own code for a crash is 1, which here is a verdict."""
    try:
        if not sys.stdout:
            raise OSError("standard output is closed")
        if isinstance(sys.stdout, TextIOWrapper):
            # A file's name may lie outside the code page. And argparse hides a write that fails,
            # so its text must wait for our flush.
            sys.stdout.reconfigure(errors="backslashreplace", write_through=False)
        signal.signal(signal.SIGTERM, _terminate)
        try:
            code = main()
        except SystemExit as stop:  # argparse's
            code = int(stop.code or 0)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sys.stdout.flush()
        gc.freeze()  # spares the collections that Python would make as it exits
        return code
    except KeyboardInterrupt:
        code, message = INTERRUPTED, ""
    except Terminated:
        code, message = TERMINATED, ""
    except BrokenPipeError:
        code, message = PIPE_CLOSED, ""
    except MemoryError:
        code, message = out_of_memory, "gave up: out of memory"
    except OSError as error:
        place = f"{printable(str(error.filename))}: " if error.filename else ""
        code, message = BAD_INPUT, f"{place}{error.strerror or error}"
    except Exception as error:
        code, message = INTERNAL_ERROR, f"internal error: {error!r}"
    # Python flushes stdout as it exits, which would block or complain on a stuck pipe.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    if message:
        with suppress(OSError):
            tell(f"{program}: {message}")
    return code


def seconds(text: str) -> float:
    """The value of `--timeout`, for argparse."""
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


@contextmanager
def alarm(delay: float | None, ring: Callable[[], None]) -> Iterator[None]:
    """From `delay` seconds on, call `ring` every 50 ms inside whatever Python code is running."""
    if delay is None or delay > LONGEST_ALARM:
        yield
    elif hasattr(signal, "setitimer"):
        yield from _system_alarm(delay, ring)
    else:
        yield from _thread_alarm(delay, ring)


def _system_alarm(delay: float, ring: Callable[[], None]) -> Iterator[None]:
    previous = signal.signal(signal.SIGALRM, lambda *_: ring())
    try:
        signal.setitimer(signal.ITIMER_REAL, delay, RING_EVERY)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _thread_alarm(delay: float, ring: Callable[[], None]) -> Iterator[None]:
    """Windows has no timer signal, so a thread feigns another that has no other use here."""
    armed, ticking = _thread.allocate_lock(), _thread.allocate_lock()

    def tick() -> None:
        pause = min(delay, _thread.TIMEOUT_MAX)
        while not armed.acquire(timeout=pause):
            _thread.interrupt_main(signal.SIGABRT)
            pause = RING_EVERY
        ticking.release()

    is_over = False
    previous = signal.signal(signal.SIGABRT, lambda *_: None if is_over else ring())
    armed.acquire()
    ticking.acquire()
    _thread.start_new_thread(tick, ())
    try:
        yield
    finally:
        is_over = True
        armed.release()
        ticking.acquire()
        signal.signal(signal.SIGABRT, previous)


def names_folder(path: str) -> bool:
    return path.endswith((os.sep, "/"))


def refuse_to_overwrite(path: str, inputs: Sequence[str]) -> None:
    for name in inputs:
        try:
            same = os.path.samestat(os.stat(path), os.fstat(0) if name == "-" else os.stat(name))
        except (OSError, ValueError):
            continue
        if same and os.path.isfile(path):
            raise OSError(0, "this is also an input, so it will not be overwritten", path)


class Replacement:
    """A file that takes the place of `path` only when `commit` is called."""

    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(path)
        self.temporary: str | None = None
        if os.path.exists(path) and (not os.path.isfile(path) or path.startswith("/dev/")):
            self.file: TextIO = open(path, "a", encoding="utf-8")  # noqa: SIM115 - a device or pipe
            return
        if names_folder(path) or (os.path.exists(path) and not os.access(path, os.W_OK)):
            raise OSError(0, "this cannot be written as a file", path)
        temporary = os.path.join(os.path.dirname(self.path), f".{os.urandom(6).hex()}.part")
        try:
            self.file = open(temporary, "x", encoding="utf-8", newline="\n")  # noqa: SIM115
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) from None
        self.temporary = temporary

    def __enter__(self) -> "Replacement":
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self.file.close()
        if self.temporary:
            os.unlink(self.temporary)

    def commit(self) -> None:
        self.file.close()
        if self.temporary:
            with suppress(FileNotFoundError):
                os.chmod(self.temporary, os.stat(self.path).st_mode)
            os.replace(self.temporary, self.path)
            self.temporary = None
