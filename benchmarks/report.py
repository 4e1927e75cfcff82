"""Markdown on standard output."""

import textwrap
from collections.abc import Iterable, Sequence
from math import floor, log10


def heading(title: str) -> None:
    print(f"## {title}\n", flush=True)


def paragraph(text: str) -> None:
    print(textwrap.fill(text, 100, break_on_hyphens=False), end="\n\n", flush=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is printed as it comes, so a generator of rows shows its progress."""
    print(_line(header))
    print("|---|" + "--:|" * (len(header) - 1), flush=True)
    for row in rows:
        print(_line(row), flush=True)
    print()


def figure(value: float) -> str:
    """Two significant digits, or all those before the point."""
    return f"{value:,.{max(0, 1 - floor(log10(abs(value)))) if value else 0}f}"


def duration(seconds: float) -> str:
    return f"{figure(seconds * 1000)} ms" if seconds < 0.9995 else f"{seconds:.2f} s"


def factor(ratio: float) -> str:
    return f"{ratio:.2f}×" if ratio < 9.995 else f"{figure(ratio)}×"


def memory(megabytes: float) -> str:
    return f"{figure(megabytes)} MB"


def _line(cells: Sequence[object]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"
