"""`python timed.py SOURCE BACKEND LIMIT`: the CPU time of each job on standard input.

It uses only the public API, so that it runs on the source of an earlier release too. A job is a
task's name and its arguments. A task prepares what is not to be timed, and returns the rest.
"""

import json
import os
import sys
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

Timed = Callable[[], object]
DRAWINGS = 20  # of each Hashi, since one is too quick for the clock


def main() -> None:
    sys.path[0], os.environ["HASHI_HIDATO_BACKEND"] = sys.argv[1:3]
    limit = float(sys.argv[3])
    import hashi
    import hidato

    def on_text(function: Callable[..., object]) -> Callable[[str], Timed]:
        return lambda text: partial(function, hidato.read(text), timeout=limit)

    def generate(size: int, difficulty: str, seed: int) -> Timed:
        return partial(hidato.generate, size, size, difficulty=difficulty, seed=seed, timeout=limit)

    def draw(text: str) -> Timed:
        solution = hashi.solve(hashi.read(text, rules="classic"))
        return lambda: [str(solution) for _ in range(DRAWINGS)]

    tasks: dict[str, Callable[..., Timed]] = {
        "solve": on_text(hidato.solve),
        "hint": on_text(hidato.hint),
        "explain": on_text(hidato.explain),
        "make-unique": on_text(hidato.make_unique),
        "minimise": on_text(hidato.minimise),
        "generate": generate,
        "draw": draw,
    }
    jobs: list[list[Any]] = json.load(sys.stdin)
    for name, *arguments in jobs:
        task = tasks[name](*arguments)
        start = process_time()
        try:
            task()
            print(process_time() - start)
        except hidato.GaveUp:
            print(limit)


if __name__ == "__main__":
    main()
