"""`make-unique` and `minimise`: print a puzzle that is close to a draft, and tell the changes."""

from abc import abstractmethod
from collections.abc import Iterator

from hashi_hidato.cli.commands.convert import Rewriting
from hashi_hidato.cli.flags import choice
from hashi_hidato.cli.job import DONE, NO_SOLUTION, SEVERAL, Job
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.revision import HAD_CHOICE, Revision, change_words
from puzzle_model.errors import Ambiguous, Unsolvable
from puzzle_model.grades import GRADES
from puzzle_model.words import counted, number


class Revising(Rewriting):
    difficulty = choice("--difficulty", GRADES, "the grade that explain may give, at most")

    @abstractmethod
    def revise(self, job: Job) -> Revision: ...

    @abstractmethod
    def remarks(self, revision: Revision) -> Iterator[str]: ...

    def rewrite(self, job: Job) -> int:
        try:
            revision = self.revise(job)
        except Unsolvable as error:
            return job.fail(NO_SOLUTION, UNSOLVABLE, str(error))
        except Ambiguous as error:
            return job.fail(SEVERAL, MULTIPLE, str(error))
        solution, changes = revision.solution, [change._asdict() for change in revision.changes]
        if title := solution.puzzle.name:  # for the book that it is on its way to
            job.text(f"# Title: {title}")
        self.show(job, solution.puzzle, solution, revision.grade, status=UNIQUE, changes=changes)
        for remark in self.remarks(revision):
            job.note(remark)
        return DONE


class MakeUnique(Revising):
    purpose = "change a draft a little, so that it has exactly one solution"
    examples = ("make-unique draft.txt -o puzzle.txt", "make-unique draft.txt --difficulty easy")

    def revise(self, job: Job) -> Revision:
        return make_unique(job.puzzle_type, job.puzzle(), self.difficulty, job.clock)

    def remarks(self, revision: Revision) -> Iterator[str]:
        yield from map(change_words, revision.changes)
        if revision.had_choice:
            yield f"{HAD_CHOICE} For those of one change, run '{self.program.name} explain'."
        grade = f"Grade: {revision.grade}"
        if not revision.changes:
            yield f"It has one solution already, and is unchanged. {grade}."
            return
        if self.difficulty not in (None, revision.grade):
            grade += f"; nothing {self.difficulty} was found close to the draft"
        yield f"One solution, after {counted(len(revision.changes), 'change')}. {grade}."


class Minimise(Revising):
    purpose = "take away the clues that a puzzle can spare"
    examples = ("minimise puzzle.txt", "minimise puzzle.txt --difficulty medium")

    def revise(self, job: Job) -> Revision:
        return minimise(job.puzzle_type, job.puzzle(), self.difficulty, job.clock)

    def remarks(self, revision: Revision) -> Iterator[str]:
        gone, left = len(revision.changes), len(revision.solution.puzzle.clues())
        outcome = f"Took away {counted(gone, 'clue')}, and kept {number(left) if left else 'none'}"
        yield f"{outcome if gone else 'No clue can go'}. Grade: {revision.grade}."
