"""Rules that nobody named: how often a puzzle is taken for a published one, rightly or not."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

import hashi
import hidato
from benchmarks import report
from benchmarks.boards import path_hidato, scattered_hashi
from benchmarks.corpus import Corpus
from benchmarks.settings import Settings
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.tasks.published import RulesGuess
from puzzle_model.base import Puzzle
from puzzle_model.words import place

ISLANDS = (10, 14, 22)  # where each row of the table begins
CLUES = (2, 5, 9)
PUBLISHED = {
    "Conceptis": "hashi/conceptis/*",
    "janko": "hashi/janko/*",
    "Nikoli": "hashi/nikoli/*",
    "Numbrix": "hidato/numbrix/*",
}


def run(settings: Settings) -> None:
    warnings.simplefilter("ignore")
    report.heading("Rules that nobody named")
    seeds = settings.seeds(500)
    boards = (hashi.read(scattered_hashi(*each)) for each in product(range(6, 13), seeds))
    paths = (
        hidato.read(path_hidato(side, (clues + 0.1) / side**2, seed, ends=seed % 2 == 0))
        for side, clues, seed in product((5, 6, 7), range(2, 13), settings.seeds(60))
    )
    rows = [*_by_chance("Hashi", boards, ISLANDS), *_by_chance("Hidato", paths, CLUES)]
    report.table(("not published", "puzzles", "taken for one", "for a mistyped one"), rows)
    if settings.corpus:
        header = ("published", "puzzles", "steps", "mistyped", "true repair", "only a warning")
        rows = [_published(name, settings.corpus, settings) for name in PUBLISHED]
        report.table(header, rows)


def _guess(puzzle: Puzzle) -> RulesGuess:
    return RulesGuess(HASHI if puzzle.title == "Hashi" else HIDATO, puzzle, Budget())


def _by_chance(name: str, puzzles: Iterable[Puzzle], starts: tuple[int, ...]) -> Iterator[list]:
    counts = defaultdict(Counter)
    for puzzle in puzzles:
        if fewest := max((n for n in starts if n <= len(puzzle.clues())), default=0):
            guess = _guess(puzzle)
            counts[fewest].update(all=1, typo=bool(guess.typos))
            counts[fewest].update(exact=guess.looks_published() and not guess.typos)
    for fewest, count in sorted(counts.items()):
        shares = (f"{count[kind] / count['all']:.2%}" for kind in ("exact", "typo"))
        yield [f"{name}, from {fewest} clues", f"{count['all']:,}", *shares]


def _published(name: str, corpus: Corpus, settings: Settings) -> list[object]:
    """Those past the size limit with one solution; and each with a clue changed by 1 or 2."""
    module = hidato if name == "Numbrix" else hashi
    count = Counter()
    for path in settings.sample(sorted(corpus.folder.glob(PUBLISHED[name]))):
        puzzle = module.read_all(path.read_bytes())[0]
        strict = puzzle.as_published()
        if not (strict and strict.is_beyond_chance(with_a_typo=False) and module.is_unique(strict)):
            continue
        count.update(all=1, steps=module.explain(puzzle).status == "unique")
        random = Random(path.name)
        cell, clue = random.choice(list(puzzle.clues().items()))
        wrong = random.choice([n for n in (clue - 2, clue - 1, clue + 1, clue + 2) if n > 0])
        if not module.solve(strict.with_clues({cell: wrong})):
            copy = module.read(str(puzzle.with_clues({cell: wrong})))
            is_repaired = (cell, clue, True) in module.explain(copy).repairs
            is_named = f"the {wrong} at {place(cell)} were {clue}" in _guess(copy).typos
            count.update(mistyped=1, repaired=is_repaired, warned=is_named and not is_repaired)
    return [name, *(count[key] for key in ("all", "steps", "mistyped", "repaired", "warned"))]
