"""The sentences in which a player would give the findings of the Hashi deducer."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Entry, Finding, Step
from hashi_hidato.deduction.hashi.deducer import Deducer
from hashi_hidato.deduction.hashi.techniques import CLOSED_LOOP, COUNTING, ISOLATION, ONLY_EXIT
from puzzle_model.base import Cell, Move
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.words import counted, listed, number, sentence

RULES = ("loop", "isolation", "leftover", "crossing", "counting")  # a step takes the first it uses
SIDES = {(-1, 0): "above it", (1, 0): "below it", (0, -1): "on its left", (0, 1): "on its right"}


class HashiNarrator(Deducer):
    most_rounds = 2

    def __init__(self, puzzle: Hashi) -> None:
        super().__init__(puzzle.board, puzzle.rules)
        self.max_bridges = puzzle.rules.max_bridges

    def tell(self, finding: Finding) -> Step:
        technique, _, island, entries = finding
        if technique == CLOSED_LOOP:
            text = f"The bridges through {self.board.island_words(island)} form a loop."
            return Step(text, "loop", self._cells([island]), [])
        if technique == ONLY_EXIT:
            return self._tell_exit(island, entries)
        return self._tell_count(technique, island, entries)

    def tell_case_split(self, entry: Entry, others: Sequence[Entry]) -> tuple[Step, list[str]]:
        link, count = entry
        between = self.board.link_words(link)
        bridge = "another bridge" if count > 1 else "a bridge"
        text = f"{{cases}} So the supposition is wrong: draw {bridge} {between}."
        supposition = f"there is no {'further ' * (count > 1)}bridge {between}"
        step = Step(text, "what-if", self.board.link_cells(link), self._moves([entry]))
        return step, [supposition]

    def _tell_exit(self, island: int, entries: Sequence[Entry]) -> Step:
        group = self.group(island)
        name = self.board.island_words(island)
        if group[1:]:
            name = f"the group of {counted(len(group), 'island')} with {name}"
        if entries:
            way = self.board.link_words(entries[0][0])
            text = f"{name} has only one way left to reach the rest, so there is a bridge {way}"
        else:
            text = f"{name} is cut off from the rest"
        return Step(sentence(text), "isolation", self._cells(group), self._moves(entries))

    def _tell_count(self, technique: int, island: int, entries: Sequence[Entry]) -> Step:
        board = self.board
        links = board.island_links(island)
        name = board.island_words(island)
        need = self.island_need(island)
        untouched = need == board.island_clue(island)
        because = [island]
        rules = {"counting" if technique == COUNTING else "leftover"}
        if len(links) == 1 and entries and technique == COUNTING:
            text = f"{name} has only one neighbour, so it needs {self._shares(island, entries)}"
        elif untouched and len(entries) == len(links) > 0 and need == len(links) * self.max_bridges:
            each = counted(self.max_bridges, "bridge")
            text = f"{name} has {counted(len(links), 'neighbour')}, so it needs {each} to each"
        else:
            # When one link takes what is left, only the limits of the others matter.
            limiting = [link for link in links if [link] != [slot for slot, _ in entries]]
            limits = self._limits(island, limiting, technique == ISOLATION, because, rules)
            wants = counted(need, "bridge" if untouched else "more bridge")
            if entries:
                ending = f"So the {board.island_clue(island)} needs {self._shares(island, entries)}"
            else:
                ending = "That is not enough" if links else "It has no neighbour"
            text = " ".join([f"{name} needs {wants}.", *limits, ending])
        rule = min(rules, key=RULES.index)
        return Step(sentence(text), rule, self._cells(because), self._moves(entries))

    def _limits(
        self, island: int, links: list[int], tightened: bool, because: list[int], rules: set[str]
    ) -> list[str]:
        """A sentence on what these links can still take. Adds to `because` and `rules`."""
        full, closed, limited, sentences = [], [], [], []
        for link in links:
            drawn, limit, room, tight = self.link_state(link)
            other = self.board.across(link, island)
            neighbour = self._neighbour(island, link)
            more = " more" * (drawn > 0)
            because.append(other)
            if drawn == self.max_bridges:
                closed.append(f"the link to {neighbour} is full")
            elif not self.island_need(other):
                full.append(neighbour)
            elif drawn == limit:
                closed.append(f"we supposed no{more} bridges to {neighbour}")
            elif blockers := [k for k in self.board.crossed_links(link) if self.link_state(k)[0]]:
                rules.add("crossing")
                because += self.board.link_islands(blockers[0])
                closed.append(f"a bridge blocks the way to {neighbour}")
            elif not tightened or tight == room:
                limited.append(f"{number(room)}{more} to {neighbour}")
            elif self.no_loops and not drawn and other in self.group(island):
                rules.add("loop")
                sentences.append(f"a bridge to {neighbour} would close a loop")
            else:
                rules.add("isolation")
                group = {*self.group(island), *self.group(other)}
                because += sorted(group)
                sentences.append(
                    f"{counted(room, f'{more} bridge'.strip())} to {neighbour} would cut "
                    f"{counted(len(group), 'island')} off from the rest"
                    + f", so at most {number(tight)}{more} can go there"
                    * (tight > 0)
                )
        if full:
            closed.insert(0, f"{listed(full)} {'are' if full[1:] else 'is'} complete")
        if limited:
            sentences.append(f"there is room for at most {listed(limited)}")
        return [sentence(text) for text in ["; ".join(closed), *sentences] if text]

    def _shares(self, island: int, entries: Sequence[Entry]) -> str:
        shares = []
        left = self.island_need(island)
        for link, count in entries:
            drawn = self.link_state(link)[0]
            left -= count - drawn
            amount = counted(count - drawn, "more bridge" if drawn else "bridge")
            shares.append(f"{amount} to {self._neighbour(island, link)}")
        return "at least " * (left > 0) + listed(shares)

    def _neighbour(self, island: int, link: int) -> str:
        other = self.board.across(link, island)
        (row, column), (to_row, to_column) = self._cells([island, other])
        side = ((to_row > row) - (to_row < row), (to_column > column) - (to_column < column))
        return f"the {self.board.island_clue(other) or 'island'} {SIDES[side]}"

    def _cells(self, islands: list[int]) -> list[Cell]:
        return [self.board.island_cell(island) for island in dict.fromkeys(islands)]

    def _moves(self, entries: Sequence[Entry]) -> list[Move]:
        states = [self.link_state(link) for link, _ in entries]
        return [
            (link, count, drawn + room)
            for (link, count), (drawn, _, room, _) in zip(entries, states, strict=True)
        ]
