"""The hardware and the versions that the figures depend on."""

import os
import platform
import re
from importlib import metadata
from pathlib import Path

from benchmarks import processes, report
from sat.support import backend


def describe() -> None:
    report.heading("Machine")
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    commit = _answer("git", "describe", "--always", "--dirty")
    lines = [
        f"{_processor()}, {cores} cores, {gigabytes:.0f} GiB; "
        f"load average {os.getloadavg()[0]:.1f} at the start",
        f"{platform.system()} {platform.machine()}, "
        f"{platform.python_implementation()} {platform.python_version()}",
        f"hashi-hidato {backend.VERSION} ({backend.BACKEND})" + (f" at {commit}" if commit else ""),
        f"OR-Tools {_installed('ortools')}",
        f"PySAT {_installed('python-sat')}",
        f"sgt-puzzles {_packaged('sgt-puzzles')}",
    ]
    print("".join(f"- {line}\n" for line in lines), flush=True)


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.processor() or "unknown processor"


def _installed(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not installed"


def _packaged(package: str) -> str:
    return _answer("dpkg-query", "--show", "--showformat=${Version}", package) or "version unknown"


def _answer(name: str, *arguments: str) -> str:
    path = processes.program(name)
    done = processes.run([path, *arguments], codes=range(256)) if path else None
    return done.output.decode().strip() if done else ""
