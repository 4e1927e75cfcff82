"""Print an explanation."""

from collections.abc import Sequence
from functools import partial
from textwrap import fill

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands.steps import step_records
from hashi_hidato.cli.flags import Flag
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import NO_SOLUTION, SEVERAL, Report, Reports, Scene
from hashi_hidato.deduction.base import Step
from hashi_hidato.deduction.refutation import Refutation
from hashi_hidato.render.frames import Frame, refutation_frames, refutation_lines, refutation_marks
from hashi_hidato.render.items import Marks
from hashi_hidato.tasks.explain import (
    UNIQUE,
    Explanation,
    changes,
    difference_words,
    explain,
    marks_of,
    repair_words,
)
from puzzle_model.advice import MakeUnique, Message
from puzzle_model.base import Answer, Fault, P
from puzzle_model.words import counted, place
from sat.support.web.markup import tagged

WIDTH = 100
MOST_LISTED = 12  # places; more are easier to see on the grid


class Explain(Reporting[P]):
    purpose = "give every step; or why it is impossible; or where it is ambiguous"
    examples = ("explain puzzle.txt -o walkthrough.html", "explain set.jsonl --format json")
    files = Flag[Sequence[str]]((), nargs="*", metavar="PUZZLE", help=PUZZLE)

    def inputs(self) -> Sequence[str | None]:
        return self.files or ["-"]

    def run(self) -> int:
        self.files = sources.expanded(self.files)
        files = sources.from_arguments(self.program, self.files)
        return batch.for_each_puzzle(self, files, len(self.files) or 1, _explain)


def _explain(job: Job[P]) -> Reports[P]:
    puzzle = job.meant(job.guess(job.puzzle()))
    shows_steps = job.format != "svg" and (job.format != "html" or job.is_alone)
    explanation = explain(job.puzzle_type, puzzle, job.budget, names_grounds=shows_steps)
    if explanation.solution is None:
        puzzle.raise_doubt()
        yield _impossible(job, puzzle, explanation)
    elif explanation.status == UNIQUE:
        yield _steps(job, puzzle.answer(explanation.solution.values), explanation)
    else:
        yield _ambiguous(job, puzzle.answer(explanation.solution.values), explanation)


def _steps(job: Job[P], solution: Answer[P], explanation: Explanation) -> Report[P]:
    puzzle, steps, grade = solution.puzzle, explanation.steps, str(explanation.grade)
    headline = f"One solution, in {counted(len(steps), 'step')}. Grade: {grade}."
    headline += f" Score: {explanation.score}."
    digits = len(str(len(steps)))
    lines = [_paragraphs(f"{n:{digits}}. ", step) for n, step in enumerate(steps, 1)]

    def page(title: str) -> str:
        from hashi_hidato.render.walkthrough import walkthrough

        return walkthrough(job.puzzle_type.renderer(puzzle), puzzle, steps, grade, title)

    return Report(
        text="\n".join([headline, "", *lines, "", str(solution)]),
        record={
            "status": UNIQUE,
            "grade": grade,
            "score": explanation.score,
            "techniques": explanation.techniques,
            "steps": [record for step in steps for record in step_records(puzzle, step)],
        },
        solution=solution,
        scenes=[Scene(solution, [headline])],
        page=page,
    )


def _paragraphs(label: str, step: Step) -> str:
    """Of several cases, each starts a line."""
    parts = [f"[{step.rule}] {step.text}"]
    for case in step.cases if step.cases[1:] else ():
        before, opening, after = parts.pop().partition(f" {case.text}")
        parts += [before, (opening + after).lstrip()]
    indent = " " * len(label)
    wrapped = (fill(part, WIDTH, initial_indent=indent, subsequent_indent=indent) for part in parts)
    return label + "\n".join(wrapped).lstrip()


def _ambiguous(job: Job[P], solution: Answer[P], explanation: Explanation) -> Report[P]:
    puzzle = solution.puzzle
    marks = marks_of(puzzle, explanation)
    headline = f"Multiple solutions. {difference_words(puzzle, explanation)}"
    listed = explanation.open if len(explanation.open) <= MOST_LISTED else ()
    places = ["  " + " to ".join(map(place, cells)) for cells in listed]
    flattened = [[number for cell in cells for number in cell] for cells in explanation.open]
    advice = job.worded(Message("To give it one solution, ", MakeUnique(), "."))
    return Report(
        SEVERAL,
        text="\n".join([headline, *places, "", solution.text(marks.open_slots)]),
        record={
            "status": explanation.status,
            "open": flattened,
            "exact": not explanation.unsettled,
        },
        solution=solution,
        scenes=[Scene(solution, [headline, advice, *_rules(job, puzzle)], marks)],
    )


def _impossible(job: Job[P], puzzle: P, explanation: Explanation) -> Report[P]:
    reason, advice = explanation.reason or Fault(""), repair_words(explanation)
    listed = [change.words() for change in changes(puzzle, explanation)]
    blank, marks = puzzle.blank_answer(), marks_of(puzzle, explanation)
    rest = [*advice, *listed, *_rules(job, puzzle)]
    scene, page = Scene(blank, ["No solution.", reason.text, *rest], marks), None
    if (refutation := explanation.refutation) and refutation.steps:
        lines = ["No solution.", *refutation_lines(refutation), *rest]
        steps = refutation_marks(puzzle, refutation)._replace(repairs=marks.repairs)
        scene = Scene(blank, lines, steps)
        page = partial(_page_of_refutation, job, blank, refutation, marks, rest)
    return Report(
        NO_SOLUTION,
        text="\n".join(["No solution.", reason.text, *advice, *(f"  {each}" for each in listed)]),
        record={
            "status": explanation.status,
            "reason": reason.text,
            "repairs": [repair._asdict() for repair in explanation.repairs],
            "slips": [slip._asdict() for slip in explanation.slips],
            "exact": explanation.all_repairs,
        },
        scenes=[scene],
        page=page,
        notes=[f"no solution. {puzzle.as_read()}"],
    )


def _page_of_refutation(
    job: Job[P], blank: Answer[P], refutation: Refutation, marks: Marks, rest: list[str], title: str
) -> str:
    """`rest` is what to say after the reason."""
    from hashi_hidato.render.walkthrough import page_of_frames

    lead = "Forced moves lead to the fault marked in red. Press Next to follow them."
    html = tagged("p", lead, "failure") + "".join(tagged("p", line) for line in rest)
    first = Frame("No solution", "", html, marks, (), [*marks.faults, *marks.repairs])
    frames = [first, *refutation_frames(blank.puzzle, refutation, "Why")]
    return page_of_frames(job.puzzle_type.renderer(blank.puzzle), blank, frames, title, "")


def _rules(job: Job[P], puzzle: P) -> list[str]:
    """A page is passed on to people who did not see the flags."""
    return [f"Rules: {puzzle.rules_in_words()}"] if job.format == "html" else []
