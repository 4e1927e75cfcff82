"""Says of each event what happened, and why. The text and the page both use these sentences."""

from collections.abc import Iterator

from sat.trace.events import (
    Add,
    Assignment,
    Backtrack,
    Conflict,
    Decide,
    Event,
    Learn,
    Trail,
    learnt_at,
)
from sat.trace.frames import Kind, Sentence, Telling, Tone
from sat.trace.phrases import MOST_LISTED, fact, facts, levels
from sat.trace.subject import Subject
from sat.trace.verdict import Findings

NOTHING = Telling()


class Narrator:
    """It hears every event in turn, and never looks ahead."""

    def __init__(self, subject: Subject, *, learns: bool) -> None:
        self.subject, self.learns = subject, learns
        self.findings = Findings()
        self._noun = subject.terms.solution
        self._trail = Trail()
        self._previous: Event | None = None  # propagation aside
        self._has_begun = False
        self._decisions: list[Decide] = []  # on the trail
        self._first_conflicts: dict[frozenset[int], int] = {}  # by the false clause
        self._conflict = 0
        self._culprits: list[int] = []  # under DPLL, the levels that led to that conflict
        self._used_up = 0  # a decision just undone, under which no solution is left
        self._is_flawed = False  # the last model
        self._breaches: dict[str, str] = {}  # by the rule of a learnt or a blocking clause
        self._cut_rule: str | None = None
        self._blocking: set[int] = set()
        self._departures: set[int] = set()  # its literals that are on the trail

    def tell(self, event: Event) -> Telling:
        telling = self._telling(event)
        changed = self._trail.follow(event)
        if event["event"] == "backtrack":
            self._departures.difference_update(changed)
        elif not self._blocking.isdisjoint(changed):
            if not self._departures:
                telling = telling._replace(
                    sentences=[*telling.sentences, self._departure(*changed)]
                )
            self._departures.update(changed)
        if event["event"] != "propagate":
            self._previous = event
        self._has_begun = True
        if telling.kind and telling.kind is not Kind.BACK:
            self.findings.is_at_solution = telling.kind is Kind.SOLUTION
        return telling

    def breach(self, clause: list[int], rule: str) -> str:
        """What is wrong if this clause is false."""
        breach = self._breaches.get(rule) or self.subject.breach(clause, rule)
        return f"{breach}, which a cut forbids" if rule == self._cut_rule else breach

    def why(self, event: Assignment) -> str:
        """To follow the fact that the event assigns, after a comma."""
        if event["event"] == "decide":
            return f"which is the guess of level {event['level']}"
        return f"or else {self.breach(event['reason'], event['rule'])}"

    def _telling(self, event: Event) -> Telling:
        """The trail is still as it was before the event."""
        if event["event"] == "propagate":
            return NOTHING if self._has_begun else _ROOT
        if event["event"] == "decide":
            return self._decision(event)
        if event["event"] == "conflict":
            return Telling([*self._dead_end(event)], Kind.CONFLICT, f"Conflict {event['number']}")
        if event["event"] == "learn":
            return Telling([*self._lesson(event)])
        if event["event"] == "backtrack":
            return self._retreat(event)
        if event["event"] == "add":
            return self._cut(event) if self._is_flawed else self._block(event)
        if event["event"] == "model":
            return self._model()
        self.findings.is_refuted = True
        return NOTHING

    def _decision(self, event: Decide) -> Telling:
        literal, level = event["literal"], event["level"]
        used_up, self._used_up = self._used_up, 0
        self._decisions.append(event)
        if event["flipped"]:
            flip = (
                f"DPLL flips the last decision that has not been tried both ways. It was that "
                f"{fact(-literal)}; now {fact(literal)}."
            )
            sentences = [Sentence(flip, Tone.MAIN)]
            if level not in self._culprits:
                idle = f"That decision had no part in conflict {self._conflict}"
                sentences.append(Sentence(f"{idle}, but DPLL does not look for causes."))
            return Telling(sentences, Kind.FLIP, f"Flip at level {level}")
        if literal == -used_up:
            turn = f"It had guessed that {fact(used_up)}. Now the opposite: {fact(literal)}."
            how = f"Flipping each guess in turn lists every {self._noun}, with no blocking clause."
            sentences = [Sentence(turn, Tone.MAIN), Sentence(how)]
            return Telling(sentences, Kind.FLIP, f"Flip at level {level}")
        guess = f"No clause forces anything more, so the search guesses that {fact(literal)}."
        return Telling([Sentence(guess, Tone.MAIN)], Kind.DECISION, f"Decision at level {level}")

    def _dead_end(self, event: Conflict) -> Iterator[Sentence]:
        clause, self._conflict = event["clause"], event["number"]
        causes = [-literal for literal in dict.fromkeys(clause)]
        yield Sentence(f"A dead end: {self.breach(clause, event['rule'])}.")
        for cause in causes if len(causes) <= MOST_LISTED else ():
            yield Sentence(f"{fact(cause)}, {self.why(self._trail[cause])}.", Tone.REASON)
        if not self._trail.level_of(clause):
            self.findings.needs_no_decision = True
            source = "the clauses alone"
            if self.findings.has_learnt:
                source += ", with those learnt from earlier guesses"
            certain = f"All of that is forced at level 0, by {source}."
            yield Sentence(f"{certain} No guess is in force, so none can be taken back.", Tone.MAIN)
            return
        if not self.learns:
            self._culprits = [each["level"] for each in self._trail.decisions_behind(clause)]
            yield Sentence(f"It follows from what was decided at {levels(self._culprits)}.")
        first = self._first_conflicts.setdefault(frozenset(clause), self._conflict)
        if first < self._conflict and self.learns:
            other = "The clause learnt there closed only one way to it."
            yield Sentence(f"Conflict {first} was the same dead end. {other}")
        elif first < self._conflict:
            again = f"This repeats conflict {first}. DPLL learnt nothing from that one."
            yield Sentence(again, Tone.MAIN)

    def _lesson(self, event: Learn) -> Iterator[Sentence]:
        """The clause denies the UIP and some earlier facts. It forces its denial of the UIP at the
        level of the latest of those, and so the search can jump there.
        """
        self.findings.has_learnt = True
        rule = learnt_at(self._conflict)
        self._breaches[rule] = f"the clause {rule} is broken"
        uip, level = event["uip"], self._level
        earlier = sorted((-each for each in event["clause"] if each != -uip), key=level)[::-1]
        top = level(uip)
        traced = f"That traces back to “{fact(uip)}” (level {top})"
        where = f"any other {self._noun}" if self._blocking else f"any {self._noun}"
        learn = "So the search learns a new clause:"
        if not earlier:
            yield Sentence(f"{traced} alone, which therefore cannot hold in {where}.")
            yield Sentence(f"{learn} whatever else is guessed, {fact(-uip)}.", Tone.MAIN)
            yield Sentence("That depends on no guess, so the search can jump back to level 0.")
            return
        back = level(earlier[0])
        if earlier[1:]:
            others = f"{len(earlier):,} earlier facts, which cannot all"
        else:
            others = f"“{fact(earlier[0])}” (level {back}), which cannot both"
        yield Sentence(f"{traced} and {others} hold in {where}.")
        yield Sentence(f"{learn} if {facts(earlier)}, then {fact(-uip)}.", Tone.MAIN)
        if back == top - 1:
            jump = f"has held since level {back}, so the search goes back there, by just one level"
        else:
            idle = levels(range(back + 1, top))
            jump = (
                f"has held since level {back}, and needs nothing from {idle}. So the search can "
                f"jump back to level {back}, not just to {top - 1}"
            )
        yield Sentence(f"The “if” {jump}.")

    def _retreat(self, event: Backtrack) -> Telling:
        level, previous = event["level"], self._previous
        undone = []
        while self._decisions and self._decisions[-1]["level"] > level:
            undone.append(self._decisions.pop())
        if not undone:  # as at a restart from level 0, or if an assumption left its level empty
            return NOTHING
        undoes = f"undoes {levels(each['level'] for each in undone)}"
        heading, self._used_up = f"Back to level {level}", 0
        if event["restart"]:
            why = "It keeps its learnt clauses, and may now make better first guesses."
            text, heading = f"After many conflicts the search {undoes}. {why}", "Restart"
        elif previous and previous["event"] == "learn":
            return Telling([*self._jump(previous, level, undoes)], Kind.BACK, heading)
        elif previous and previous["event"] == "conflict" and self.learns:
            return Telling([Sentence(f"It was there at level {level}, so the search {undoes}.")])
        else:
            text = f"{self._why_leave(undone)} the search {undoes}."
            self._used_up = undone[-1]["literal"]
        return Telling([Sentence(text)], Kind.BACK, heading)

    def _jump(self, learning: Learn, level: int, undoes: str) -> Iterator[Sentence]:
        uip = learning["uip"]
        back = self._trail.level_of([each for each in learning["clause"] if each != -uip])
        if level > back:
            far = f"A jump to level {back} would throw away too much unrelated work"
            yield Sentence(f"{far}, so the search only {undoes}.")
        elif back:
            earliest = f"Level {back} is the earliest at which the new clause's “if” holds."
            yield Sentence(f"The search {undoes}. {earliest}")
        else:
            yield Sentence(f"The search {undoes}, since the new clause needs no guess.")
        forces = f"The clause {learnt_at(self._conflict)} now forces that {fact(-uip)}."
        yield Sentence(forces, Tone.MAIN)

    def _why_leave(self, undone: list[Decide]) -> str:
        after = self._previous["event"] if self._previous else None
        if after == "conflict" and undone[1:]:
            return f"Both ways have failed at {levels(each['level'] for each in undone[:-1])}, so"
        if after == "conflict":
            return "The guesses cannot all be right, so"
        if after == "model" and self._is_flawed:
            return "That board will not do, so"
        if after == "model":
            return f"To look for another {self._noun},"
        return "Every way on from here has been tried or is ruled out, so"

    def _model(self) -> Telling:
        flaw = self.subject.flaw(self._trail)
        self._is_flawed = bool(flaw)
        if flaw:
            sentences = [
                Sentence(f"Every clause is true, but this is no {self._noun}: {flaw}.", Tone.MAIN),
                Sentence(
                    "The rule against that would take too many clauses, so it was left out. The "
                    "search checks each finished board, and adds just the clauses that it needs."
                ),
            ]
            return Telling(sentences, Kind.FLAWED, f"Not a {self._noun}")
        found = self.findings.solutions = self.findings.solutions + 1
        whole = f"Nothing is left open, and nothing is broken: this is a {self._noun}."
        heading = f"{self._noun.title()} {found}" if found > 1 else f"A {self._noun}"
        return Telling([Sentence(whole, Tone.MAIN)], Kind.SOLUTION, heading)

    def _cut(self, event: Add) -> Telling:
        self.findings.has_cuts, self._cut_rule = True, event["rule"]
        self._used_up, clause, sentences = 0, event["clause"], []
        if not (self._previous and self._previous["event"] == "add"):
            cut = (
                f"It adds a cut: a clause that the last board breaks, but that every {self._noun} "
                "obeys. It may now repeat its guesses, but can never finish that board again."
            )
            sentences.append(Sentence(cut))
        ways = f": {facts(clause, 'or')}" if clause else ", but there is no place for one"
        sentences.append(
            Sentence(f"This cut demands {self.subject.demand(clause)}{ways}.", Tone.MAIN)
        )
        return Telling(sentences, Kind.CUT, "A cut")

    def _block(self, event: Add) -> Telling:
        self.findings.is_blocked = True
        self._used_up, self._blocking, noun = 0, set(event["clause"]), self._noun
        self._breaches[event["rule"]] = f"the board is the first {noun}, which is forbidden"
        forbids = (
            f"A blocking clause forbids the {noun} just found, and nothing else: at least one "
            f"{self.subject.terms.placed} must differ."
        )
        aim = f"If the search now finds no {noun}, the first is the only one."
        return Telling(
            [Sentence(forbids, Tone.MAIN), Sentence(aim)], Kind.BLOCK, f"Forbid that {noun}"
        )

    def _departure(self, literal: int) -> Sentence:
        departs = f"Here the search departs from the first {self._noun}"
        return Sentence(f"{departs}, in which {fact(-literal)}.")

    def _level(self, literal: int) -> int:
        return self._trail[literal]["level"]


_ROOT = Telling(
    [Sentence("Level 0 holds what the clauses alone force. It is never undone.")],
    Kind.ROOT,
    "Before any decision",
)
