"""`python -m benchmarks`: measure, check every answer, and print Markdown."""

import argparse
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from time import monotonic

from benchmarks import machine
from benchmarks.cases import Failure
from benchmarks.corpus import Corpus
from benchmarks.settings import Settings
from sat.support import backend

SECTIONS = (
    "peer",
    "engine",
    "techniques",
    "encodings",
    "proofs",
    "waiting",
    "startup",
    "growth",
    "cliffs",
    "sweep",
    "counting",
    "people",
    "page",
    "standalone",
    "setting",
    "practice",
    "slips",
    "rules",
    "timeouts",
)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measure the compiled solver beside its peers, and print Markdown tables.",
        epilog="A wrong answer stops the run with exit code 1.",
    )
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; default: all")
    add("--corpus", type=Path, metavar="DIR", help="outside puzzles, listed in DIR/expected.tsv")
    add("--quick", action="store_true", help="a tenth of the puzzles, to see that it all runs")
    add("--first-seed", type=int, default=1, metavar="N", help="of the seeded puzzles; default: 1")
    add("--sample", type=int, default=400, metavar="N", help="cases for sweep; default: 400")
    add("--release", type=Path, metavar="DIR", help="for waiting: its release, built already")
    add("--plot", type=Path, metavar="PATH", help="draw peer and growth in an SVG or PNG file")
    options = parser.parse_intermixed_args()
    options.sections = list(dict.fromkeys(options.sections or SECTIONS))
    if objection := _objection(options):
        parser.error(objection)
    return options


def _objection(options: argparse.Namespace) -> str | None:
    """Why the run cannot go through, found before it has taken minutes."""
    chosen = set(options.sections)
    if unknown := chosen.difference(SECTIONS):
        return f"there is no section {min(unknown)!r}; choose from {', '.join(SECTIONS)}"
    if backend.BACKEND != "native":
        return "the back end is not native; run: make build"
    if options.corpus and not (options.corpus / "expected.tsv").is_file():
        return f"{options.corpus} has no expected.tsv"
    if options.sample < 1:
        return "--sample needs at least 1"
    if options.release and not (options.release / "hidato.py").is_file():
        return f"{options.release} has no hidato.py"
    if options.plot and not chosen & {"peer", "growth"}:
        return "--plot needs the section peer or growth"
    if options.plot and not (
        options.plot.suffix in (".svg", ".png") and options.plot.parent.is_dir()
    ):
        return "--plot needs a name that ends in .svg or .png, in a folder that exists"
    needs = {"ortools": chosen & {"peer", "cliffs"}}
    needs["pysat"] = chosen & {"engine", "encodings", "proofs"}
    needs["playwright"] = chosen & {"page", "standalone"}
    for package, needed in {**needs, "matplotlib": options.plot}.items():
        if needed and not find_spec(package):
            return f"{package} is missing; run: pip install -r benchmarks/requirements.txt"
    return None


def main() -> int:
    options = _arguments()
    corpus = Corpus(options.corpus) if options.corpus else None
    settings = Settings(corpus, options.quick, options.first_seed, options.sample, options.release)
    machine.describe()
    results = {}
    for name in options.sections:
        start = monotonic()
        try:
            results[name] = import_module(f"benchmarks.sections.{name}").run(settings)
        except Failure as failure:
            print(f"benchmarks: {failure}", file=sys.stderr)
            return 1
        print(f"benchmarks: {name} took {monotonic() - start:.0f} s", file=sys.stderr)
        if options.plot and name in ("peer", "growth"):
            from benchmarks import plot

            plot.draw(options.plot, results.get("peer", []), results.get("growth", {}))
    return 0


if __name__ == "__main__":
    sys.exit(main())
