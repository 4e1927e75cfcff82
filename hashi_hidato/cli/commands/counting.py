"""Count or list the solutions, as they are found."""

from hashi_hidato.cli.commands.verdicts import ONLY_ONE, no_solution
from hashi_hidato.cli.job import gave_up_words
from hashi_hidato.cli.report import DONE, GAVE_UP, SEVERAL, Report, Reports, Scene
from hashi_hidato.tasks.count import NO_LIMIT, Count
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp


def reports(solving: Solving[P], most: int | None, *, lists: bool, unique: bool) -> Reports[P]:
    count, limit, code = Count(solving), most or NO_LIMIT, DONE
    far_enough = max(limit, 2) if unique else limit
    try:
        if lists:
            found = count.listing(far_enough)
            yield from (_listed(each, count.total) for each in found if count.total <= limit)
        else:
            count.run(far_enough)
    except (GaveUp, MemoryError) as error:
        if not count.first:
            raise
        yield Report(code := GAVE_UP, notes=[gave_up_words(error)])
    if not count.first:
        yield no_solution(solving, "No solution." if lists else "0", count=0, exact=True)
        return
    if most and count.total > most:
        yield _total(code, count.first, most, False, lists)
    else:
        yield _total(code, count.first, count.total, count.is_exact, lists)
    if unique and count.first[1:]:
        yield Report(code or SEVERAL, notes=["the puzzle has multiple solutions"])
    elif unique and count.is_exact:
        yield Report(notes=[ONLY_ONE])


def _listed(solution: Answer[P], number: int) -> Report[P]:
    return Report(
        text=f"\n{solution}" if number > 1 else solution,
        record={"status": "solved", "unique": None},
        solution=solution,
        scenes=[Scene(solution, [f"Solution {number}."])],
    )


def _total(code: int, first: list[Answer[P]], count: int, exact: bool, lists: bool) -> Report[P]:
    total = f"{count}" if exact else f"at least {count}"
    in_words = f"{total} {'solution' if count == 1 else 'solutions'}"
    if lists:
        return Report(code, notes=[in_words])
    uniqueness = {"unique": False, "other": first[1]} if first[1:] else {"unique": exact or None}
    return Report(
        code,
        text=total,
        record={"status": "solved", "count": count, "exact": exact, **uniqueness},
        solution=first[0],
        scenes=[Scene(first[0], [f"The puzzle has {in_words}."])],
    )
