"""`python -I -S stopwatch.py REPORT LIMIT COMMAND...`: run a command and write down its cost.

The peak memory that the kernel reports for a process is never below that of its parent at the
time of the fork. Commands are therefore started from this tiny process, not from the benchmark.
"""

import os
import signal
import sys
import time


def main() -> None:
    report, limit, *command = sys.argv[1:]
    start = time.perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ)
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.setitimer(signal.ITIMER_REAL, float(limit))
    _, status, usage = os.wait4(child, 0)
    signal.setitimer(signal.ITIMER_REAL, 0)
    wall = time.perf_counter() - start
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    with open(report, "w") as file:
        code = os.waitstatus_to_exitcode(status)
        print(code, usage.ru_utime + usage.ru_stime, wall, peak, file=file)


if __name__ == "__main__":
    main()
