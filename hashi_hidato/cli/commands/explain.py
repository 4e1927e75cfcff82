"""Print an explanation."""

from collections.abc import Sequence
from textwrap import fill

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands.steps import step_records
from hashi_hidato.cli.flags import Flag
from hashi_hidato.cli.job import DONE, NO_SOLUTION, SEVERAL, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.deduction.base import Step
from hashi_hidato.render.frames import Frame, refutation_frames, refutation_lines, refutation_marks
from hashi_hidato.tasks.explain import (
    UNIQUE,
    Explanation,
    changes,
    difference_words,
    explain,
    marks_of,
    repair_words,
)
from puzzle_model.base import Answer, Fault, Puzzle
from puzzle_model.words import counted, place
from sat.support.web.markup import tagged

WIDTH = 100
MOST_LISTED = 12


class Explain(Reporting):
    purpose = "give every step; or why it is impossible; or where it is ambiguous"
    examples = ("explain puzzle.txt -o walkthrough.html", "explain set.jsonl --format json")
    files = Flag[Sequence[str]]((), nargs="*", metavar="PUZZLE", help=PUZZLE)

    def inputs(self) -> Sequence[str | None]:
        return self.files or ["-"]

    def run(self) -> int:
        self.files = sources.expanded(self.files)
        files = sources.from_arguments(self.program, self.files)
        return batch.for_each_puzzle(self, files, len(self.files) or 1, _explain)


def _explain(job: Job) -> int:
    puzzle = job.puzzle()
    explanation = explain(job.puzzle_type, puzzle, job.clock)
    if explanation.solution is None:
        puzzle.raise_doubt()
        return _impossible(job, puzzle, explanation)
    if explanation.status == UNIQUE:
        return _steps(job, explanation.solution, explanation)
    return _ambiguous(job, explanation.solution, explanation)


def _steps(job: Job, solution: Answer, explanation: Explanation) -> int:
    puzzle, steps, grade = solution.puzzle, explanation.steps, str(explanation.grade)
    headline = f"One solution, in {counted(len(steps), 'step')}. Grade: {grade}."
    headline += f" Score: {explanation.score}."
    digits = len(str(len(steps)))
    lines = [_paragraphs(f"{n:{digits}}. ", step) for n, step in enumerate(steps, 1)]
    job.text("\n".join([headline, "", *lines, "", str(solution)]))
    job.record(
        solution,
        status=UNIQUE,
        grade=grade,
        score=explanation.score,
        techniques=explanation.techniques,
        steps=[record for step in steps for record in step_records(job.puzzle_type, puzzle, step)],
    )
    if job.has_own_page():
        from hashi_hidato.render.walkthrough import walkthrough

        renderer, title = job.puzzle_type.renderer(puzzle), job.page_title()
        job.emit(Output.write, walkthrough(renderer, puzzle, steps, grade, title) + "\n")
    else:
        job.figure(solution, lines=[headline])
    return DONE


def _paragraphs(label: str, step: Step) -> str:
    """Of several cases, each starts a line."""
    parts = [f"[{step.rule}] {step.text}"]
    for case in step.cases if step.cases[1:] else ():
        before, opening, after = parts.pop().partition(f" {case.text}")
        parts += [before, (opening + after).lstrip()]
    indent = " " * len(label)
    wrapped = (fill(part, WIDTH, initial_indent=indent, subsequent_indent=indent) for part in parts)
    return label + "\n".join(wrapped).lstrip()


def _ambiguous(job: Job, solution: Answer, explanation: Explanation) -> int:
    puzzle = solution.puzzle
    marks = marks_of(puzzle, explanation)
    slots = marks.open_slots
    headline = f"Multiple solutions. {difference_words(puzzle, explanation)}"
    places = ["  " + " to ".join(map(place, cells)) for cells in explanation.open]
    places *= len(places) <= MOST_LISTED  # more are easier to see on the grid
    job.text("\n".join([headline, *places, "", solution.text(slots)]))
    flattened = [[number for cell in cells for number in cell] for cells in explanation.open]
    job.record(solution, status=explanation.status, open=flattened, exact=not explanation.unsettled)
    advice = f"To give it one solution, run '{job.program.name} make-unique'."
    job.figure(solution, marks, [headline, advice, *_rules(job, puzzle)])
    return SEVERAL


def _impossible(job: Job, puzzle: Puzzle, explanation: Explanation) -> int:
    reason = explanation.reason or Fault("")
    advice = repair_words(explanation)
    listed = [change.words() for change in changes(puzzle, explanation)]
    job.text("\n".join(["No solution.", reason.text, *advice, *(f"  {each}" for each in listed)]))
    job.note(f"no solution. {puzzle.as_read()}")
    job.record(
        status=explanation.status,
        reason=reason.text,
        repairs=[repair._asdict() for repair in explanation.repairs],
        slips=[slip._asdict() for slip in explanation.slips],
        exact=explanation.all_repairs,
    )
    _draw_impossible(job, puzzle, explanation, [*advice, *listed, *_rules(job, puzzle)])
    return NO_SOLUTION


def _draw_impossible(job: Job, puzzle: Puzzle, explanation: Explanation, rest: list[str]) -> None:
    """`rest` is what to say after the reason."""
    assert explanation.reason
    blank, marks = puzzle.blank_answer(), marks_of(puzzle, explanation)
    refutation = explanation.refutation
    if not (refutation and refutation.steps):
        job.figure(blank, marks, ["No solution.", explanation.reason.text, *rest])
    elif job.has_own_page():
        lead = "Forced moves lead to the fault marked in red. Press Next to follow them."
        html = tagged("p", lead, "failure")
        html += "".join(tagged("p", line) for line in rest)
        first = Frame("No solution", "", html, marks, (), [*marks.faults, *marks.repairs])
        job.frames(blank, [first, *refutation_frames(puzzle, refutation, "Why")], "")
    else:
        marks = refutation_marks(puzzle, refutation)._replace(repairs=marks.repairs)
        job.figure(blank, marks, ["No solution.", *refutation_lines(refutation), *rest])


def _rules(job: Job, puzzle: Puzzle) -> list[str]:
    """A page is passed on to people who did not see the flags."""
    return [f"Rules: {puzzle.rules_in_words()}"] if job.format == "html" else []
