"""What the rules and the board must offer if a Hashi is to need a given technique."""

from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.generators.goal import refuse_if_small
from hashi_hidato.options.hashi import HashiRules
from puzzle_model.advice import Message, Pass
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.rules import Rules
from puzzle_model.union_find import UnionFind

ABOUT_CONNECTING = (Technique.ISOLATION, Technique.SEALING, Technique.ONLY_LINK)
FEWEST_CELLS = {  # measured; see docs/generating.md
    Technique.CROSSING: 20,
    Technique.LEFTOVER: 15,
    Technique.ISOLATION: 35,
    Technique.SEALING: 15,
    Technique.ONLY_LINK: 28,
    Technique.RIVAL: 21,
    Technique.BLOCKING: 15,
    Technique.WHAT_IF: 15,
}


def check_rules(technique: Technique, rules: Rules) -> None:
    if technique is Technique.LOOP and not rules.no_loops:
        cause, remedy = "a rule against loops", HashiRules(no_loops=True)
    elif technique in ABOUT_CONNECTING and not rules.connected:
        cause, remedy = "the rule that all islands connect", HashiRules(rules="classic")
    elif technique is Technique.BLOCKING and not (rules.connected or rules.no_loops):
        # A bridge takes room from just one link of any other island, and leftover covers that.
        cause, remedy = "a rule about connecting or loops", HashiRules(rules="classic")
    else:
        return
    raise PuzzleError(Message(f"the technique '{technique}' needs {cause}; use ", Pass(remedy)))


def check_size(technique: Technique, rows: int, cols: int) -> None:
    """Generated islands share no side, so a bridge spans three cells or more."""
    if technique is not Technique.COUNTING:
        shortest = 4 if technique is Technique.CROSSING else 3
        if min(rows, cols) < shortest:
            raise PuzzleError(
                f"the technique '{technique}' needs at least {shortest} rows and {shortest} columns"
            )
    refuse_if_small(technique, rows * cols, FEWEST_CELLS)


def check_shape(technique: Technique, board: Board) -> None:
    links, groups = range(board.link_count), UnionFind(board.island_count)
    if technique is Technique.CROSSING and not any(map(board.crossed_links, links)):
        raise PuzzleError("the technique 'crossing' needs two links that cross, and it has none")
    is_forest = all(groups.join(*board.link_islands(link)) for link in links)
    if is_forest and technique not in (Technique.COUNTING, Technique.CROSSING):
        raise PuzzleError(
            f"the technique '{technique}' needs islands that could form a ring; "
            "on these, counting solves any puzzle"
        )
