"""The puzzles on which we are compared with CP-SAT."""

from collections.abc import Callable, Iterator

from benchmarks import boards
from benchmarks.cases import Case
from benchmarks.settings import Settings

FROM_CORPUS = {
    "bridgen 40×40": "hashi/bridgen/40x40_*",
    "bridgen 100×100": "hashi/bridgen/100x100_*",
    "janko Hashi": "hashi/janko/*",
    "Coelho, 400 islands": "hashi/coelho/*_400_*",
    "janko Hidato": "hidato/janko/*",
    "Hidato competition": "hidato/competition/*",
}


def families(settings: Settings) -> Iterator[tuple[str, list[Case]]]:
    if settings.corpus:
        for name, pattern in FROM_CORPUS.items():
            if cases := settings.corpus.cases(pattern):
                yield name, list(settings.sample(cases))

    def seeded(
        like: str, count: int, kind: str, make: Callable[[int], str], classic: bool = False
    ) -> tuple[str, list[Case]]:
        name = f"seeded, like {like}"
        return name, [Case(f"{name} #{s}", kind, make(s), classic) for s in settings.seeds(count)]

    yield seeded("bridgen 40×40", 30, "hashi", lambda s: boards.scattered_hashi(40, s))
    yield seeded("bridgen 100×100", 4, "hashi", lambda s: boards.scattered_hashi(100, s))
    yield seeded("janko Hashi", 100, "hashi", lambda s: boards.published_hashi(9 + s % 12, s), True)
    yield seeded("Coelho", 20, "hashi", lambda s: boards.touching_hashi(34, 400, s), True)
    yield seeded("janko Hidato", 100, "hidato", lambda s: boards.path_hidato(6 + s % 5, 0.37, s))
    yield seeded("the competition", 40, "hidato", lambda s: boards.contest_hidato(6 + s % 8, s))
