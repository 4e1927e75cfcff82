"""Count or list the solutions, as they are found."""

from functools import partial

from hashi_hidato.cli.commands.verdicts import ONLY_ONE, no_solution
from hashi_hidato.cli.job import DONE, GAVE_UP, SEVERAL, Job, gave_up_words
from hashi_hidato.tasks.count import NO_LIMIT, Counter
from hashi_hidato.tasks.portfolio import Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp


def run(job: Job, search: Search, most: int | None, *, lists: bool, unique: bool) -> int:
    limit = most or NO_LIMIT
    job.watch(counter := Counter(search, partial(_list, job, limit) if lists else None))
    first, exact, code = counter.first, False, DONE
    try:
        exact = counter.run(max(limit, 2) if unique else limit)
    except (GaveUp, MemoryError) as error:
        if not first:
            raise
        job.note(gave_up_words(error))
        code = GAVE_UP
    if not first:
        shown = "No solution." if lists else "0"
        return no_solution(job, search, shown, count=0, exact=True)
    is_cut = most and counter.total >= limit + exact
    _total(job, first, limit if is_cut else counter.total, exact and not is_cut, lists)
    if unique and first[1:]:
        job.note("the puzzle has multiple solutions")
        return code or SEVERAL
    if unique and exact:
        job.note(ONLY_ONE)
    return code


def _list(job: Job, limit: int, solution: Answer, count: int) -> None:
    if count > limit:  # --unique had to look one further
        return
    if count > 1:
        job.text("")
    job.text(solution)
    job.record(solution, status="solved", unique=None)
    job.figure(solution, lines=[f"Solution {count}."])


def _total(job: Job, first: list[Answer], count: int, exact: bool, lists: bool) -> None:
    total = f"{count}" if exact else f"at least {count}"
    in_words = f"{total} solution{'s' * (count != 1)}"
    if lists:
        job.note(in_words)
        return
    job.text(total)
    uniqueness = {"unique": False, "other": first[1]} if first[1:] else {"unique": exact or None}
    job.record(first[0], status="solved", count=count, exact=exact, **uniqueness)
    job.figure(first[0], lines=[f"The puzzle has {in_words}."])
