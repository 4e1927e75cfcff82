"""The HTML pages in headless Chromium: on a screen, on a phone and on paper."""

import re

import pytest
from pictures import entry_of, figure_of, snake, walkthrough
from support import EXAMPLES, capture, program, run

import hashi
import hidato
from hashi_hidato.deduction.base import Case, Step
from hashi_hidato.render.booklet import booklet
from hashi_hidato.render.figures import report
from hashi_hidato.render.items import Marks
from puzzle_model.base import Fault
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC
from puzzle_model.hidato.puzzle import Hidato

pytestmark = pytest.mark.once

LONG_TITLE = "a_long_file_name_" * 6 + "<b>.txt"
BOOKLET_SIZES = [(40, 40), *[(6, 6)] * 5, (10, 10), (40, 60), (60, 40), (4, 30)]


def saved(folder, html):
    path = folder / "page.html"
    path.write_text(html, encoding="utf-8")
    return path


@pytest.fixture
def hashi_walkthrough(tmp_path):
    puzzle = Hashi(3, 3, bytes([3, 0, 2, 0, 0, 0, 1, 0, 0]), CLASSIC)
    steps = [
        Step("The 3 needs a bridge to the right.", "counting", [(0, 0)], [(0, 1, 2)]),
        Step("The 1 has one neighbour.", "counting", [(2, 0)], [(1, 1, 1)]),
        Step("The 2 needs another.", "counting", [(0, 2), (0, 0)], [(0, 2, 2)]),
    ]
    return saved(tmp_path, walkthrough(puzzle, steps, "easy", "Three islands"))


@pytest.fixture
def large_walkthrough(tmp_path):
    solution = snake(25, 25, "hex")
    steps = [Step("Only here.", "only place", [(0, 0)], [move]) for move in solution.moves()]
    return saved(tmp_path, walkthrough(solution.puzzle, steps, "easy", LONG_TITLE))


@pytest.fixture
def empty_walkthrough(tmp_path):
    return saved(tmp_path, walkthrough(Hidato(1, 2, [1, 2]), [], "easy", "Finished"))


@pytest.fixture
def report_page(tmp_path):
    figure = figure_of(LONG_TITLE, snake(12, 20), Marks([(0, 0)], [(1, 1)], [2], [4]), [LONG_TITLE])
    return saved(tmp_path, report([figure], "Check"))


@pytest.fixture
def booklet_page(tmp_path):
    solutions = [snake(*size) for size in BOOKLET_SIZES]
    entries = [entry_of(LONG_TITLE, each.puzzle, each, "easy") for each in solutions]
    return saved(tmp_path, booklet(entries, LONG_TITLE, cover=True))


@pytest.fixture
def visit(browser):
    """Opens a file, and fails the test if it asks for any other or its script goes wrong."""
    page = browser.new_page()
    visited, requested, errors = [], [], []
    page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    page.on("pageerror", lambda error: errors.append(error))

    def open_file(path, width=1200, height=740):
        page.set_viewport_size({"width": width, "height": height})
        visited.append(path.as_uri())
        page.goto(path.as_uri())
        return page

    yield open_file
    page.close()
    assert set(requested) == set(visited)
    assert not errors


def shown(page, layer):
    return page.locator(f".board .{layer} > :not([display=none])").count()


def state(page):
    heading = page.locator("#steps h2:visible").inner_text()
    return heading, shown(page, "bridges"), shown(page, "causes"), shown(page, "new")


def test_buttons_step_through_a_walkthrough(visit, hashi_walkthrough):
    page = visit(hashi_walkthrough)
    previous, following = (page.get_by_role("button", name=name) for name in ("Previous", "Next"))
    assert state(page) == ("Start", 0, 0, 0)
    assert previous.is_disabled()
    following.click()
    assert state(page) == ("Step 1 of 3", 1, 1, 1)
    assert page.get_by_text("The 3 needs a bridge to the right.").is_visible()
    assert page.locator(".rule:visible").inner_text() == "counting"
    following.click()
    following.click()
    assert state(page) == ("Step 3 of 3", 3, 2, 1)
    assert following.is_disabled()
    previous.click()
    assert state(page) == ("Step 2 of 3", 2, 1, 1)


def test_keys_step_through_a_walkthrough(visit, hashi_walkthrough):
    page = visit(hashi_walkthrough)
    page.get_by_role("slider").focus()  # which must not take a step of its own as well
    for key, heading in [
        ("ArrowLeft", "Start"),
        ("ArrowRight", "Step 1 of 3"),
        ("End", "Step 3 of 3"),
        ("ArrowRight", "Step 3 of 3"),
        ("ArrowLeft", "Step 2 of 3"),
        ("Home", "Start"),
    ]:
        page.keyboard.press(key)
        assert state(page)[0] == heading
    assert state(page) == ("Start", 0, 0, 0)


def test_a_walkthrough_ends_on_the_solution_and_zoom_follows_it(visit, large_walkthrough):
    page = visit(large_walkthrough, width=360)
    assert shown(page, "numbers") == shown(page, "path") == 0
    page.get_by_label("Zoom").check()
    page.keyboard.press("End")
    assert shown(page, "numbers") + shown(page, "clues") == 625
    assert shown(page, "path") == 624
    move = page.locator(".new > [display=inline]").bounding_box()
    assert move["width"] > 24
    assert 0 < move["x"] < 360 - move["width"]


def test_a_walkthrough_may_have_no_steps(visit, empty_walkthrough):
    page = visit(empty_walkthrough)
    page.keyboard.press("ArrowRight")
    assert state(page)[0] == "Start"
    assert page.get_by_role("button", name="Next").is_disabled()


@pytest.mark.parametrize("name", ["large_walkthrough", "report_page", "booklet_page"])
def test_nothing_overflows_a_phone(visit, request, name):
    page = visit(request.getfixturevalue(name), width=360)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for zoom in page.get_by_label("Zoom").all():
        zoom.uncheck()
    edges = "pictures => pictures.map(picture => picture.getBoundingClientRect().right)"
    assert max(page.locator("svg").evaluate_all(edges)) <= 360


WIDTHS = pytest.mark.parametrize("width", [360, 1200])


def is_inside(inner, outer):
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[size] - inner[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


@WIDTHS
def test_a_case_has_a_frame_of_its_own(visit, tmp_path, width):
    puzzle = hidato.read("3 4\n-- -- 6 --\n-- 4 -- 2\n-- -- -- --")
    page = visit(saved(tmp_path, walkthrough(puzzle, [hidato.hint(puzzle)], "", "Case")), width)
    tentative = page.locator(".numbers .tentative:visible")
    page.keyboard.press("ArrowRight")
    assert state(page)[0] == "Step 1 of 1, case 1 of 1"
    assert (tentative.all_text_contents(), shown(page, "faults")) == (["3"], 1)
    assert page.locator(".numbers .supposed:visible").text_content() == "5"
    assert page.locator(".board .numbered-badge:visible").all_text_contents() == ["1"]
    assert "no route" in page.locator(".failure:visible").inner_text()
    page.locator("li summary:visible").click()
    assert "next to the 2" in page.locator("li p:visible").inner_text()
    page.keyboard.press("ArrowRight")
    assert (state(page)[0], tentative.count(), shown(page, "faults")) == ("Step 1 of 1", 0, 0)
    assert shown(page, "numbers") == 1
    assert not page.get_by_text("Solved").count()


@WIDTHS
def test_the_last_step_says_solved_and_outlasts_a_reload(visit, hashi_walkthrough, width):
    page = visit(hashi_walkthrough, width)
    assert page.get_by_role("slider").bounding_box()["height"] >= 44
    assert not page.get_by_text("Solved").is_visible()
    page.keyboard.press("End")
    page.reload()
    assert state(page) == ("Step 3 of 3", 3, 2, 1)
    assert page.get_by_text("Solved").is_visible()


@WIDTHS
def test_zoom_keeps_the_rulers_and_the_island_in_view(visit, tmp_path, width):
    grid = bytearray(625)
    grid[600] = grid[624] = 1
    steps = [Step("It has one neighbour.", "counting", [(24, 24)], [(0, 1, 1)])]
    puzzle = Hashi(25, 25, bytes(grid), CLASSIC)
    page = visit(saved(tmp_path, walkthrough(puzzle, steps, "easy", "Far")), width)
    assert page.get_by_label("Zoom").is_checked() or width > 360
    page.get_by_label("Zoom").check()
    page.keyboard.press("End")
    board = page.locator(".board").bounding_box()
    assert page.locator(".board").evaluate("board => board.scrollLeft * board.scrollTop") > 0
    for part in (".causes circle", ".rows text", ".columns text", ".clues text"):
        assert is_inside(page.locator(part).last.bounding_box(), board)
    assert page.locator(".clues text").last.bounding_box()["height"] >= 16


@WIDTHS
@pytest.mark.parametrize("is_impossible", [True, False])
def test_other_explanations_have_rules_zoom_and_a_true_key(visit, tmp_path, width, is_impossible):
    puzzle = tmp_path / "my_draft.txt"
    puzzle.write_text("4.3.1\n.....\n2...2" if is_impossible else "3.3\n...\n3.3")
    run("hashi", "explain", puzzle, "--rules", "classic", "-o", tmp_path / "page.html")
    page = visit(tmp_path / "page.html", width)
    assert page.get_by_role("heading", name="my draft").is_visible()
    assert page.get_by_text("at most two bridges").is_visible()
    key = ["at fault", "tentative move", "place to change", "order of the moves"]
    key = key if is_impossible else ["solutions differ"]
    assert page.get_by_text("hashi make-unique").count() != is_impossible
    assert [text.lstrip("?1") for text in page.locator(".key li").all_text_contents()] == key
    assert bool(page.locator(".bridges .tentative").count()) == is_impossible
    page.get_by_label("Zoom").check()
    assert page.locator(".board.zoomed").count() == 1


@pytest.mark.parametrize("name", ["hashi_walkthrough", "report_page"])
def test_the_scripts_do_without_what_older_browsers_lack(request, name):
    html = request.getfixturevalue(name).read_text()
    assert "<script>" in html
    assert not re.search(
        r"groupBy|checkVisibility|withResolvers|fromAsync|toSorted|\.union\(", html
    )


def settle(page):
    """Until the page has its new size, and a frame has passed since the board was told of it."""
    script = """({ width, height }) => innerWidth === width && innerHeight === height"""
    page.wait_for_function(script, arg=page.viewport_size)
    page.locator(".board").evaluate("""(board) => new Promise((done) =>
        new ResizeObserver(() => requestAnimationFrame(done)).observe(board))""")


def screen_of(page):
    return {"x": 0, "y": 0, **page.viewport_size}


def assert_shown_together(page, words, marks):
    board = page.locator(".board").bounding_box()
    assert is_inside(board, screen_of(page))
    assert is_inside(words.bounding_box(), page.locator(".panel").bounding_box())
    assert is_inside(words.bounding_box(), screen_of(page))
    assert marks.count()
    for mark in marks.all():
        assert is_inside(mark.bounding_box(), board)


@pytest.mark.parametrize("size", [(390, 720), (360, 640), (720, 390)])
def test_every_sentence_of_a_walkthrough_is_on_a_phones_screen(visit, tmp_path, size):
    run("hidato", "explain", EXAMPLES / "hidato_hard.txt", "-o", tmp_path / "page.html")
    page = visit(tmp_path / "page.html", *size)
    following = page.get_by_role("button", name="Next")
    place = following.bounding_box()
    assert is_inside(place, screen_of(page))
    while following.is_enabled():
        page.keyboard.press("ArrowRight")
        marks = page.locator(".board :is(.new, .faults) polygon:visible")
        assert_shown_together(page, page.locator("#steps section:visible"), marks)
        assert following.bounding_box() == place


def test_a_zoomed_what_if_stays_in_view_when_the_phone_is_turned(visit, tmp_path):
    solution = snake(25, 25)
    supposed, forced = solution.moves()[-30], solution.moves()[-24]
    consequence = Step("It must.", "only place", [], [forced], brief="it must")
    case = Case("Suppose so.", supposed, [consequence], Fault("That fails.", [(16, 6)]))
    step = Step("Suppose so. No.", "what-if", [], [supposed], cases=[case])
    page = visit(saved(tmp_path, walkthrough(solution.puzzle, [step], "hard", "Far")), 360, 640)
    assert page.get_by_label("Zoom").is_checked()
    page.keyboard.press("ArrowRight")
    marks = page.locator(".board :is(.new, .faults) polygon:visible")
    for width, height in (360, 640), (640, 360), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert marks.count() == 3
        assert_shown_together(page, page.locator("#steps section:visible"), marks)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1200, 740)])
def test_where_solutions_differ_is_on_screen_with_the_sentence(visit, tmp_path, size):
    rows = ["1.1" + "." * 27, *["." * 30] * 26, *("." * 27 + row for row in ("3.3", "...", "3.3"))]
    run("hashi", "explain", "-o", tmp_path / "page.html", stdin="\n".join(rows))
    page = visit(tmp_path / "page.html", *size)
    board = page.locator(".board").bounding_box()
    assert is_inside(board, screen_of(page))
    assert is_inside(page.get_by_text("They differ").bounding_box(), screen_of(page))
    signs = page.locator(".board .signs circle").all()
    assert len(signs) == 4
    assert all(is_inside(sign.bounding_box(), board) for sign in signs)
    assert signs[0].bounding_box()["width"] > 9


def test_the_commands_make_pages_that_work(visit, tmp_path):
    puzzle, walk, book = (tmp_path / name for name in ("p.txt", "walk.html", "book.html"))
    run("hashi", "generate", "9x9", "--difficulty", "hard", "--seed", 1, "-o", puzzle)
    run("hashi", "explain", puzzle, "-o", walk)
    page = visit(walk)
    assert page.locator("h1").inner_text() == "p"
    following = page.get_by_role("button", name="Next")
    while following.is_enabled():
        following.click()
        assert shown(page, "causes") or shown(page, "faults")
    bridges = hashi.solve(puzzle.read_text()).bridges
    assert shown(page, "bridges") == sum(bridge[4] for bridge in bridges)

    run("hidato", "generate", "8x8", "-n", 6, "--seed", 1, "--title", "A & <B>", "-o", book)
    visit(book).pdf(path=tmp_path / "book.pdf", format="A4")
    text = capture([program("pdftotext"), tmp_path / "book.pdf", "-"]).stdout
    assert text.index("A & <B>") < text.index("Puzzle 6") < text.index("Solutions")
