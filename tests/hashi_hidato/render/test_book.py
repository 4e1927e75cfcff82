"""The booklet: what the commands put in it, how it is laid out, and its pages in a PDF."""

import json
import re
import subprocess
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import entry_of, snake
from support import EXAMPLES, PATIENCE, program, run, saved, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.cli.hashi import PROGRAM as HASHI
from hashi_hidato.cli.hidato import PROGRAM as HIDATO
from hashi_hidato.cli.main import _main
from hashi_hidato.render.booklet import booklet
from hashi_hidato.render.items import PAPERS
from hashi_hidato.render.layout import GAP, Layout, Paper
from hashi_hidato.tasks import appraise
from puzzle_model.hashi.rules import BRIDGE_LIMITS
from puzzle_model.hidato.rules import TILINGS

pytestmark = pytest.mark.once
POINTS = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595), "6x9": (432, 648)}
UNIQUE, SEVERAL, NONE = "3..2\n....\n1...", "3.3\n...\n3.3", "1.2"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in a folder with the files given."""
    monkeypatch.chdir(tmp_path)

    def called(command, words, **files):
        for name, text in files.items():
            saved(tmp_path, name, text)
        return _main(command, words.split()), *capsys.readouterr()

    return called


def words_in(html):
    return " ".join(re.sub(r"(?s)<(svg|style).*?</\1>|<[^>]*>", " ", html).split())


def captions(html):
    figures = re.findall(r"(?s)<figure style.*?</figure>", html.partition("<h2>Solutions")[0])
    return list(map(words_in, figures))


# What it says


def test_captions_have_numbers_grades_and_titles_but_no_paths(call):
    code, out, err = call(
        HASHI,
        "convert secret none several --format html",
        secret=f"Harbour\n{UNIQUE}",
        none=NONE,
        several=SEVERAL,
    )
    assert code == 0
    assert captions(out) == [
        "Puzzle 1 easy Harbour Solution on page 3",
        "Puzzle 2 no solution",
        "Puzzle 3 several solutions One solution on page 3",
    ]
    assert words_in(out).endswith("Solutions Hashi Puzzle 1 page 2 Puzzle 3 page 2 3")
    assert "secret" not in out + err
    assert "none: warning: the puzzle has no solution" in err
    assert "several: warning: the puzzle has multiple solutions" in err


def test_the_order_of_difficulty_is_that_of_explain(call):
    grades = ["hard", "easy", "medium", "easy", "hard", "medium"]
    puzzles = [hashi.generate(7, 7, difficulty=g, seed=seed) for seed, g in enumerate(grades)]
    files = {f"p{n}": f"Name{n}\n{puzzle}" for n, puzzle in enumerate(puzzles)}
    words = f"convert bad {' '.join(files)} --format html --order difficulty --cover"
    out = call(HASHI, words, bad=SEVERAL, **files)[1]
    *graded, last = captions(out)
    explained = [hashi.explain(puzzles[int(re.search(r"Name(\d)", c)[1])]) for c in graded]
    ranks = [(["easy", "medium", "hard"].index(each.grade), each.score) for each in explained]
    assert ranks == sorted(ranks)
    assert [caption.split()[2] for caption in graded] == [each.grade for each in explained]
    assert last.startswith("Puzzle 7 several")
    assert "Medium nos. 3&#8211;4" in words_in(out)


@pytest.mark.parametrize(
    ("budget", "said", "caption"),
    [
        ("SOLVING_WORK", "there is a solution is not settled", "Puzzle 1"),
        ("UNIQUENESS_WORK", "a second solution is not settled", "Puzzle 1 Solution on page 3"),
        ("MOST_POLLS", "the grade is not settled", "Puzzle 1 Solution on page 3"),
    ],
)
def test_what_is_out_of_reach_is_said_and_not_claimed(call, monkeypatch, budget, said, caption):
    monkeypatch.setattr(appraise, budget, 0)
    hard = (EXAMPLES / "hidato_hard.txt").read_text()
    code, out, err = call(HIDATO, "convert hard --format html", hard=hard)
    assert (code, captions(out)) == (0, [caption])
    assert said in err
    _, out, err = call(HIDATO, f"convert hard --format html --timeout {PATIENCE}")
    assert (captions(out), err) == (["Puzzle 1 hard Solution on page 3"], "")


def test_a_time_limit_after_the_solution_keeps_the_puzzle():
    solution = hashi.solve(UNIQUE)
    assert appraise.graded(type_of(solution.puzzle), solution, Budget(0))[1:] == (
        solution,
        None,
        None,
    )


def example_of(module, puzzle):
    return module.read(type_of(puzzle).example(puzzle)[2])


def test_every_hashi_example_is_a_true_puzzle_under_its_rules():
    for limit, connected, no_loops, text in product(BRIDGE_LIMITS, *[(False, True)] * 2, "1?"):
        puzzle = hashi.read(text, max_bridges=limit, connected=connected, no_loops=no_loops)
        example = example_of(hashi, puzzle)
        (solution,) = hashi.solutions(example)
        assert (example.rules, max(solution.values)) == (puzzle.rules, limit)
        assert ("?" in str(example)) == (text == "?")


def test_every_hidato_example_is_a_true_puzzle_on_its_board():
    for moves, link in product(TILINGS, ("", "link 1,1 1,2")):
        example = example_of(hidato, hidato.read(f"1 --\n{link}", moves=moves, from_="grid"))
        assert (example.moves, bool(example.links), example.notes.doubt) == (
            moves,
            bool(link),
            None,
        )
        assert hidato.is_unique(example)


def test_a_mixed_book_has_each_set_of_rules_once_and_captions_name_theirs():
    king, hexagons = snake(3, 3).puzzle, snake(3, 3, "hex").puzzle
    linked = king.with_links([(1, 2)])
    html = booklet([entry_of("", each, None) for each in (king, hexagons, linked)], "Book")
    assert captions(html) == ["Puzzle 1 Rules A", "Puzzle 2 Rules B", "Puzzle 3 Rules A"]
    first, second = re.split("Rules [AB]:", words_in(html))[1:]
    assert linked.rules_in_words() in first
    assert hexagons.rules_in_words() in second
    assert "Solutions" not in words_in(html)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("convert a --cover", "--cover is for a booklet; add -o book.html"),
        ("generate 5 --paper a5 --format svg", "--paper is for a booklet"),
        ("a --per-page=2 -o b.html", "--per-page is for a booklet, which convert"),
        ("convert a --per-page 13 -o b.html", "12 puzzles at most"),
        ("generate 5 --difficulty easy,,hard", "'' is not one of easy, medium"),
    ],
)
def test_a_flag_out_of_place_gets_one_message(call, words, said):
    code, printed, told = call(HASHI, words)
    (message,) = told.splitlines()
    assert (code, printed) == (2, "")
    assert said in message


def test_grades_share_the_count_whatever_the_jobs(call):
    words = "generate 6x6 -n 5 --difficulty hard,easy,medium --seed 4 --format json"
    out = call(HASHI, words)[1]
    assert run("hashi", *words.split(), "--jobs", 2).stdout == out
    records = list(map(json.loads, out.splitlines()))
    assert [each["grade"] for each in records] == ["hard", "hard", "easy", "easy", "medium"]
    for each in records:
        again = call(HASHI, f"generate 6x6 --difficulty {each['grade']} --seed {each['seed']}")
        assert again[1] == each["puzzle"]


def test_pages_in_a_folder_keep_their_numbers(call, tmp_path):
    call(HASHI, "generate 5 --difficulty easy,medium --seed 1 --format html -o out/")
    second = (tmp_path / "out/hashi-002.html").read_text()
    assert captions(second) == ["Puzzle 2 medium Solution on page 3"]


# How it is laid out

SOLVED = [snake(*size) for size in ((1, 2), (5, 5), (9, 9), (4, 30), (22, 4), (14, 18))]
ENTRIES = [entry_of(name, s.puzzle, s) for s in SOLVED for name in ("", "A long title " * 9)]


@settings(max_examples=settings().max_examples // 2)
@given(
    st.lists(st.sampled_from(ENTRIES), min_size=1, max_size=30),
    st.sampled_from(list(PAPERS)),
    st.none() | st.integers(1, 12),
)
def test_every_board_is_dealt_once_and_fits_its_page(entries, name, per_page):
    plan = Layout(entries, Paper.named(name), per_page)
    width, height = plan.paper.slot((1, 1))
    for pages, fits in (plan.puzzle_pages, plan.puzzles), (plan.solution_pages, plan.solutions):
        assert [i for rows in pages for row in rows for i in row] == list(range(len(entries)))
        assert len({(e.cells, fit) for e, fit in zip(entries, fits, strict=True)}) == len(
            {entry.cells for entry in entries}
        )
        for rows in pages:
            assert sum(max(fits[i].height for i in row) + GAP for row in rows) < height + GAP + 0.1
            for row in rows:
                assert (
                    0 < sum(fits[i].size[0] * fits[i].scale + GAP for i in row) < width + GAP + 0.1
                )
    for puzzle, solution in zip(plan.puzzles, plan.solutions, strict=True):
        assert solution.is_turned == puzzle.is_turned
        assert 0 < solution.scale <= puzzle.scale
    if per_page:
        assert {sum(map(len, rows)) for rows in plan.puzzle_pages[:-1]} <= {per_page}


def test_islands_that_touch_do_not_change_the_size():
    apart, touching = hashi.read("1.1..\n.....\n....."), hashi.read("11...\n.....\n.....")
    html = booklet([entry_of("", puzzle, None) for puzzle in (apart, touching)], "Book")
    first, second = re.findall(r'<figure style="(.*?)"', html)
    assert first == second


def test_a_wide_puzzle_is_turned_with_its_solution_and_tiny_cells_get_a_warning():
    warnings = []
    assert booklet([ENTRIES[6]], "Book", warn=warnings.append).count("board turned") == 2
    assert not warnings
    booklet([ENTRIES[0], ENTRIES[10]], "Book", per_page=12, warn=warnings.append)
    assert "puzzle 2 is printed with cells of only" in warnings[0]


# On paper


def output(name, *arguments):
    words = [program(name), *arguments]
    return subprocess.run(
        words, capture_output=True, check=True, text=True, timeout=PATIENCE
    ).stdout


def printed(html, folder):
    """Each page's size, and its words with their left, top, right and bottom, all in points."""
    pdf = folder / "book.pdf"
    flags = ["--headless", "--no-sandbox", "--disable-background-networking"]
    flags += [f"--user-data-dir={folder}/profile", f"--print-to-pdf={pdf}"]
    output("chromium", *flags, saved(folder, "book.html", html))
    for page in output("pdftotext", "-raw", "-bbox", pdf, "-").split("<page ")[1:]:
        size, *words = (
            re.findall(r'(?<=")[\d.]+(?=")|(?<=>).+(?=<)', line) for line in page.split("\n")
        )
        yield tuple(map(float, size)), [(w[4], *map(float, w[:4])) for w in words if len(w) == 5]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "cover", "per_page"),
    [("a4", True, None), ("letter", False, 4), ("a5", True, 2), ("6x9", False, None)],
)
def test_the_pdf_has_the_papers_size_its_page_numbers_and_true_pointers(
    tmp_path, paper, cover, per_page
):
    entries = [entry._replace(grade="medium") for entry in ENTRIES + ENTRIES[2:6] * 2]
    html = booklet(entries, "A Book " * 12, paper=paper, cover=cover, per_page=per_page)
    pages = list(printed(html, tmp_path))
    assert len(pages) == html.count('<section class="page')
    puzzles, solutions = {}, {}
    for number, ((width, height), words) in enumerate(pages, 1):
        assert (width, height) == pytest.approx(POINTS[paper], abs=1)
        left, right = min(w[1] for w in words), width - max(w[3] for w in words)
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner > 18 / 25.4 * 72 and outer > 10 / 25.4 * 72
        folio, x, *_ = max(words, key=lambda word: word[4])
        if number > cover:
            assert (folio, x > width / 2) == (str(number), number % 2 == 1)
        text = " ".join(word[0] for word in words)
        names, pointers = (re.findall(rf"{word} (\d+)", text) for word in ("Puzzle", "page"))
        found = solutions if "Solutions" in text else puzzles
        for name, pointer in zip(names, pointers, strict=True):
            found[int(name)] = number, int(pointer)
        if number == 2 and cover:
            contents = [int(n) for n in re.search(r"–20 (\d+) Solutions (\d+)", text).groups()]
    assert list(puzzles) == list(range(1, len(entries) + 1))
    assert solutions == {name: (there, here) for name, (here, there) in puzzles.items()}
    assert not cover or contents == list(puzzles[1])
