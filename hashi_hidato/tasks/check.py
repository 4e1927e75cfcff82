"""Judging a player's answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.refutation import Refutation, refute
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.grounds import cells_of, grounds, in_words
from hashi_hidato.tasks.published import RulesGuess
from puzzle_model.advice import Message
from puzzle_model.base import Answer, Fault, Move, P, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.words import listed, sentence

RIGHT, UNFINISHED, WRONG = "right", "unfinished", "wrong"
MOST_MISTAKES = 5
NOTHING_LEFT = "ruled out every possibility."


class Judgement(NamedTuple):
    """`status` is right, unfinished (it can still be completed) or wrong."""

    status: str
    faults: Sequence[Fault] = ()
    refutations: Sequence[Refutation] = ()  # one for each fault, if no rule is broken yet


class RulesDisagree(PuzzleError):
    """The verdict on an answer would rest on a guess at the rules."""


def check_both_ways(
    guess: RulesGuess[P], read: Callable[[P], Written | None]
) -> tuple[Written | None, Answer[P], Judgement]:
    """As `check`, under the rules that were meant. `read` gives the answer under a puzzle's rules.

    An answer that the assignment calls right is never called wrong on a guess, nor the reverse.
    """
    puzzle, default = guess.meant()[0], guess.puzzle
    written = read(puzzle)
    answer, judgement = check(guess.type, puzzle, written, guess.budget)
    if puzzle is default:
        return written, answer, judgement
    if written is None:
        other = check(guess.type, default, None, guess.budget)[1].status
    else:
        values, misdrawn = read(default) or written
        is_right = not (misdrawn or default.answer(values).faults())
        other = RIGHT if is_right else judgement.status
    if other == judgement.status:
        return written, answer, judgement
    why = f" {judgement.faults[0].text}" if judgement.faults else ""
    lax, strict = guess.type.default_rules, guess.type.published_rules
    verdicts = f"{other} with {lax.words}, but {judgement.status} with {strict.words}"
    raise RulesDisagree(Message(f"the answer is {verdicts}.{why} ", guess.how_to_name()))


def check(
    puzzle_type: PuzzleType[P], puzzle: P, written: Written | None, budget: Budget
) -> tuple[Answer[P], Judgement]:
    """The answer and its judgement. None stands for the answer "No solution."."""
    if written:
        answer = puzzle.answer(written[0])
        return answer, judge(puzzle_type, answer, written[1], budget)[0]
    if Portfolio(puzzle_type, puzzle, budget).find():
        fault = Fault("The answer says that there is no solution, but there is one.")
        return puzzle.blank_answer(), Judgement(WRONG, [fault])
    puzzle.raise_doubt()
    return puzzle.blank_answer(), Judgement(RIGHT)


def progress_of(puzzle: P, written: Written | None) -> tuple[Answer[P], list[Fault]]:
    if written is None:
        raise PuzzleError(
            "the progress says that there is no solution; it has no move to go on from"
        )
    return puzzle.answer(written[0]), written[1]


def judge(
    puzzle_type: PuzzleType[P], answer: Answer[P], misdrawn: Sequence[Fault], budget: Budget
) -> tuple[Judgement, Answer[P] | None]:
    """The judgement and, unless it is wrong, a solution that completes the answer."""
    if faults := [*misdrawn, *answer.faults(finished=False)]:
        if answer.puzzle.notes.doubt and not Portfolio(puzzle_type, answer.puzzle, budget).find():
            answer.puzzle.raise_doubt()
        return Judgement(WRONG, faults), None
    if not answer.faults():
        return Judgement(RIGHT), answer
    if completion := Portfolio(puzzle_type, answer.puzzle, budget, answer.moves()).find():
        return Judgement(UNFINISHED), completion
    return _mistakes(puzzle_type, answer, budget), None


def correction(puzzle_type: PuzzleType[P], answer: Answer[P], budget: Budget) -> Answer[P] | None:
    """The answer with enough taken back that it can be finished; None if no answer can be.

    No move that it takes back could stay beside the others: they are a minimal correction set.
    """
    puzzle = answer.puzzle
    solution = Portfolio(puzzle_type, puzzle, budget).find()
    if solution is None:
        return None
    moves = answer.moves()
    for move in moves:
        if not solution.satisfies(move):
            kept = filter(solution.satisfies, moves)
            solution = Portfolio(puzzle_type, puzzle, budget, [*kept, move]).find() or solution
    values = puzzle.blank_answer().values
    for slot, low, _ in moves:
        value = solution.values[slot]
        # Of too many bridges, the right ones stay. A wrong number must not give the true one away.
        is_count = len(puzzle.slot_cells(slot)) > 1
        values[slot] = min(low, value) if is_count or low == value else 0
    return puzzle.answer(values)


def _mistakes(puzzle_type: PuzzleType[P], answer: Answer[P], budget: Budget) -> Judgement:
    puzzle = answer.puzzle
    search = Portfolio(puzzle_type, puzzle, budget)
    solution = search.find()
    if solution is None:
        puzzle.raise_doubt()
        cause = search.why_not() or Fault("")
        text = f"The puzzle itself has no solution. {cause.text}".strip()
        return Judgement(WRONG, [Fault(text, cause.cells)])

    def can_stand(moves: list[Move]) -> bool:
        return all(map(solution.satisfies, moves)) or bool(
            Portfolio(puzzle_type, puzzle, budget, moves).find()
        )

    # Moves that disagree with a solution come first, so the conflicts that are found are small.
    moves = sorted(answer.moves(), key=solution.satisfies)
    sound = list(filter(solution.satisfies, moves))
    faults: list[Fault] = []
    refutations = []
    while len(faults) < MOST_MISTAKES and not can_stand(moves):
        conflict = _smallest_conflict(moves, can_stand)
        moves = [move for move in moves if move not in conflict]
        progress = puzzle.blank_answer().after([move for move in sound if move not in conflict])
        fault, refutation = _why(puzzle_type, progress, conflict, budget)
        faults.append(fault)
        refutations.append(refutation)
        if budget.expired:
            break
    return Judgement(WRONG, faults, refutations)


def _why(
    puzzle_type: PuzzleType[P], progress: Answer[P], conflict: list[Move], budget: Budget
) -> tuple[Fault, Refutation]:
    """Where some wrong moves lead, beside the player's sound ones; or else what they clash with."""
    puzzle = progress.puzzle
    names = listed([puzzle.move_words(move) for move in conflict])
    claim = sentence(f"no solution has {names}{' together' if conflict[1:] else ''}")
    cells = [cell for slot, _, _ in conflict for cell in puzzle.slot_cells(slot)]
    if refuted := refute(puzzle_type.position, progress, conflict, budget.poll):
        text, refutation = refuted
        claim += f" Suppose that {'they stay' if conflict[1:] else 'it stays'}."
        refutation = refutation._replace(opening=f"{claim} {refutation.opening}".strip())
    else:
        found = grounds(puzzle_type, progress.after(conflict), budget, against=conflict)
        outcome = f"rules that out{in_words(found, puzzle)}" if found else NOTHING_LEFT
        text = f"No short argument shows why, but a search {outcome}"
        causes = cells_of(found, puzzle) if found else []
        refutation = Refutation(claim, progress.values, conflict, (), Fault(text), causes=causes)
    return Fault(f"{claim} {text}", list(dict.fromkeys([*cells, *refutation.causes]))), refutation


def _smallest_conflict(moves: list[Move], can_stand: Callable[[list[Move]], bool]) -> list[Move]:
    """Moves that cannot all stand, though they can without any one of them.

    Bisection finds the shortest failing prefix, whose last move must belong.
    """
    conflict: list[Move] = []
    failing = len(moves)
    while can_stand(conflict):
        standing = 0
        while failing - standing > 1:
            middle = (standing + failing) // 2
            if can_stand(conflict + moves[:middle]):
                standing = middle
            else:
                failing = middle
        failing -= 1
        conflict.append(moves[failing])
    return sorted(conflict)
