"""Checks each sentence of a trace against the events, with none of the product's code.

Every sentence must match one of the patterns here, so a new one cannot go unchecked.
"""

import re
from itertools import combinations

from oracles import islands_of, links_of, water_under

CHECKS = []
FACT, NUMBER = r"\{(-?\d+)\}", r"(\d+)"
LEVELS, NOUN = r"(levels? \d+(?:(?:, | to | and )\d+)*)", "(?:solution|model)"
UNDOES = f"undoes {LEVELS}"


def claim(pattern):
    def register(check):
        CHECKS.append((re.compile(pattern), check))
        return check

    return register


def parsed(text):
    """A number, or the numbers of "levels 1 and 3 to 5", or else the text itself."""
    if text is None or re.fullmatch(LEVELS, text):
        runs = re.findall(r"(\d+)(?: to (\d+))?", text or "")
        return [k for first, last in runs for k in range(int(first), int(last or first) + 1)]
    return int(text) if re.fullmatch(r"-?\d+", text) else text


def assert_lists(text, literals):
    """In full, or some of them and how many more."""
    named = [int(each) for each in re.findall(FACT, text)]
    more = re.search(r"(\d+) more", text)
    assert set(named) <= set(literals)
    assert len(set(named)) + (int(more[1]) if more else 0) == len(set(literals))


class Claims:
    """`told` has each event with its sentences, whose literals stand as {42}."""

    def __init__(self, told, board=None):
        self.board, self.heard = board, set()
        self.trail, self.rests_on = {}, {}  # the level of a literal, and its decisions' levels
        self.decisions, self.undone = {}, {}  # each is an event, by its level
        self.conflicts, self.learnt, self.solutions = [], {}, []
        self.reasons, self.cuts, self.cut_rule = {}, [], None
        self.blocking, self.used_up = None, []
        for self.event, sentences in told:
            self.said = set()
            for sentence in sentences:
                self.check(sentence)
            self.assert_nothing_is_left_out()
            self.follow(self.event)

    def check(self, sentence):
        ((match, check),) = [(m, c) for pattern, c in CHECKS if (m := pattern.fullmatch(sentence))]
        self.said.add(check.__name__)
        self.heard.add(sentence)
        check(self, *map(parsed, match.groups()))

    def assert_nothing_is_left_out(self):
        event = self.event
        is_idle = event["event"] == "backtrack" and not self.above(event["level"])
        assert self.said or is_idle or event["event"] in ("propagate", "refuted")
        if event["event"] == "conflict" and self.level(event["clause"]):
            assert ("repeats" in self.said) == (set(event["clause"]) in self.false_clauses())
        if self.blocking and event.get("literal") in self.blocking:
            assert ("departs" in self.said) == self.blocking.isdisjoint(self.trail)

    def follow(self, event):
        if event["event"] == "decide":
            self.decisions[event["level"]] = event
            self.rests_on[event["literal"]] = {event["level"]}
        elif event["event"] == "propagate":
            self.reasons[event["literal"]] = event["reason"], event["rule"]
            others = [each for each in event["reason"] if each != event["literal"]]
            self.rests_on[event["literal"]] = self.behind(others)
        elif event["event"] == "backtrack" and self.above(event["level"]):
            self.trail = {each: at for each, at in self.trail.items() if at <= event["level"]}
            self.undone = {at: self.decisions.pop(at) for at in self.above(event["level"])}
        elif event["event"] == "conflict":
            self.conflicts.append({**event, "levels": self.behind(event["clause"])})
        elif event["event"] == "learn":
            self.learnt[len(self.conflicts)] = event
        if "literal" in event:
            self.trail[event["literal"]] = event["level"]

    def level(self, clause):
        return max((self.trail[-each] for each in clause), default=0)

    def behind(self, clause):
        return set().union(*(self.rests_on[-each] for each in clause))

    def above(self, level):
        return sorted(at for at in self.decisions if at > level)

    def false_clauses(self):
        return [set(each["clause"]) for each in self.conflicts]

    def condition(self, learning):
        return [each for each in learning["clause"] if each != -learning["uip"]]

    def assert_undoes(self, levels):
        assert self.event["event"] == "backtrack" and levels == self.above(self.event["level"])

    # Decisions.

    @claim("Level 0 holds what the clauses alone force.*")
    def root(self):
        assert self.event["level"] == 0 and not self.trail

    @claim(rf"No clause forces anything more, so the search guesses that {FACT}\.")
    def guesses(self, literal):
        assert self.event["event"] == "decide" and self.event["literal"] == literal

    @claim(rf"DPLL flips the last decision that has not .* It was that {FACT}; now {FACT}\.")
    def flips(self, old, new):
        earlier, *later = self.undone.values()
        assert earlier["literal"] == old == -new == -self.event["literal"]
        assert not earlier["flipped"] and all(each["flipped"] for each in later)

    @claim(rf"That decision had no part in conflict {NUMBER}, .*")
    def idle(self, number):
        assert number == len(self.conflicts)
        assert self.event["level"] not in self.conflicts[-1]["levels"]

    @claim(rf"It had guessed that {FACT}\. Now the opposite: {FACT}\.")
    def turns(self, old, new):
        assert next(iter(self.undone.values()))["literal"] == old == -new == -self.event["literal"]
        self.used_up.append({old, *(each["literal"] for each in self.decisions.values())})

    @claim(rf"Flipping each guess in turn lists every {NOUN}, with no blocking clause\.")
    def lists(self):
        assert self.solutions and self.blocking is None

    # Conflicts.

    @claim(r"A dead end: (.*)\.")
    def dead_end(self, breach):
        self.assert_breach(breach, self.event["clause"], self.event["rule"])

    @claim(rf"{FACT}, (?:or else (.*)|which is the guess of level {NUMBER})\.")
    def cause(self, literal, breach, level):
        assert -literal in self.event["clause"]
        if breach:
            self.assert_breach(breach, *self.reasons[literal])
        else:
            assert self.decisions[level]["literal"] == literal

    def assert_breach(self, breach, clause, rule):
        self.heard.add(breach)
        assert breach.endswith("which a cut forbids") == (
            set(clause) in self.cuts and rule == self.cut_rule
        )
        if match := re.fullmatch(r"the clause learnt at conflict (\d+) is broken", breach):
            assert set(clause) == set(self.learnt[int(match[1])]["clause"])
        elif "first solution" in breach:
            assert set(clause) == self.blocking
        elif self.board:
            self.board.assert_breach(breach, {-each for each in clause})
        else:
            assert breach == f"{rule} is false"

    @claim("All of that is forced at level 0, by the clauses alone(, with those learnt)?.*")
    def needs_no_guess(self, learnt):
        assert bool(learnt) == bool(self.learnt)
        assert not self.behind(self.event["clause"])

    @claim(rf"It follows from what was decided at {LEVELS}\.")
    def follows_from(self, levels):
        assert levels == sorted(self.behind(self.event["clause"]))

    @claim(
        rf"(?:This repeats c|C)onflict {NUMBER}(\. DPLL learnt nothing| was the same dead end).*"
    )
    def repeats(self, number, remark):
        assert self.false_clauses().index(set(self.event["clause"])) == number - 1
        assert (number in self.learnt) == ("nothing" not in remark)

    @claim(rf"That traces back to “{FACT}” \(level {NUMBER}\) (.*) hold in any (other )?{NOUN}\.")
    def traces_back(self, uip, level, rest, other):
        assert uip == self.event["uip"] and level == self.trail[uip]
        assert bool(other) == (self.blocking is not None)
        causes = [-each for each in self.condition(self.event)]
        if len(causes) == 1:
            assert rest.startswith(f"and “{{{causes[0]}}}” (level {self.trail[causes[0]]})")
        else:
            assert rest.startswith(f"and {len(causes)} earlier" if causes else "alone")

    @claim(rf"So the search learns a new clause: (?:if (.*), then|whatever .*,) {FACT}\.")
    def learns(self, condition, outcome):
        assert outcome == -self.event["uip"] and outcome in self.event["clause"]
        assert_lists(condition or "", [-each for each in self.condition(self.event)])

    @claim(r"That depends on no guess, so the search can jump back to level 0\.")
    def jumps_to_root(self):
        assert len(self.event["clause"]) == 1

    @claim(rf"The “if” has held since level {NUMBER}, so .* by just one level\.")
    def steps_back(self, level):
        assert level == self.level(self.condition(self.event)) == self.trail[self.event["uip"]] - 1

    @claim(
        rf"The “if” has held since level {NUMBER}, and needs nothing from {LEVELS}\. "
        rf"So the search can jump back to level {NUMBER}, not just to {NUMBER}\."
    )
    def jumps(self, since, idle, level, nearest):
        assert since == level == self.level(self.condition(self.event))
        assert nearest == self.trail[self.event["uip"]] - 1
        assert idle == list(range(level + 1, nearest + 1))
        assert self.behind(self.condition(self.event)).isdisjoint(idle)

    # Going back.

    @claim(rf"The search {UNDOES}(?:\. Level {NUMBER} is the earliest|, since the new clause) .*")
    def has_jumped(self, levels, level):
        self.assert_undoes(levels)
        condition = self.condition(self.learnt[len(self.conflicts)])
        assert (level or 0) == self.event["level"] == self.level(condition)

    @claim(rf"A jump to level {NUMBER} would throw away .* only {UNDOES}\.")
    def stops_short(self, level, levels):
        self.assert_undoes(levels)
        condition = self.condition(self.learnt[len(self.conflicts)])
        assert level == self.level(condition) < self.event["level"]

    @claim(rf"The clause learnt at conflict {NUMBER} now forces that {FACT}\.")
    def forces(self, number, literal):
        assert number == len(self.conflicts) and literal == -self.learnt[number]["uip"]
        assert self.level(self.condition(self.learnt[number])) <= self.event["level"]

    @claim(rf"It was there at level {NUMBER}, so the search {UNDOES}\.")
    def was_missed(self, level, levels):
        self.assert_undoes(levels)
        assert level == self.level(self.conflicts[-1]["clause"])

    @claim(rf"After many conflicts the search {UNDOES}\. It keeps its learnt clauses.*")
    def restarts(self, levels):
        self.assert_undoes(levels)
        assert self.event["restart"]

    @claim(rf"Both ways have failed at {LEVELS}, so the search {UNDOES}\.")
    def both_failed(self, failed, levels):
        self.assert_undoes(levels)
        assert failed == levels[1:] and all(self.decisions[at]["flipped"] for at in failed)

    @claim(rf"(?:The guesses .*, so|That board .*, so|To look .*,) the search {UNDOES}\.")
    def leaves(self, levels):
        self.assert_undoes(levels)

    @claim(rf"Every way on from here has been tried or is ruled out, so the search {UNDOES}\.")
    def is_used_up(self, levels):
        self.assert_undoes(levels)
        self.used_up.append({each["literal"] for each in self.decisions.values()})

    # Models, cuts and the blocking clause.

    @claim(rf"Nothing is left open, and nothing is broken: this is a {NOUN}\.")
    def solves(self):
        assert self.event["event"] == "model"
        assert not any(guesses <= set(self.trail) for guesses in self.used_up)
        self.solutions.append(set(self.trail))

    @claim(r"Every clause is true, but this is no solution: (.*)\.")
    def is_flawed(self, flaw):
        self.flawed = set(self.trail)
        self.board.assert_breach(flaw, self.flawed)

    @claim("The rule against that would take too many clauses.*")
    def is_lazy(self):
        assert "is_flawed" in self.said

    @claim("It adds a cut: a clause that the last board breaks, .*")
    def adds_a_cut(self):
        assert self.flawed.isdisjoint(self.event["clause"])

    @claim(r"This cut demands (.*?)(?:: (.*)|, but there is no place for one)\.")
    def demands(self, demand, ways):
        assert_lists(ways or "", self.event["clause"])
        self.cuts, self.cut_rule = [*self.cuts, set(self.event["clause"])], self.event["rule"]
        self.board.assert_demand(demand, self.event["clause"], self.flawed)

    @claim(rf"A blocking clause forbids the {NOUN} just found, .*")
    def blocks(self):
        self.blocking = set(self.event["clause"])
        assert {-each for each in self.blocking} <= self.solutions[-1]

    @claim(rf"If the search now finds no {NOUN}, the first is the only one\.")
    def aims(self):
        assert len(self.solutions) == 1

    @claim(rf"Here the search departs from the first {NOUN}, in which {FACT}\.")
    def departs(self, literal):
        assert literal in self.solutions[0] and self.event["literal"] == -literal


def cells_in(text):
    """Written as r2c4, or in full."""
    found = re.findall(r"r(?:ow )?(\d+)(?:c|, column )(\d+)", text)
    return [(int(row) - 1, int(column) - 1) for row, column in found]


def numbers_in(text):
    return [int(each) for each in re.findall(r"\b\d+\b", text)]


class HidatoBoard:
    """`meanings` are those of the dump, by variable."""

    def __init__(self, puzzle, meanings):
        self.puzzle = puzzle
        self.at = {v: (*cells_in(words), numbers_in(words)[0]) for v, words in meanings.items()}

    def assert_fact(self, text, literal):
        assert (*cells_in(text), *numbers_in(text)) == self.at[abs(literal)]
        assert (" not " in text) == (literal < 0)

    def assert_breach(self, text, true):
        placed = {self.at[v] for v in true if v > 0}
        possible = {meaning for v, meaning in self.at.items() if -v not in true}
        cells, numbers = cells_in(text), numbers_in(text)
        if re.search("has no cell left|no cell is at the right distance", text):
            assert numbers[0] not in [number for _, number in possible]
        elif re.search("has no number left|is at the wrong distance", text):
            assert cells[0] not in [cell for cell, _ in possible]
        elif text.endswith("is in two cells"):
            assert [number for _, number in placed] == numbers * 2
        elif "holds both" in text:
            assert placed == {(cells[0], number) for number in numbers} and numbers[1:]
        elif text.endswith("beside it"):
            assert placed == {(cells[0], numbers[0])} and abs(numbers[0] - numbers[1]) == 1
            assert not self.beside(cells[0], numbers[1], possible)
        elif text.startswith("the path cannot go on"):
            assert placed == {(cells[0], numbers[0])}
            missing = {numbers[0] - 1, numbers[0] + 1} - set(self.puzzle.cells)
            assert not all(self.beside(cells[0], number, possible) for number in missing)
        elif "linked to it" in text:
            assert any(
                cells[0] in map(self.puzzle.board.spot, pair) for pair in self.puzzle.board.links
            )
        else:
            assert not true and ("linked cells" in text or self.puzzle.domains().clash)

    def beside(self, cell, number, possible):
        board = self.puzzle.board
        near = map(board.spot, board.neighbours(cell[0] * self.puzzle.cols + cell[1]))
        return any((other, number) in possible for other in near)


class HashiBoard:
    def __init__(self, puzzle, meanings):
        self.islands = islands_of(puzzle)
        self.links = [(link[:2], link[2:]) for link in links_of(self.islands)]
        counts = ["", "one", "two", "three", "four"]
        self.at_least = {
            variable: (tuple(cells_in(words)), counts.index(words.split()[2]))
            for variable, words in meanings.items()
        }

    def assert_fact(self, text, literal):
        link, count = self.at_least[abs(literal)]
        ordinal = ["", "second ", "third ", "fourth "][count - 1]
        assert tuple(cells_in(text)) == link
        assert text.endswith(f" has {'a' if literal > 0 else 'no'} {ordinal}bridge")

    def bounds(self, true):
        least, most = dict.fromkeys(self.links, 0), dict.fromkeys(self.links, 0)
        for variable, (link, count) in sorted(self.at_least.items()):
            if variable in true:
                least[link] = count
            if -variable not in true and most[link] == count - 1:
                most[link] = count
        return least, most

    def group_of(self, island, counts):
        group = {island}
        while (
            more := {end for link in self.links if counts[link] and group & {*link} for end in link}
            - group
        ):
            group |= more
        return group

    def named_group(self, text, counts):
        """The text's islands, which these links must join to each other and to no more."""
        cells = cells_in(text)
        group, others = self.group_of(cells[0], counts), re.search(r"(\d+) other islands", text)
        assert len(group) == 1 + int(others[1]) if others else group == set(cells)
        assert len(group) < len(self.islands)
        return group

    def assert_breach(self, text, true):
        (least, most), cells = self.bounds(true), cells_in(text)
        if "bridges" in text and " gets " in text:
            (island,), (clue,) = cells, numbers_in(text)
            low, high = (sum(each[k] for k in self.links if island in k) for each in (least, most))
            assert clue == self.islands[island] and (low > clue if "many" in text else high < clue)
        elif "without the bridge before it" in text:
            assert least[tuple(cells)] > most[tuple(cells)]
        elif text == "two bridges cross":
            built = [set(water_under(a + b)) for a, b in self.links if least[a, b]]
            assert any(one & other for one, other in combinations(built, 2))
        elif "form a loop" in text:
            assert self.has_loop(least) and 4 <= numbers_in(text)[0] <= sum(
                map(bool, least.values())
            )
        elif "pieces" in text:
            groups = {frozenset(self.group_of(island, least)) for island in self.islands}
            assert [len(groups)] == numbers_in(text)
        elif len(true) == 1 and least.get(tuple(cells)):  # a sealed pair
            assert "cut off" in text and {self.islands[cell] for cell in cells} == {
                least[tuple(cells)]
            }
        else:
            assert "cut off" in text and self.named_group(text, most)

    def has_loop(self, counts):
        built = [link for link in self.links if counts[link]]
        return any(b in self.group_of(a, {**counts, (a, b): 0}) for a, b in built)

    def assert_demand(self, text, cut, model):
        least, most = self.bounds({-literal for literal in cut})
        if "loop" in text:
            assert self.has_loop(least) and numbers_in(text) == [len(cut)]
            return
        group = self.named_group(text, most)
        exits = {(link, 1) for link in self.links if len(group & {*link}) == 1}
        assert {self.at_least[literal] for literal in cut} == exits and model.isdisjoint(cut)
