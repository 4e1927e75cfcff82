"""Exit codes, time limits, and ending quietly at a signal."""

import _thread
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper

BAD_INPUT = 2
INTERNAL_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
SIGNALLED = 128  # plus the number of the signal
ENDING_SIGNALS = [signal.SIGTERM] + ([] if sys.platform == "win32" else [signal.SIGHUP])
RING_EVERY = 0.05  # seconds
LONGEST_ALARM = 1e8  # seconds; the system's timer overflows not far above


class Terminated(BaseException):
    """An ending signal, raised so that workers and half-written files are cleared away."""


def _terminate(number: int, _: object) -> None:
    raise Terminated(number)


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
        heard = [each for each in ENDING_SIGNALS if signal.getsignal(each) == signal.SIG_DFL]
        for number in heard:  # which leaves out SIGHUP under nohup
            signal.signal(number, _terminate)
        try:
            code = main()
        except SystemExit as stop:  # argparse's
            code = int(stop.code or 0)
        finally:
            for number in heard:
                signal.signal(number, signal.SIG_DFL)
        sys.stdout.flush()
        gc.freeze()  # spares the collections that Python would make as it exits
        return code
    except KeyboardInterrupt:
        code, message = INTERRUPTED, ""
    except Terminated as ending:
        code, message = SIGNALLED + ending.args[0], ""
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


def bad_value(cause: str) -> Exception:
    """What a function that reads a flag's value raises."""
    from argparse import ArgumentTypeError

    return ArgumentTypeError(cause)


def is_digits(text: str, most: int = 18) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= most


def whole_number(text: str) -> int:
    if not is_digits(text):
        raise bad_value(f"{text!r} is not a whole number")
    return int(text)


def seconds(text: str) -> float:
    """The value of `--timeout`, for argparse."""
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise bad_value(f"{text!r} is not a number of seconds above 0")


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
