"""The options that `python -m sat` shares with the puzzles' commands and functions."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from sat.methods import AUTO, METHODS, TECHNIQUES, Method
from sat.support.options import Option
from sat.support.process import seconds, whole_number


class TimeLimit(TypedDict, total=False):
    timeout: Annotated[
        float | None, Option("give up on a puzzle or formula after this", "SECONDS", read=seconds)
    ]


class Measuring(TypedDict, total=False):
    stats: Annotated[bool, Option("report the time and the search on stderr")]


class Searching(TypedDict, total=False):
    method: Annotated[
        str, Option("auto (default); sat or cdcl, the CDCL engine alone; or dpll", choices=METHODS)
    ]
    without: Annotated[
        str | Iterable[str],
        Option(f"sat less some of {', '.join(TECHNIQUES)}", "NAME,...", action="append"),
    ]
    seed: Annotated[int | None, Option("shuffle the search's first order and phases", "N")]


class Tracing(TypedDict, total=False):
    trace: Annotated[bool, Option("tell each step of the search on stderr; implies sat")]
    trace_to: Annotated[str, Option("write the steps as .html, .jsonl, .dot or text", "FILE")]
    trace_limit: Annotated[int, Option("in lines or frames; 0 for none", "N", read=whole_number)]


def method_of(options: Searching, default: str = AUTO) -> Method:
    return Method(options.get("method", default), options.get("without", ()), options.get("seed"))


def traces_on_stderr(options: Tracing) -> bool:
    """A limit alone asks for that too."""
    return "trace" in options or ("trace_limit" in options and "trace_to" not in options)
