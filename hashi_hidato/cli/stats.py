"""What `--stats` says of a job so far, as a sentence and as JSON."""

from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import P

COUNTERS = (
    "variables",
    "clauses",
    "decisions",
    "propagations",
    "conflicts",
    "restarts",
    "reductions",
    "cut rounds",
)


def in_words(solving: Solving[P] | None, seconds: float) -> str:
    stats = []
    if solving:
        first, *later = [decider.value for decider in solving.deciders()] or ["nothing"]
        stats.append(f"decided by: {first}")
        if later:
            stats.append(f"then by: {' and '.join(later)}")
        stats += [f"{name}: {total}" for name, total in solving.counters().items()]
    return ", ".join([*stats, f"seconds: {seconds:.3f}"])


def as_json(solving: Solving[P] | None, seconds: float) -> dict[str, object]:
    """Always the same keys. Only solving is counted, so without it the counters are null."""
    deciders = [decider.value for decider in solving.deciders()] if solving else []
    totals = {**dict.fromkeys(COUNTERS, 0), **solving.counters()} if solving else {}
    return {
        "decided_by": deciders[0] if deciders else None,
        "then_by": deciders[1:],
        **{name.replace(" ", "_"): totals.get(name) for name in COUNTERS},
        "seconds": round(seconds, 6),
    }
