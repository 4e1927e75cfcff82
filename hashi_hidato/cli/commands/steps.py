"""Steps as JSON."""

from hashi_hidato.deduction.base import Case, Step
from puzzle_model.base import Move, Puzzle

Record = dict[str, object]


def step_records(puzzle: Puzzle, step: Step) -> list[Record]:
    """In JSON a step has one move, so a sentence that gives several is repeated."""
    shared: Record = {"text": step.text, "rule": step.rule, "because": step.because}
    if step.marks:
        shared["marks"] = [_mark_record(puzzle, mark) for mark in step.marks]
    if step.cases:
        shared["cases"] = [_case_record(puzzle, case) for case in step.cases]
    if step.grounds:
        clues, moves, is_minimal = step.grounds
        made = [puzzle.move_json(move) for move in moves]
        shared["grounds"] = {"clues": list(clues), "moves": made, "minimal": is_minimal}
    return [{**shared, **puzzle.move_json(move)} for move in step.moves]


def _case_record(puzzle: Puzzle, case: Case) -> Record:
    fault: Record = case.fault._asdict()
    if case.marks:
        fault["marks"] = [_mark_record(puzzle, mark) for mark in case.marks]
    steps = [record for step in case.steps for record in step_records(puzzle, step)]
    move = puzzle.move_json(case.move)
    return {"text": case.text, "move": move, "steps": steps, "fault": fault}


def _mark_record(puzzle: Puzzle, mark: Move) -> Record:
    place = puzzle.move_json(mark)[puzzle.slot_noun]
    return {puzzle.slot_noun: place, "min": mark[1], "max": mark[2]}
