"""The sentences in which a player would give the findings of the Hashi deducer."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Split, Step
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.hashi.deducer import Deducer
from hashi_hidato.deduction.hashi.techniques import (
    BLOCKING,
    CLOSED_LOOP,
    COUNTING,
    ISOLATION,
    LEFTOVER,
    NAMES,
    ONLY_EXIT,
    ONLY_LINK,
    RIVAL,
    SEALING,
)
from hashi_hidato.deduction.techniques import Technique
from puzzle_model.base import Cell, Move
from puzzle_model.grades import HARD, MEDIUM
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.union_find import UnionFind
from puzzle_model.words import counted, listed, number, sentence

SIDES = {(-1, 0): "above it", (1, 0): "below it", (0, -1): "on its left", (0, 1): "on its right"}
DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
GROUPS = {2: "a pair", 3: "a triple"}
Reason = tuple[str, list[Cell]]  # a text, and the cells that it rests on


class HashiNarrator(Deducer):
    hard_rounds = 1
    marks_level = HARD

    def __init__(self, puzzle: Hashi) -> None:
        super().__init__(puzzle.board, puzzle.rules)

    def technique_of(self, finding: Finding) -> Technique:
        if name := NAMES.get(finding.technique):
            return name
        island = finding.witness
        if finding.technique == COUNTING:
            return Technique.CROSSING if self.is_hemmed_in(island) else Technique.COUNTING
        limiting = self._limiting(island, finding.entries)
        tightened = [k for k in limiting if self.link_state(k)[3] < self.link_state(k)[2]]
        if any(self._closes_loop(link, island) for link in tightened):
            return Technique.LOOP
        return Technique.ISOLATION if tightened else Technique.LEFTOVER

    def tell(self, finding: Finding) -> Step:
        technique, moves = self.technique_of(finding), self._moves(finding.entries)
        text, because = self._reason(finding)
        if finding.technique == BLOCKING:
            return Step(text, technique, because, [], marks=moves)
        return Step(text, technique, because, moves)

    def _reason(self, finding: Finding) -> Reason:
        technique, island, entries = finding.technique, finding.witness, finding.entries
        if technique == CLOSED_LOOP:
            return sentence(self.clause(finding)), self._cells([island])
        if technique == ONLY_EXIT:
            return self._tell_exit(island, entries)
        if technique == SEALING:
            return self._tell_sealing(island, entries)
        if technique == ONLY_LINK:
            return self._tell_only_link(entries)
        if technique == RIVAL:
            return self._tell_rival(island, finding.links, entries)
        if technique == BLOCKING:
            return self._tell_blocking(entries[0])
        return self._tell_count(technique, island, entries)

    def clause(self, finding: Finding) -> str:
        technique, island, entries = finding.technique, finding.witness, finding.entries
        if technique == BLOCKING:
            link, _, high = entries[0]
            return f"there is room for {counted(high, 'bridge')} {self.board.link_words(link)}"
        name = self.board.island_words(island)
        if technique == CLOSED_LOOP:
            return f"the bridges through {name} form a loop"
        if not entries and technique in (ONLY_EXIT, ONLY_LINK):
            part = self.group(island) if technique == ONLY_EXIT else self._smaller_part(-1)
            return f"{self._part_words(part)} is cut off"
        if not entries:
            return f"{name} cannot get enough bridges{self._proviso(technique)}"
        if technique in (ONLY_EXIT, ONLY_LINK):
            island = self.board.link_islands(entries[0][0])[0]
        shares = listed([self._share(island, entry) for entry in entries])
        return f"{self.board.island_words(island)} needs {shares}{self._proviso(technique)}"

    def _proviso(self, technique: int) -> str:
        if technique in (COUNTING, LEFTOVER):
            return ""
        if technique == RIVAL:
            return " because of its rival across the corner"
        if technique == ISOLATION and self.no_loops:
            return " without a loop or a closed group" if self.connected else " without a loop"
        return " to stay connected"

    def _share(self, island: int, entry: Move) -> str:
        drawn = self.link_state(entry[0])[0]
        direction = DIRECTIONS[self._side(island, entry[0])]
        return f"{counted(entry[1] - drawn, 'more bridge' if drawn else 'bridge')} {direction}"

    def tell_split(self, entry: Move, split: Split) -> tuple[Step, list[tuple[str, Move]]]:
        link = entry[0]
        drawn = self.link_state(link)[0]
        island = self.board.link_islands(link)[0]
        name, neighbour = self.board.island_words(island), self._neighbour(island, link)
        without, with_one = self._moves(split)
        if self.is_mark(entry):
            supposed = f"{name} has {'another' if drawn else 'a'} bridge to {neighbour}", with_one
            ending, move = "So that bridge is ruled out.", without
        else:
            supposed = f"{name} has no {'further ' if drawn else ''}bridge to {neighbour}", without
            ending, move = "So that bridge is needed.", with_one
        step = Step(f"{{cases}} {ending}", Technique.WHAT_IF, self.board.link_cells(link), [move])
        return step, [supposed]

    def _tell_sealing(self, island: int, entries: Sequence[Move]) -> Reason:
        board, spared = self.board, entries[0][0]
        links = [k for k in board.island_links(island) if k != spared and self.link_state(k)[2]]
        ends = [island, *(board.across(link, island) for link in links)]
        group = [member for end in ends for member in self.group(end)]
        size = len(set(group))
        text = (
            f"If {board.island_words(island)} sent all its remaining bridges to "
            f"{listed([self._neighbour(island, link) for link in links])}, that would seal off "
            f"{GROUPS.get(size, f'a group of {number(size)} islands')}. "
            f"So it needs {self._shares(island, entries)}."
        )
        return text, self._cells(group)

    def _tell_rival(self, island: int, links: Sequence[int], entries: Sequence[Move]) -> Reason:
        board = self.board
        shared = [board.across(link, island) for link in links]
        rival = self.rival(island, *links)
        left = self.left_by(rival, *shared)
        claim = sum(map(self.island_need, shared)) - left
        text = (
            f"{board.island_words(island)} shares "
            f"{listed([self._neighbour(island, link) for link in links])} with "
            f"{board.island_words(rival)}, which needs at least {counted(claim, 'more bridge')} "
            f"from them. That leaves them {f'at most {number(left)}' if left > 0 else 'none'} for "
            f"the {board.island_clue(island)}, so it needs {self._shares(island, entries)}"
        )
        cells = self._cells([island, *shared, rival])
        return sentence(text), cells

    def _tell_only_link(self, entries: Sequence[Move]) -> Reason:
        part = self._smaller_part(entries[0][0] if entries else -1)
        text = f"no link is left between {self._part_words(part)} and the rest"
        if entries:
            text = (
                f"the link {self.board.link_words(entries[0][0])} is the only one left between "
                f"a part of {counted(len(part), 'island')} and the rest, so it needs a bridge"
            )
        return sentence(text), self._cells(part)

    def _smaller_part(self, cut: int) -> list[int]:
        """The fewest islands that the links still in use join, but for this one."""
        parts = UnionFind(self.board.island_count)
        for link in range(self.board.link_count):
            drawn, _, room, _ = self.link_state(link)
            if link != cut and drawn + room:
                parts.join(*self.board.link_islands(link))
        return min(parts.members(), key=len)

    def _part_words(self, part: list[int]) -> str:
        name = self.board.island_words(part[0])
        return f"the group of {number(len(part))} with {name}" if part[1:] else name

    def _tell_blocking(self, mark: Move) -> Reason:
        link, _, high = mark
        start = self.written()
        self.write(link, high + 1, self.max_bridges)
        (fault,) = self.findings(MEDIUM)
        outcome, cells = self.clause(fault), self._reason(fault)[1]
        self.undo(start)
        self.findings(MEDIUM)
        text = (
            f"With {counted(high + 1, 'bridge')} {self.board.link_words(link)}, {outcome}. "
            f"So mark that link: {f'at most {number(high)}' if high else 'no bridge'}."
        )
        return text, cells

    def _tell_exit(self, island: int, entries: Sequence[Move]) -> Reason:
        group = self.group(island)
        name = self.board.island_words(island)
        if group[1:]:
            name = f"the group of {counted(len(group), 'island')} with {name}"
        if entries:
            way = self.board.link_words(entries[0][0])
            text = f"{name} has only one way left to reach the rest, so there is a bridge {way}"
        else:
            text = f"{name} is cut off from the rest"
        return sentence(text), self._cells(group)

    def _tell_count(self, technique: int, island: int, entries: Sequence[Move]) -> Reason:
        board = self.board
        links = board.island_links(island)
        name = board.island_words(island)
        need = self.island_need(island)
        untouched = need == board.island_clue(island)
        because = [island]
        if len(links) == 1 and entries and technique == COUNTING:
            text = f"{name} has only one neighbour, so it needs {self._shares(island, entries)}"
        elif untouched and len(entries) == len(links) > 0 and need == len(links) * self.max_bridges:
            each = counted(self.max_bridges, "bridge")
            text = f"{name} has {counted(len(links), 'neighbour')}, so it needs {each} to each"
        else:
            limiting = self._limiting(island, entries)
            limits = self._limits(island, limiting, technique == ISOLATION, because)
            wants = counted(need, "bridge" if untouched else "more bridge")
            if entries:
                ending = f"So the {board.island_clue(island)} needs {self._shares(island, entries)}"
            else:
                ending = "That is not enough" if links else "It has no neighbour"
            text = " ".join([f"{name} needs {wants}.", *limits, ending])
        return sentence(text), self._cells(because if entries else [island])

    def _limiting(self, island: int, entries: Sequence[Move]) -> list[int]:
        """When one link takes what is left, only the limits of the others matter."""
        taking = [slot for slot, _, _ in entries]
        return [link for link in self.board.island_links(island) if [link] != taking]

    def _closes_loop(self, link: int, island: int) -> bool:
        if not self.no_loops or self.link_state(link)[0]:
            return False
        return self.board.across(link, island) in self.group(island)

    def _limits(
        self, island: int, links: list[int], tightened: bool, because: list[int]
    ) -> list[str]:
        """A sentence on what these links can still take. Adds to `because`."""
        full, closed, limited, sentences = [], [], [], []
        for link in links:
            drawn, limit, room, tight = self.link_state(link)
            other = self.board.across(link, island)
            neighbour = self._neighbour(island, link)
            more = " more" if drawn else ""
            because.append(other)
            if drawn == self.max_bridges:
                closed.append(f"the link to {neighbour} is full")
            elif not self.island_need(other):
                full.append(neighbour)
            elif drawn == limit:
                closed.append(f"we have ruled out{more or ' any'} bridges to {neighbour}")
            elif blockers := [k for k in self.board.crossed_links(link) if self.link_state(k)[0]]:
                because += self.board.link_islands(blockers[0])
                closed.append(f"a bridge blocks the way to {neighbour}")
            elif not tightened or tight == room:
                limited.append(f"{number(room)}{more} to {neighbour}")
            elif self._closes_loop(link, island):
                sentences.append(f"a bridge to {neighbour} would close a loop")
            else:
                group = {*self.group(island), *self.group(other)}
                because += sorted(group)
                sentences.append(
                    f"{counted(room, f'{more} bridge'.strip())} to {neighbour} would cut "
                    f"{counted(len(group), 'island')} off from the rest"
                )
                if tight > 0:
                    sentences[-1] += f", so at most {number(tight)}{more} can go there"
        if full:
            closed.insert(0, f"{listed(full)} {'are' if full[1:] else 'is'} complete")
        if limited:
            sentences.append(f"there is room for at most {listed(limited)}")
        return [sentence(text) for text in ["; ".join(closed), *sentences] if text]

    def _shares(self, island: int, entries: Sequence[Move]) -> str:
        shares = []
        left = self.island_need(island)
        for link, count, _ in entries:
            drawn = self.link_state(link)[0]
            left -= count - drawn
            amount = counted(count - drawn, "more bridge" if drawn else "bridge")
            shares.append(f"{amount} to {self._neighbour(island, link)}")
        return f"at least {listed(shares)}" if left > 0 else listed(shares)

    def _neighbour(self, island: int, link: int) -> str:
        other = self.board.across(link, island)
        return f"the {self.board.island_clue(other) or 'island'} {SIDES[self._side(island, link)]}"

    def _side(self, island: int, link: int) -> tuple[int, int]:
        (row, column), (to_row, to_column) = self._cells([island, self.board.across(link, island)])
        return (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)

    def _cells(self, islands: list[int]) -> list[Cell]:
        return [self.board.island_cell(island) for island in dict.fromkeys(islands)]

    def _moves(self, entries: Sequence[Move]) -> list[Move]:
        states = [self.link_state(link) for link, _, _ in entries]
        return [
            (link, max(low, drawn), min(high, drawn + room))
            for (link, low, high), (drawn, _, room, _) in zip(entries, states, strict=True)
        ]
