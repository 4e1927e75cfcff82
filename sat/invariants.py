"""What holds after every propagation. The compiled build leaves these assertions out."""

from sat.arena import FIRST_CLAUSE, LITERALS, NO_CONFLICT, SIZE
from sat.literals import IS_FALSE, IS_TRUE, UNASSIGNED, negate, variable_of
from sat.propagation import Propagator
from sat.reasons import NO_REASON, is_binary, other_literal
from sat.watches import END, START, WATCH_SIZE, head_of

LARGEST_CHECKED = 0  # the check reads the whole arena, so only the tests raise this limit


def hold(engine: Propagator, conflict: int) -> bool:
    if engine.arena_size + engine.variable_count <= LARGEST_CHECKED:
        _check_trail(engine)
        if conflict == NO_CONFLICT:
            _check_watches(engine)
        else:
            assert all(engine.value[each] == IS_FALSE for each in _literals(engine, conflict))
    return True


def _literals(engine: Propagator, clause: int) -> list[int]:
    return engine.arena[clause + LITERALS : clause + LITERALS + engine.arena[clause + SIZE]]


def _check_trail(engine: Propagator) -> None:
    """It has each true literal once, after those that forced it and at their highest level."""
    levels: dict[int, int] = {}
    for literal in engine.trail[: engine.trail_size]:
        assert literal not in levels and engine.value[negate(literal)] == IS_FALSE
        reason, level = engine.reason[variable_of(literal)], engine.level[variable_of(literal)]
        if is_binary(reason):
            assert level == levels[negate(other_literal(reason))]
        elif reason != NO_REASON:
            forced, *causes = _literals(engine, reason)
            assert forced == literal and level == max(levels[negate(each)] for each in causes)
        levels[literal] = level
    assert set(levels) == {each for each, value in enumerate(engine.value) if value == IS_TRUE}


def _check_watches(engine: Propagator) -> None:
    """A clause is watched by its first two literals, which are unassigned unless it is true."""
    heads, pool = engine.watches.heads, engine.watches.pool
    clause = FIRST_CLAUSE
    while clause < engine.arena_size:
        literals = _literals(engine, clause)
        is_true = IS_TRUE in map(engine.value.__getitem__, literals)
        for literal in literals[:2]:
            start, end = (heads[head_of(literal) + k] for k in (START, END))
            assert pool[start:end:WATCH_SIZE].count(clause) == 1
            assert is_true or engine.value[literal] == UNASSIGNED
        clause += LITERALS + len(literals)
