"""Connectivity and the loop ban in full, for a formula that must stand alone.

An island may point across a bridge to its parent, and the pointers form no cycle. So they make a
forest. It connects the board if only one island lacks a parent, and there is no loop if every
bridge is one of its pointers.
"""

from heapq import heapify, heappop, heappush
from itertools import permutations

from encoders.hashi.variables import Variables
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.rules import Rules
from sat.constants import TRUE
from sat.sink import Sink

# Elimination is far easier for a solver, but grows faster than the board. Labels stay small.
ELIMINATE_UP_TO = 600  # islands

Pointers = dict[tuple[int, int], int]  # (child, parent) → variable


def write_forest(sink: Sink, board: Board, variables: Variables, rules: Rules) -> None:
    pointers = parents_are_across_bridges(sink, board, variables)
    choices = [
        [pointers[island, board.across(link, island)] for link in board.island_links(island)]
        for island in range(board.island_count)
    ]
    sink.rule("an island has at most one parent")
    for options in choices:
        sink.at_most_one(options)
    if rules.connected:
        sink.rule("connected: every island but the first has a parent")
        for options in choices[1:]:
            sink.clause(options)
    if rules.no_loops:
        every_bridge_is_a_pointer(sink, board, variables, pointers)
    if board.island_count <= ELIMINATE_UP_TO:
        no_cycle_by_elimination(sink, board, pointers)
    else:
        no_cycle_by_depth(sink, board, pointers)


def _variable(sink: Sink, meaning: str) -> int:
    return sink.new_variables(1, lambda _: f"auxiliary: {meaning}")


def parents_are_across_bridges(sink: Sink, board: Board, variables: Variables) -> Pointers:
    """parent(a, b) → at_least(link, 1)"""
    sink.rule("an island's parent is across a bridge")
    pointers = {}
    for link in range(board.link_count):
        for child, parent in permutations(board.link_islands(link)):
            meaning = f"the parent of {board.island_words(child)} is {board.island_words(parent)}"
            pointers[child, parent] = _variable(sink, meaning)
            sink.clause([-pointers[child, parent], variables.has_bridge(link)])
    return pointers


def every_bridge_is_a_pointer(
    sink: Sink, board: Board, variables: Variables, pointers: Pointers
) -> None:
    """at_least(link, 1) → parent(a, b) ∨ parent(b, a)"""
    sink.rule("no loops: every bridge joins an island to its parent")
    for link in range(board.link_count):
        one, other = board.link_islands(link)
        sink.clause([-variables.has_bridge(link), pointers[one, other], pointers[other, one]])


def no_cycle_by_elimination(sink: Sink, board: Board, pointers: Pointers) -> None:
    """below(a, v) ∧ below(v, b) → below(a, b), and ¬below(a, v) ∨ ¬below(v, a), as each island v
    in turn is taken out. A cycle would shrink to two islands (Rankooh and Rintanen, 2022).
    """
    sink.rule("parents form no cycle: 'is below' is transitive and never mutual")
    below: Pointers = {}
    near: list[set[int]] = [set() for _ in range(board.island_count)]

    def is_below(lower: int, upper: int) -> int:
        if (lower, upper) not in below:
            meaning = f"{board.island_words(lower)} is below {board.island_words(upper)}"
            below[lower, upper] = _variable(sink, meaning)
            near[lower].add(upper)
        return below[lower, upper]

    for (child, parent), pointer in pointers.items():
        sink.clause([-pointer, is_below(child, parent)])
    by_degree = [(len(others), island) for island, others in enumerate(near)]
    heapify(by_degree)
    while by_degree:
        degree, island = heappop(by_degree)
        if degree != len(near[island]):
            continue
        others = sorted(near[island])
        near[island].clear()
        for lower, upper in permutations(others, 2):
            sink.clause([-below[lower, island], -below[island, upper], is_below(lower, upper)])
        for other in others:
            sink.clause([-below[other, island], -below[island, other]])
            near[other].remove(island)
            heappush(by_degree, (len(near[other]), other))


def no_cycle_by_depth(sink: Sink, board: Board, pointers: Pointers) -> None:
    """parent(a, b) → depth(a) > depth(b), comparing binary numbers from the top bit down"""
    sink.rule("parents form no cycle: an island's depth is greater than its parent's")
    bits = range(board.island_count.bit_length())
    depth = [
        [_variable(sink, f"bit {bit} of the depth of {board.island_words(island)}") for bit in bits]
        for island in range(board.island_count)
    ]
    for (child, parent), pointer in pointers.items():
        greater = pointer
        for bit in reversed(bits):
            mine, theirs = depth[child][bit], depth[parent][bit]
            meaning = f"the bits below bit {bit} settle the comparison for variable {pointer}"
            greater_below = _variable(sink, meaning) if bit else -TRUE
            sink.clause([-greater, mine, -theirs])
            sink.clause([-greater, mine, greater_below])
            sink.clause([-greater, -theirs, greater_below])
            greater = greater_below
