"""Hashi: a Boolean for each possible bridge, and connectivity by cuts added between solves."""

from collections import defaultdict

from ortools.sat.python import cp_model

from benchmarks import grids
from benchmarks.cases import Solution
from benchmarks.cpsat.budget import Budget


def solve(text: str, classic: bool, budget: Budget, thorough: bool) -> Solution | None:
    clues = grids.islands(text)
    if sum(clues.values()) % 2:
        return None
    model = cp_model.CpModel()
    links = []
    lanes = []  # for each link: at least one bridge, at least two, ...
    at_island: dict[grids.Cell, list[cp_model.IntVar]] = defaultdict(list)
    over_water: dict[grids.Cell, cp_model.IntVar] = {}
    for link in grids.links(clues):
        first, second = clues[link.first], clues[link.second]
        room = min(first, second, 2 if classic else 3)
        would_seal_pair = classic and first == second == room and len(clues) > 2
        bridges = [model.new_bool_var("") for _ in range(room - would_seal_pair)]
        if not bridges:
            continue
        for k in range(1, len(bridges)):
            model.add_implication(bridges[k], bridges[k - 1])
        for cell in link.water:
            if (other := over_water.setdefault(cell, bridges[0])) is not bridges[0]:
                model.add_bool_or(~other, ~bridges[0])
        links.append(link)
        lanes.append(bridges)
        at_island[link.first] += bridges
        at_island[link.second] += bridges
    for island, clue in clues.items():
        model.add_linear_constraint(cp_model.LinearExpr.sum(at_island[island]), clue, clue)

    while (values := budget.solve(model, thorough=thorough)) is not None:
        counts = [sum(values[bridge.index] for bridge in bridges) for bridges in lanes]
        used = {k: links[k] for k, count in enumerate(counts) if count}
        groups = grids.groups(clues, list(used.values())) if classic else []
        if len(groups) <= 1:
            return [[*link.first, *link.second, counts[k]] for k, link in used.items()]
        for group in groups:
            model.add_bool_or(
                bridges[0]
                for link, bridges in zip(links, lanes, strict=True)
                if (link.first in group) != (link.second in group)
            )
    return None
