"""Replays the events of a trace. It shares no code with the engine."""


def follows(clause, clauses):
    """Whether denying the clause leads to a false one by unit propagation."""
    true = {-literal for literal in clause}
    if any(-literal in true for literal in true):
        return True
    while True:
        before = len(true)
        for other in clauses:
            if true.isdisjoint(other):
                left = {literal for literal in other if -literal not in true}
                if not left:
                    return True
                if len(left) == 1:
                    true |= left
        if len(true) == before:
            return False


class Replay:
    def __init__(self, formula, events):
        self.clauses = {frozenset(clause) for clause in formula}
        self.levels, self.models = {}, []
        self.false_clause, self.is_refuted = None, False
        for event in events:
            getattr(self, event["event"])(event)

    def assign(self, event):
        assert event["literal"] not in self.levels and -event["literal"] not in self.levels
        self.levels[event["literal"]] = event["level"]

    def is_known(self, clause):
        """A dump spells a large at-most-one with further variables, so a pair may only follow."""
        return frozenset(clause) in self.clauses or (
            len(clause) == 2 and follows(clause, self.clauses)
        )

    def decide(self, event):
        assert event["level"] > max(self.levels.values(), default=0)
        self.assign(event)

    def propagate(self, event):
        literal, reason = event["literal"], event["reason"]
        assert literal in reason and self.is_known(reason) and event["rule"]
        levels = [self.levels[-other] for other in reason if other != literal]
        assert event["level"] == max(levels, default=0)
        self.assign(event)

    def conflict(self, event):
        assert self.is_known(event["clause"])
        assert all(-literal in self.levels for literal in event["clause"])
        self.false_clause = event["clause"]

    def learn(self, event):
        clause, resolvent = event["clause"], set(self.false_clause)
        assert follows(clause, self.clauses)
        top = max(self.levels[-literal] for literal in resolvent)
        assert [-each for each in clause if self.levels[-each] == top] == [event["uip"]]
        for step in event["resolutions"]:
            assert -step["literal"] in resolvent and step["literal"] in step["reason"]
            resolvent = (resolvent | set(step["reason"])) - {step["literal"], -step["literal"]}
            assert set(step["resolvent"]) == {each for each in resolvent if self.levels[-each]}
        assert {each for each in resolvent if self.levels[-each]} == {*clause, *event["dropped"]}
        self.clauses.add(frozenset(clause))

    def backtrack(self, event):
        self.levels = {each: at for each, at in self.levels.items() if at <= event["level"]}

    def add(self, event):
        self.clauses.add(frozenset(event["clause"]))

    def model(self, _):
        variables = set(map(abs, self.levels))
        for clause in self.clauses:
            assert not clause.isdisjoint(self.levels) or not variables.issuperset(map(abs, clause))
        self.models.append(sorted(self.levels, key=abs))

    def refuted(self, _):
        self.is_refuted = True
