"""`make-unique` and `minimise`: print a puzzle that is close to a draft, and tell the changes."""

from abc import abstractmethod
from collections.abc import Iterator

from hashi_hidato.cli.commands.convert import Rewriting
from hashi_hidato.cli.flags import Group
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import NO_SOLUTION, SEVERAL, Report, Reports
from hashi_hidato.options.common import Grading
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.revision import HAD_CHOICE, Revision, change_words
from puzzle_model.advice import Explain, Message, Words
from puzzle_model.base import P
from puzzle_model.errors import Ambiguous, Unsolvable
from puzzle_model.words import counted, number


class Revising(Rewriting[P]):
    grading = Group(Grading)

    @property
    def difficulty(self) -> str | None:
        return self.grading.get("difficulty")

    @abstractmethod
    def revise(self, job: Job[P], draft: P) -> Revision[P]: ...

    @abstractmethod
    def remarks(self, revision: Revision[P]) -> Iterator[Words]: ...

    def rewrite(self, job: Job[P]) -> Reports[P]:
        draft = job.puzzle()
        job.remark(job.guess(draft).under_each)
        try:
            revision = self.revise(job, draft)
        except Unsolvable as error:
            yield job.failure(NO_SOLUTION, UNSOLVABLE, error.message())
        except Ambiguous as error:
            yield job.failure(SEVERAL, MULTIPLE, error.message())
        else:
            puzzle, changes = revision.puzzle, [change._asdict() for change in revision.changes]
            grade = revision.grade  # before any output, as the time may run out
            if puzzle.name and self.format == "text":  # for the book that it is on its way to
                yield Report(text=f"# Title: {puzzle.name}")
            yield self.shown(job, puzzle, revision.solution, grade, status=UNIQUE, changes=changes)
            yield Report(notes=list(self.remarks(revision)))


class MakeUnique(Revising[P]):
    purpose = "change a draft a little, so that it has exactly one solution"
    examples = ("make-unique draft.txt -o puzzle.txt", "make-unique draft.txt --difficulty easy")

    def revise(self, job: Job[P], draft: P) -> Revision[P]:
        return make_unique(job.puzzle_type, draft, self.difficulty, job.budget)

    def remarks(self, revision: Revision[P]) -> Iterator[Words]:
        yield from map(change_words, revision.changes)
        if revision.had_choice:
            yield Message(f"{HAD_CHOICE} For those of one change, ", Explain(), ".")
        grade = f"Grade: {revision.grade}"
        if not revision.changes:
            yield f"It has one solution already, and is unchanged. {grade}."
            return
        if self.difficulty not in (None, revision.grade):
            grade += f"; nothing {self.difficulty} was found close to the draft"
        yield f"One solution, after {counted(len(revision.changes), 'change')}. {grade}."


class Minimise(Revising[P]):
    purpose = "take away the clues that a puzzle can spare"
    examples = ("minimise puzzle.txt", "minimise puzzle.txt --difficulty medium")

    def revise(self, job: Job[P], draft: P) -> Revision[P]:
        return minimise(job.puzzle_type, draft, self.difficulty, job.budget)

    def remarks(self, revision: Revision[P]) -> Iterator[Words]:
        gone, left = len(revision.changes), len(revision.puzzle.clues())
        outcome = f"Took away {counted(gone, 'clue')}, and kept {number(left) if left else 'none'}"
        yield f"{outcome if gone else 'No clue can go'}. Grade: {revision.grade}."
