"""Reads another solver's answer: `s` and `v` lines, or MiniSat's result file."""

from sat.constants import FAILS, HOLDS, MAX_VARIABLE, SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.errors import DimacsError

VERDICTS = {
    **dict.fromkeys(("SATISFIABLE", "SAT", "sat"), SATISFIABLE),
    **dict.fromkeys(("UNSATISFIABLE", "UNSAT", "unsat"), UNSATISFIABLE),
    **dict.fromkeys(("UNKNOWN", "INDET", "INDETERMINATE", "unknown", "timeout"), UNKNOWN),
}


def read_answer(text: str) -> tuple[int, bytes]:
    """The verdict, and the model in the form of `Engine.snapshot`.

    Any other line is taken for the solver's chatter, which MiniSat prints without a `c`.
    """
    verdict = None
    model = bytearray(1)
    closed = gave_up = False
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split() or ["c"]
        said = words[1:] if words[0] == "s" else words
        if len(said) == 1 and said[0] in VERDICTS:
            if verdict not in (None, VERDICTS[said[0]]):
                raise DimacsError("a second verdict contradicts the first", number)
            verdict = VERDICTS[said[0]]
        elif words == ["c", "UNKNOWN"]:  # all that CaDiCaL says at a limit
            gave_up = True
        elif words[0] == "v" or (verdict == SATISFIABLE and words[0].lstrip("-").isdigit()):
            for word in words[1:] if words[0] == "v" else words:
                if closed:
                    raise DimacsError("the model goes on after its closing 0", number)
                closed = word == "0"
                if not closed:
                    _record(model, word, number)
    if verdict is None and gave_up:
        return UNKNOWN, b""
    if verdict is None:
        raise DimacsError("there is no verdict such as 's SATISFIABLE' or 'SAT'")
    if verdict == SATISFIABLE and not closed:
        if len(model) == 1:
            raise DimacsError("the verdict has no model; MiniSat writes one only to a result file")
        if not text[-1].isspace():  # z3 writes no closing 0, but it does end its line
            raise DimacsError("the model is cut short: it has no closing 0")
    return verdict, bytes(model)


def _record(model: bytearray, word: str, line: int) -> None:
    digits = word.removeprefix("-")
    is_number = digits.isascii() and digits.isdigit() and len(digits) < 10
    if not is_number or not 0 < int(digits) <= MAX_VARIABLE:
        raise DimacsError(f"{word[:20]!r} is not a literal", line)
    variable = int(digits)
    model.extend(bytes(max(0, variable + 1 - len(model))))
    state = HOLDS if word == digits else FAILS
    if model[variable] and model[variable] != state:
        raise DimacsError(f"variable {variable} is both true and false", line)
    model[variable] = state
