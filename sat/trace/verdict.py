"""How a search ended, in the command's terms, and why that verdict can be trusted."""

from collections.abc import Iterator
from dataclasses import dataclass

from sat.trace.frames import Frame, Kind, Sentence, Tone
from sat.trace.phrases import counted, listed
from sat.trace.subject import Outcome, Subject


@dataclass
class Findings:
    """What the events have shown so far."""

    solutions: int = 0
    has_learnt: bool = False
    has_cuts: bool = False
    is_at_solution: bool = False  # nothing has been tried since one was found
    is_blocked: bool = False  # a clause forbids the first
    is_refuted: bool = False  # no further one exists
    needs_no_decision: bool = False  # the last conflict

    def is_unique(self) -> bool:
        return self.is_refuted and self.solutions == 1


def verdict(findings: Findings, subject: Subject, gave_up: str) -> Frame:
    """`gave_up` is the sentence for a search that has stopped halfway."""
    noun, found = subject.terms.solution, findings.solutions
    if not (findings.is_refuted or findings.is_at_solution):
        return cut_off(found, subject, gave_up)
    bound = "exactly" if findings.is_refuted else "at least"
    claim = f"There {'are' if found > 1 else 'is'} {bound} {counted(found, noun)}."
    if not found:
        outcome, claim = Outcome.NONE, f"There is no {noun}."
    elif found == 1:
        outcome = Outcome.UNIQUE if findings.is_refuted else Outcome.SOME
    else:
        outcome = Outcome.SEVERAL
    if findings.is_refuted:
        reasons = [*_proof(findings, noun)]
    elif findings.is_blocked:
        reasons = [f"The second search forbade the first {noun}, and found another."]
    else:
        reasons = ["The search stops here, and does not look for another."]
    return _ending(outcome, subject, claim, reasons)


def verdict_beyond(outcome: Outcome, subject: Subject, why: str) -> Frame:
    """For a trace that ends before its search does."""
    return _ending(outcome, subject, "The search went on unseen, and came to this verdict.", [why])


def cut_off(found: int, subject: Subject, why: str) -> Frame:
    noun = subject.terms.solution
    so_far = f"By then it had found no {noun}, which does not show that there is none."
    if found:
        so_far = f"By then it had found {counted(found, noun)}, and there may be more."
    return Frame(Kind.VERDICT, "Cut off at a limit", [Sentence(why, Tone.MAIN), Sentence(so_far)])


def _ending(outcome: Outcome, subject: Subject, claim: str, reasons: list[str]) -> Frame:
    others = map(Sentence, filter(None, [*reasons, subject.remark]))
    heading = f"Verdict: {subject.terms.verdicts[outcome]}"
    return Frame(Kind.VERDICT, heading, [Sentence(claim, Tone.MAIN), *others])


def _proof(findings: Findings, noun: str) -> Iterator[str]:
    search, other = "The search", f"no further {noun}" if findings.solutions else f"no {noun}"
    if findings.is_blocked:
        yield f"The first search found one. The second forbade just that {noun}, and looked again."
        search = "It"
    if findings.needs_no_decision:
        yield f"{search} met a dead end that depends on no guess, so {other} can avoid it."
    else:
        yield f"{search} has no guess left to try the other way, so {other} is left to find."
    added = {"cuts": findings.has_cuts, "learnt clauses": findings.has_learnt}
    if kinds := [kind for kind, is_used in added.items() if is_used]:
        source = "the rules and that ban" if findings.is_blocked else "what was given"
        yield f"{listed(kinds).capitalize()} hide no {noun}, since they follow from {source}."
