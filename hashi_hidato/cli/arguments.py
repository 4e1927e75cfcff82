"""The command line's grammar."""

import argparse
import os
from functools import partial
from typing import Any, NoReturn

import cython_backend
from hashi_hidato.cli.program import Flags, Program
from hashi_hidato.cli.sources import expanded
from hashi_hidato.cli.values import grades, per_page, port, positive, size
from hashi_hidato.render.items import DEFAULT_PAPER, PAPERS
from hashi_hidato.tasks.solve import METHODS
from puzzle_model.grades import GRADES
from sat import process

COMMANDS = {
    "solve": "solve puzzles (the default)",
    "check": "judge finished or partial answers",
    "hint": "give one next step, and why",
    "explain": "give every step; or why it is impossible; or where it is ambiguous",
    "generate": "make a puzzle with exactly one solution",
    "make-unique": "change a draft a little, so that it has exactly one solution",
    "minimise": "take away the clues that a puzzle can spare",
    "convert": "rewrite or draw puzzles without solving them",
    "play": "play and edit puzzles in the browser",
}
EXAMPLES = {
    "solve": [
        "< puzzle.txt",
        "puzzle.txt --unique",
        "*.txt --jobs 4 --format json",
        "puzzle.txt --emit-cnf | cadical | {command} puzzle.txt --model -",
    ],
    "check": ["check puzzle.txt answer.txt", "check puzzle.txt answers/*.txt"],
    "hint": ["hint puzzle.txt", "hint puzzle.txt progress.txt -o hint.svg"],
    "explain": ["explain puzzle.txt", "explain puzzle.txt -o walkthrough.html"],
    "generate": [
        "generate 9x9 --difficulty hard",
        "generate 10x10 -n 60 --difficulty easy,medium,hard --cover --paper a5 -o book.html",
    ],
    "make-unique": [
        "make-unique draft.txt -o puzzle.txt",
        "make-unique draft.txt --difficulty easy",
    ],
    "minimise": ["minimise puzzle.txt", "minimise puzzle.txt --difficulty medium"],
    "play": ["play", "play puzzle.txt", "play puzzle.txt progress.txt --port 8000 --no-browser"],
    "convert": [
        "convert messy.csv -o clean.txt",
        "convert puzzle.txt --format svg",
        "convert *.txt --order difficulty --per-page 4 -o book.html",
    ],
}
SETTING = ("make-unique", "minimise")
PRINTING_PUZZLES = ("convert", "generate", *SETTING)
WORTH_WORKERS = 10  # puzzles to generate
EXIT_CODES = """exit codes:
  0 done   1 no solution, or a wrong or unfinished answer   2 bad usage or input
  3 gave up   4 several solutions   70 internal error"""
FORMATS = ("text", "json", "svg", "html")
ENDINGS = {".json": "json", ".jsonl": "json", ".svg": "svg", ".html": "html", ".htm": "html"}
UNWRITTEN = (".png", ".jpg", ".jpeg", ".gif", ".pdf")


class Parser(argparse.ArgumentParser):
    def __init__(self, **keywords: Any) -> None:
        # A fixed width spares argparse the slow import that asks the terminal for one.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=80)
        super().__init__(formatter_class=formatter, allow_abbrev=False, **keywords)

    def error(self, message: str) -> NoReturn:
        self.exit(process.BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")

    def add_flags(self, flags: Flags) -> None:
        for flag, keywords in flags.items():
            self.add_argument(flag, **keywords)


BOOKLET_FLAGS: Flags = {
    "--cover": {"action": "store_true", "help": "booklet: begin with a cover and the contents"},
    "--paper": {
        "type": str.lower,
        "choices": list(PAPERS),
        "help": f"booklet: the page's size; default: {DEFAULT_PAPER}",
    },
    "--per-page": {"type": per_page, "metavar": "N", "help": "booklet: so many puzzles to a page"},
    "--order": {"choices": ["difficulty"], "help": "booklet: the easiest puzzle first"},
}


def keywords(options: argparse.Namespace, *groups: Flags) -> dict[str, object]:
    """The values of these flags, under the names that the Python API gives them."""
    names = [
        settings.get("dest", flag[2:].replace("-", "_"))
        for flags in groups
        for flag, settings in flags.items()
    ]
    # argparse turns the value "--" into an empty list.
    return {
        name: "--" if getattr(options, name) == [] else getattr(options, name) for name in names
    }


def parse(program: Program, arguments: list[str]) -> argparse.Namespace:
    named, rest = _take_command(arguments)
    command = named or "solve"
    top = Parser(prog=program.name, usage="%(prog)s [SUBCOMMAND] ...", add_help=False)
    subcommands = top.add_subparsers(
        dest="command", title="subcommands", prog=top.prog, metavar="SUBCOMMAND"
    )
    parsers = {
        name: subcommands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        for name, purpose in COMMANDS.items()
    }
    parser = parsers[command]
    _add_arguments(parser, program, command)  # to that one alone, as each costs start-up time
    if not named:
        parser.prog = top.prog
        if "-h" in rest or "--help" in rest:
            parser.description = top.format_help().split("\n\n", 1)[1]
    options, unplaced = top.parse_known_args([command, *rest])
    if unplaced and (flag := unplaced[0].partition("=")[0]) in BOOKLET_FLAGS:
        parser.error(f"{flag} is for a booklet, which convert and generate make")
    if unplaced:  # intermixed parsing is slower, and only needed for flags between file names
        options = parser.parse_intermixed_args(rest, argparse.Namespace(command=command))
    if command == "play":
        return options
    options.heading = options.title or program.name.capitalize()
    if options.output == "-":
        options.output = None
    ending = os.path.splitext(options.output or "")[1].lower()
    if ending in UNWRITTEN and not options.format:
        parser.error(f"{ending} files are not written; use .svg, or .html to print")
    options.format = options.format or ENDINGS.get(ending, "text")
    if not named and options.files:
        _catch_misspelling(parser, options.files[0])
    for operands in "files", "answers":
        if hasattr(options, operands):
            setattr(options, operands, expanded(getattr(options, operands)))
    if command == "solve":
        _check_solve_flags(parser, options)
    if command in PRINTING_PUZZLES:
        _check_booklet_flags(parser, options)
    if command == "generate":
        _check_generate_flags(parser, options)
    options.jobs = options.jobs or 1
    return options


def _take_command(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The subcommand may be left out, or stand after flags."""
    for index, word in enumerate(arguments):
        is_value = index and arguments[index - 1] in ("-o", "--output", "--title", "--model")
        if word in COMMANDS and not is_value and not (index and os.path.exists(word)):
            return word, arguments[:index] + arguments[index + 1 :]
    return None, arguments


def _add_arguments(parser: Parser, program: Program, command: str) -> None:
    examples = [f"  {program.name} {line}" for line in EXAMPLES[command]]
    parser.epilog = "\n".join(["examples:", *examples, "", EXIT_CODES]).format(command=program.name)
    _add_operands(parser, program, command)
    parser.add_flags(program.rule_flags)
    if command == "generate":
        _add_generate_flags(parser, program)
    else:
        parser.add_flags(program.reading_flags)
    if command == "solve":
        _add_solve_flags(parser)
    add = parser.add_argument
    if command in SETTING:
        add("--difficulty", choices=GRADES, help="the grade that explain may give, at most")
    if command == "play":
        _add_play_flags(parser)
    else:
        _add_output_flags(parser, program, command)
    version = f"{program.name} {cython_backend.VERSION} ({cython_backend.BACKEND})"
    add("--version", action="version", version=version, help="show the version and the back end")


def _add_output_flags(parser: Parser, program: Program, command: str) -> None:
    prints_puzzles = command in PRINTING_PUZZLES
    exports = list(program.puzzle_type.writer.EXPORTS) if prints_puzzles else []
    add = parser.add_argument
    add("--format", choices=[*FORMATS, *exports], help="default: text, or by the ending of -o")
    add("-o", "--output", metavar="PATH", help="write the result here instead of stdout")
    add("--title", metavar="TEXT", help="the heading of an HTML page, or a booklet's title")
    if prints_puzzles:
        parser.add_flags(BOOKLET_FLAGS)
    jobs = f"; default: every core, from -n {WORTH_WORKERS}" * (command == "generate")
    add("--jobs", type=positive, metavar="N", help=f"processes, for several puzzles{jobs}")
    add("--timeout", type=process.seconds, metavar="SECONDS", help="the limit for each puzzle")
    add("--stats", action="store_true", help="report the time and the search on stderr")


def _add_operands(parser: Parser, program: Program, command: str) -> None:
    puzzle = f"a file{program.inline_forms}; - is standard input"
    if command in ("solve", "convert", *SETTING):
        parser.add_argument("files", nargs="*", metavar="FILE", help=puzzle)
    elif command == "generate":
        sides = "or one number for both; --shape needs none"
        parser.add_argument("size", nargs="?", type=size, metavar="ROWSxCOLS", help=sides)
    elif command == "play":
        parser.add_argument("puzzle", nargs="?", metavar="PUZZLE", help=puzzle)
    elif command == "check":
        parser.add_argument("puzzle", metavar="PUZZLE", help=puzzle)
    else:
        parser.add_argument("puzzle", nargs="?", default="-", metavar="PUZZLE", help=puzzle)
    if command == "check":
        parser.add_argument(
            "answers", nargs="*", metavar="ANSWER", help="what a player or a program wrote"
        )
    elif command in ("hint", "play"):
        parser.add_argument("answer", nargs="?", metavar="PROGRESS", help="the picture so far")


def _add_solve_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--unique", action=argparse.BooleanOptionalAction, help="prove that there is no second")
    add("--count", action="store_true", help="count the solutions")
    add("--all", action="store_true", help="list the solutions")
    add("--limit", type=positive, metavar="N", help="stop counting or listing at N")
    add("--method", choices=METHODS, help="auto (default); or sat, the engine with no help")
    add("--trace", action="store_true", help="tell the engine's steps on stderr; implies sat")
    add("--emit-cnf", action="store_true", help="write the DIMACS formula instead of solving")
    add("--model", metavar="FILE", help="decode another solver's answer to --emit-cnf")


def _add_generate_flags(parser: Parser, program: Program) -> None:
    add = parser.add_argument
    add(
        "--difficulty",
        type=grades,
        metavar="GRADE[,GRADE...]",
        help=f"what explain gives: {', '.join(GRADES)}; default: medium. Several share -n",
    )
    add("--seed", type=int, help="the same seed makes the same puzzles")
    add("-n", dest="count", type=positive, metavar="COUNT", help="how many; default: 1 a grade")
    parser.add_flags(program.shape_flags)


def _add_play_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--port", type=port, metavar="N", help="listen here; 0 takes any free port")
    add("--no-browser", action="store_true", help="only print the page's address")
    add("--timeout", type=process.seconds, metavar="SECONDS", help="the limit for each search")


def _catch_misspelling(parser: Parser, word: str) -> None:
    """Otherwise `chek PUZZLE ANSWER` would print the solution."""
    if word.replace("-", "").isalpha() and not os.path.exists(word):
        from difflib import get_close_matches  # noqa: PLC0415 - only on the way to an error

        for command in get_close_matches(word.lower(), COMMANDS, 1, 0.75):
            parser.error(f"there is no file or subcommand {word!r}; did you mean {command!r}?")


def _check_booklet_flags(parser: Parser, options: argparse.Namespace) -> None:
    for flag, value in zip(BOOKLET_FLAGS, keywords(options, BOOKLET_FLAGS).values(), strict=True):
        if value and options.format != "html":
            parser.error(f"{flag} is for a booklet; add -o book.html, or --format html")


def _check_generate_flags(parser: Parser, options: argparse.Namespace) -> None:
    if not options.size:
        if not getattr(options, "shape", None):
            parser.error("give a size such as 9x12, or --shape")
        options.size = None, None
    options.count = options.count or (len(options.difficulty) if options.difficulty else 1)
    if not options.jobs and options.count >= WORTH_WORKERS:
        affinity = getattr(os, "sched_getaffinity", None)  # a container may have only some cores
        options.jobs = len(affinity(0)) if affinity else os.cpu_count()


def _check_solve_flags(parser: Parser, options: argparse.Namespace) -> None:
    options.all = options.all or bool(options.limit and not options.count)
    modes = {
        "--emit-cnf": options.emit_cnf,
        "--model": options.model,
        "--count, --all or --limit": options.count or options.all,
    }
    chosen = [name for name, wanted in modes.items() if wanted]
    if len(chosen) > 1:
        parser.error(f"{chosen[0]} does not go with {chosen[1]}")
    if (options.emit_cnf or options.model) and len(options.files) > 1:
        hint = ", and no value: name the output with -o" if options.emit_cnf else ""
        parser.error(f"{chosen[0]} takes one puzzle{hint}")
    if options.trace and options.method == "auto":
        parser.error("--trace follows the engine alone, so it does not go with --method auto")
    if options.trace and (options.emit_cnf or options.model):
        parser.error(f"--trace does not go with {chosen[0]}")
    options.method = "sat" if options.trace else options.method or "auto"
    if options.emit_cnf and options.format != "text":
        parser.error(f"--emit-cnf writes DIMACS, not {options.format}")
    if options.model == "-" and not options.files:
        parser.error("with --model -, name the puzzle's file")
