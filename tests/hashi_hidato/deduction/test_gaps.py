"""A gap that is remembered, or kept from the last look, is what measuring it afresh would give."""

from random import Random

from hypothesis import given
from strategies import SEEDS, hidato_puzzles, planted_hidato
from support import type_of

from hashi_hidato.deduction.base import MARKING
from hashi_hidato.deduction.hidato import gaps


def seen(position):
    found = position.findings(MARKING)
    return sorted((f.technique, f.effort, f.witness, f.entries) for f in found), position.splits()


def check_against_fresh_positions(puzzle, random):
    position, written = type_of(puzzle).position(puzzle), []
    for _ in range(25):
        found, splits = seen(position)
        gaps.memory_of.cache_clear()
        fresh = type_of(puzzle).position(puzzle)
        assert all(fresh.write(*entry) for entry in written)
        assert seen(fresh) == (found, splits)
        entries = [e for *_, entries in found for e in entries] + [e for s in splits for e in s]
        if entries and random.random() < 0.7:
            if position.write(*(entry := random.choice(entries))):
                written.append(entry)
        else:
            del written[random.randint(0, len(written)) :]
            position.undo(len(written))


@given(hidato_puzzles(), SEEDS)
def test_on_small_boards_of_every_kind(puzzle, seed):
    if puzzle.is_plausible():
        check_against_fresh_positions(puzzle, Random(seed))


def test_where_most_gaps_are_out_of_reach_of_a_move():
    for seed, moves in enumerate(["king", "hex", "orthogonal"]):
        check_against_fresh_positions(planted_hidato(Random(seed), 9, 9, moves, 22), Random(seed))


def test_a_full_memory_starts_again(monkeypatch):
    monkeypatch.setattr(gaps, "MOST_REMEMBERED", 0)
    check_against_fresh_positions(planted_hidato(Random(1), 6, 6, "king", 9), Random(1))
