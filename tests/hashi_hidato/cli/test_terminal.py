"""What only a terminal sees, and how the commands end when they are interrupted."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest
from support import (
    PATIENCE,
    capture,
    command_line,
    dimacs,
    environment,
    pigeonhole,
    restore_signals,
    run,
    saved,
)

pytestmark = pytest.mark.once
pty = pytest.importorskip("pty")

COUNTLESS = "6 6\n" + "-- -- -- -- -- --\n" * 6
TRIPLE = "3.3"  # solvable only under the assignment's rules


class Terminal:
    """A command with stdin and stderr on a pseudo-terminal, in a process group of its own."""

    def __init__(self, *words, cwd=None):
        self.keyboard, device = pty.openpty()
        self.screen = ""
        self.process = subprocess.Popen(
            command_line(*words),
            stdin=device,
            stdout=subprocess.PIPE,
            stderr=device,
            cwd=cwd,
            env=environment(),
            text=True,
            start_new_session=True,
            preexec_fn=restore_signals,
        )
        os.close(device)

    def type(self, text):
        os.write(self.keyboard, text.encode())

    def read(self):
        """False once every process has let go of the terminal."""
        assert select.select([self.keyboard], [], [], PATIENCE)[0], self.screen
        with suppress(OSError):
            data = os.read(self.keyboard, 4096)
            self.screen += data.decode(errors="replace")
            return bool(data)
        return False

    def wait_for(self, text, times=1):
        while self.screen.count(text) < times:
            assert self.read(), self.screen

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def finish(self):
        while self.read():
            pass
        output, _ = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()
        os.close(self.keyboard)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def started(*words):
            terminal = Terminal(*words, cwd=tmp_path)
            stack.callback(terminal.close)
            return terminal

        yield started


@pytest.mark.parametrize("typed", ["my puzzle", "'my puzzle' ", "my\\ puzzle"])
def test_the_prompt_asks_again_after_a_wrong_name(start, tmp_path, typed):
    saved(tmp_path, "my puzzle", "1 3\n1 -- --")
    terminal = start("hidato")
    terminal.wait_for("Puzzle file: ")
    terminal.type("absent\n")
    terminal.wait_for("Puzzle file: ", times=2)
    assert "absent: cannot read" in terminal.screen
    terminal.type(f"{typed}\n")
    assert terminal.finish() == (0, " 1  2  3\n")


def test_ctrl_d_at_the_prompt_is_code_2(start):
    terminal = start("hidato")
    terminal.wait_for("Puzzle file: ")
    terminal.type("\x04")
    assert terminal.finish() == (2, "")


def test_ctrl_c_at_the_prompt_ends_quietly(start):
    terminal = start("hidato")
    terminal.wait_for("Puzzle file: ")
    terminal.press_ctrl_c()
    assert terminal.finish() == (130, "")
    assert terminal.screen.strip() == "Puzzle file:"


def test_hashi_says_that_it_is_waiting_for_a_grid(start):
    terminal = start("hashi")
    terminal.wait_for("Ctrl-D")
    terminal.type("1.1\n\x04")
    assert terminal.finish() == (0, "1-1\n")


def test_an_assignments_puzzle_gets_no_remark():
    assert run("hashi", stdin=TRIPLE).stderr == ""


@pytest.mark.parametrize(
    ("words", "progress"), [("long", "working"), ("long long long --jobs 2", "0 of 3 done")]
)
def test_a_long_run_shows_progress_and_ctrl_c_ends_it_cleanly(start, tmp_path, words, progress):
    saved(tmp_path, "long", COUNTLESS)
    target = saved(tmp_path, "out", "old")
    terminal = start("hidato", *words.split(), "--count", "-o", "out")
    terminal.wait_for(progress)
    terminal.press_ctrl_c()
    assert terminal.finish() == (130, "")  # which also waits for the workers
    assert "Traceback" not in terminal.screen
    assert terminal.screen.endswith("\r\x1b[K"), "the progress line was not erased"
    assert target.read_text() == "old\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["long", "out"]


@pytest.mark.parametrize(
    ("number", "code"), [(signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGKILL, -9)]
)
def test_workers_end_with_their_parent(start, tmp_path, number, code):
    saved(tmp_path, "long", COUNTLESS)
    terminal = start("hidato", "long", "long", "--jobs", 2, "--count", "-o", "out")
    terminal.wait_for("0 of 2 done")
    terminal.process.send_signal(number)
    assert terminal.finish()[0] == code  # which also waits for the workers
    assert "Traceback" not in terminal.screen
    assert number == signal.SIGKILL or [path.name for path in tmp_path.iterdir()] == ["long"]


@pytest.mark.parametrize("name", ["set.txt", "set.html"])
def test_an_interrupted_generate_says_where_its_puzzles_are(start, tmp_path, name):
    old = saved(tmp_path, name, "old")
    terminal = start("hashi", "generate", 7, "-n", 9000, "--difficulty", "easy", "-o", name)
    while not re.search(r"[1-9]\d* of 9000 made", terminal.screen):
        assert terminal.read()
    terminal.press_ctrl_c()
    assert terminal.finish() == (130, "")
    kept, count = re.search(r"stopped; (\S+) has (\d+) of", terminal.screen).groups()
    assert old.read_text() == "old\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted([name, kept])
    marker = "==> " if name.endswith(".txt") else "Puzzle "
    assert (tmp_path / kept).read_text().count(marker) >= int(count) - 1 >= 0


CTRL_C_AS_A_WORKER_STARTS = """
import hidato, multiprocessing, os, signal, sys

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(sys.argv.pop(1))
    sys.exit(hidato.main())
os.killpg(0, signal.SIGINT)  # a worker imports this file before it runs its initializer
"""


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_is_quiet_while_workers_start(tmp_path, method):
    script, path = (
        saved(tmp_path, "s.py", CTRL_C_AS_A_WORKER_STARTS),
        saved(tmp_path, "p", COUNTLESS),
    )
    result = subprocess.run(
        [sys.executable, script, method, path, path, "--count", "--jobs", "2"],
        env=environment(),
        capture_output=True,
        start_new_session=True,
        timeout=PATIENCE,
    )
    assert (result.returncode, result.stderr) == (130, b"")


CTRL_C_INSIDE_THE_POOL = """
import hidato, signal, sys
from concurrent.futures import _base

def lock_and_interrupt(self, lock=_base._AcquireFutures.__enter__):
    lock(self)
    signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
_base._AcquireFutures.__enter__ = lock_and_interrupt
sys.exit(hidato.main())
"""


def test_ctrl_c_does_not_hang_when_the_pool_holds_a_lock(tmp_path):
    path = saved(tmp_path, "long", COUNTLESS)
    words = [sys.executable, "-c", CTRL_C_INSIDE_THE_POOL, path, path, "--count", "--jobs", 2]
    result = capture(words, env=environment())
    assert (result.returncode, result.stderr) == (130, "")


def test_ctrl_c_gets_through_to_the_engine(start, tmp_path):
    """The warning about the missing header shows that the search is about to begin."""
    headless = dimacs(pigeonhole(14)).partition("\n")[2]
    terminal = start("sat", saved(tmp_path, "hard.cnf", headless))
    terminal.wait_for("warning")
    terminal.press_ctrl_c()
    assert terminal.finish() == (130, "")
    assert "Traceback" not in terminal.screen


@pytest.mark.parametrize("flag", ["--all", "--emit-cnf"])
def test_a_closed_pipe_ends_quietly(start, tmp_path, flag):
    terminal = start("hidato", saved(tmp_path, "long", "9 9\n" + "-- " * 81), flag)
    assert terminal.process.stdout.readline()
    terminal.process.stdout.close()
    while terminal.read():
        pass
    assert terminal.process.wait(PATIENCE) == 141
    assert "hidato" not in terminal.screen
    assert "Error" not in terminal.screen
