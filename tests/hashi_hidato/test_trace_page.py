"""The page of a search, in a browser."""

from pathlib import Path

import pytest
from support import EXAMPLES, dimacs, pigeonhole, run

import hashi

LESSON, CUT = EXAMPLES / "hidato_lesson.txt", EXAMPLES / "hashi_cut.txt"
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text()
LAST_OF_EACH_KIND = "[...new Map(texts.map((text, k) => [text.className, k])).values()]"


@pytest.fixture
def opened(browser, tmp_path):
    page, errors = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("pageerror", errors.append)

    def open_page(command, *arguments, stdin=""):
        run(command, *arguments, "--trace-to", tmp_path / "search.html", stdin=stdin)
        page.goto((tmp_path / "search.html").as_uri())
        return page

    yield open_page
    page.close()
    assert not errors


def shown(page, selector):
    return page.locator(f"{selector} >> visible=true").all_text_contents()


def step_to(page, kind):
    page.evaluate("kind => show(texts.findIndex((text) => text.matches(kind)))", kind)


def test_the_page_jumps_to_a_conflict_and_marks_a_node_on_the_board(opened):
    page = opened("hidato", LESSON, "--no-unique", "--title", "<b>mine</b>")
    assert shown(page, "h1") == ["<b>mine</b>"]
    assert shown(page, "header p") == ["CDCL: 7 decisions, 2 conflicts, 2 learnt clauses"]
    page.click("#next-conflict")
    assert shown(page, "h2") == ["Conflict 1"]
    assert sorted(shown(page, ".board .decision-badge")) == list("123456")
    assert len(shown(page, "#trail li")) == 7
    assert {"guess, UIP", "42@6", "conflict"} <= set(shown(page, ".graph text"))
    (note,) = shown(page, "#steps .note")
    assert "42@6 is fact 42, of level 6" in note and "unique implication point" in note
    assert shown(page, ".main [data-literal]") == ["24 is not at r1c2", "19 is not at r2c4"]
    assert shown(page, ".reason")[1].endswith("or else the 24 at r2c3 has no 23 beside it.")
    assert shown(page, ".board .pencil text").count("24") == 3
    assert not shown(page, "[data-place]")
    page.click(".graph g[data-literal='42'] >> visible=true")
    assert shown(page, "#chosen") == [
        "Literal 42: 19 is at row 2, column 4, which is the guess of level 6."
    ]
    mark = page.locator("[data-place] >> visible=true").bounding_box()
    number = page.locator(".numbers text:text-is('19') >> visible=true").bounding_box()
    assert 0 < number["x"] - mark["x"] < mark["width"] > number["y"] - mark["y"] > 0
    page.keyboard.press("PageDown")
    assert not shown(page, "#chosen, [data-place]")
    assert shown(page, "h2") == ["Back to level 2"] and len(shown(page, "#trail li")) == 3
    assert shown(page, "h3") == ["That forces 5 numbers:"] and len(shown(page, "#steps li")) == 5
    assert shown(page, "#steps li")[0].endswith("no number left (now that 20 is not at r1c5)")
    assert not any("≠" in each for each in shown(page, "#trail button"))
    assert {"18", "20"} <= set(shown(page, ".board .numbers text"))  # both in one cell
    page.keyboard.press("ArrowUp")
    assert shown(page, "h2") == ["Conflict 1"]
    page.keyboard.press("Home")
    assert not shown(page, ".board .numbers text") and not shown(page, "#trail button")


def test_the_chart_is_the_way_to_move(opened):
    page = opened("hidato", LESSON)
    signs = page.locator("#chart .conflict-sign")
    assert signs.count() == 9
    box = signs.nth(4).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert shown(page, "h2") == ["Conflict 5"] and shown(page, ".rule") == ["Proving it unique"]
    page.evaluate("show(texts.findIndex((text) => text.textContent.includes('departs')))")
    assert page.locator(".board .differs >> visible=true").count()
    page.locator("p:has-text('departs') [data-literal] >> visible=true").click()
    assert "does not hold now" in shown(page, "#chosen")[0]
    assert page.evaluate("board.scrollHeight <= board.clientHeight")
    assert "1,2" in shown(page, ".board .against-badge")


def test_a_cut_is_drawn_and_the_last_frame_shows_the_unique_solution(opened):
    page = opened("hashi", CUT, "--unique")
    for kind, heading, links in (".flawed", "Not a solution", 0), (".cut", "A cut", 2):
        step_to(page, kind)
        assert shown(page, "h2") == [heading] and len(shown(page, ".main")) == 1
        assert len(shown(page, ".board .broken")) == 5
        assert len(shown(page, ".board .demanded")) == links
    step_to(page, ".conflict")
    assert "which a cut forbids" in shown(page, ".plain")[0] and shown(page, ".board .demanded")
    page.keyboard.press("End")
    assert shown(page, "h2") == ["Verdict: the solution is unique"]
    assert bridges_drawn(page) == sum(hashi.solve(CUT.read_text()).values)


def bridges_drawn(page):
    return page.locator(".bridges > line, .bridges > [display=inline] line").count()


def test_a_formula_shows_its_clauses_in_place_of_a_board(opened):
    page = opened("sat", stdin=dimacs([[3, 4], [-4, 5], [1, -4, 6], [-5, -6, 1]]))
    assert len(shown(page, "#clauses li")) == 4
    page.keyboard.press("ArrowDown")
    assert shown(page, "#clauses .true") == ["4", "5", "6"]
    page.keyboard.press("ArrowRight")
    assert shown(page, "#clauses .new .true") == ["-4"]


def test_a_decision_against_a_number_is_not_drawn_as_one_for_another(opened):
    page = opened("hidato", LESSON, "--method", "dpll")
    step_to(page, ".flip")
    assert shown(page, ".board .against-badge") == ["6"]


def test_no_arrow_crosses_a_box(opened):
    page = opened("hidato", LESSON)
    crossings = """graph => [...graph.querySelectorAll("path[data-ends]")].filter((path) =>
        [.2, .4, .6].map((share) => path.getPointAtLength(share * (path.getTotalLength() - 24)))
            .some((at) => [...graph.querySelectorAll("rect")].some((r) => r.isPointInFill(at)))
    ).length"""
    assert page.locator(".graph").evaluate_all(f"all => all.map({crossings})") == [0] * 9


def test_on_a_phone_a_chosen_literal_shows_without_scrolling(opened):
    page = opened("hashi", EXAMPLES / "hashi_assignment.txt")
    page.set_viewport_size({"width": 360, "height": 640})
    page.check(".zoom input")
    step_to(page, ".root")
    page.locator("#steps li [data-literal] >> visible=true").last.click()
    mark = page.locator("[data-place] >> visible=true").bounding_box()
    board = page.locator(".board").bounding_box()
    assert 0 < board["y"] < mark["y"] + mark["height"] / 2 < board["y"] + board["height"] < 640
    assert 0 < mark["x"] + mark["width"] / 2 < 360


@pytest.mark.parametrize(
    "arguments",
    [
        "hidato_lesson",
        "hidato_hard --method dpll --trace-limit 30",
        "hidato_rikudo --trace-limit 7",
        "hashi_cut --unique",
        "hashi_assignment --unique",
        "sat",
    ],
)
def test_it_can_be_read_from_the_back_of_a_room(opened, arguments):
    name, *flags = arguments.split()
    if name == "sat":
        page = opened("sat", stdin=dimacs(pigeonhole(3)))
    else:
        page = opened(name.partition("_")[0], EXAMPLES / f"{name}.txt", *flags)
    results = {
        k: page.evaluate(f"show({k}); {LEGIBILITY}") for k in page.evaluate(LAST_OF_EACH_KIND)
    }
    assert {k: each["faults"] for k, each in results.items() if each["faults"]} == {}
    assert any(each["measured"] for each in results.values())
