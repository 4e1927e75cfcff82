"""What the page as a file does about its runtime, its list of puzzles, and its storage."""

import json

import pytest
from games import HASHI, HIDATO, PHONE
from hosts import PYODIDE, WATCH_WORKERS, publish, write_page

from hashi_hidato.play.answering import respond_in_worker
from hashi_hidato.play.runtime import DEFAULT_ADDRESS

TINY = "# Title: <i>Tiny</i>\n1 3\n1 -- 3"


def link_to(address, puzzle, moves):
    fields = json.dumps({"kind": "hidato", "puzzle": puzzle, "moves": moves})
    return f"{address}#{json.loads(respond_in_worker('share', fields, 60))['fragment']}"


def test_the_default_address_is_asked_for_the_same_files(new_player, new_visitor, site):
    new_visitor().visit(publish(site, "own.html", "hashi")).page.close()
    asked, player = [], new_player()

    def answer(route):
        asked.append(route.request.url.removeprefix(DEFAULT_ADDRESS))
        route.fulfill(path=PYODIDE / asked[-1], headers={"Access-Control-Allow-Origin": "*"})

    player.page.route("https://*/**", answer)
    player.visit(write_page(site.folder / "default.html", "hashi", []).as_uri()).click("Hint")
    player.sees("Where to look")
    assert sorted(site.asked) == sorted(["/own.html", *(f"/pyodide/{name}" for name in asked)])


def test_the_board_takes_moves_and_a_question_waits_while_python_loads(new_visitor, site):
    held, player = [], new_visitor(**PHONE)
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(publish(site, "a.html", "hidato", HIDATO))
    player.sees("Loading Python")
    player.tap((0, 0))
    player.press("8")
    player.sees_numbers(8)
    player.click("Hint")
    player.sees("Thinking…")
    player.waits_until(lambda: held)
    held[0].continue_()
    player.sees("Where to look")
    player.sees_no("Loading")  # the worker that gave the hint may have been the first to start


def test_a_runtime_that_is_missing_is_told_and_tried_again(new_visitor, site):
    player = new_visitor()
    player.page.route("**/*.zip", lambda route: route.fulfill(status=404))
    player.page.goto(publish(site, "a.html", "hidato", HIDATO))
    player.sees("could not be downloaded from pyodide/. It answered with error 404")
    player.tap((0, 0))
    player.press("7")
    player.reload()
    player.sees_numbers(7)
    held = []
    player.page.route("**/*.zip", lambda route: held.append(route))
    player.click("Try again")
    player.click("Hint")
    player.waits_until(lambda: held)
    held[0].continue_()
    player.sees("This cannot be finished")
    player.sees("A rule is broken")
    assert not player.page.is_visible("#not-loaded")


def test_a_download_that_stalls_is_given_up(new_player, site):
    held, player = [], new_player()
    player.page.clock.install()
    player.page.route("**/pyodide/*", lambda route: held.append(route))
    player.page.goto(publish(site, "a.html", "hidato", HIDATO))
    player.sees("Loading Python")
    player.page.clock.fast_forward("01:00")
    player.sees("could not be downloaded from pyodide/. See that you are online")


@pytest.mark.parametrize("which", [0, 1])
def test_either_worker_that_dies_is_told_and_started_again(new_visitor, site, which):
    player = new_visitor().visit(publish(site, "a.html", "hidato", HIDATO))
    player.page.evaluate(
        "(n) => [...workers][n].onmessage({ data: { failure: 'No memory.' } })", which
    )
    player.sees("Python stopped. No memory.")
    player.click("Try again")
    player.wait_for_board()
    player.click("Hint")
    player.sees("Where to look")
    assert player.page.evaluate("workers.size") == 2


def test_a_slow_search_holds_up_no_marks_and_stop_ends_it(new_player, site):
    player = new_player()
    player.page.add_init_script(WATCH_WORKERS)
    player.visit(publish(site, "a.html", "hidato", HIDATO)).start_new(30, 30)
    player.page.locator("#new").get_by_label("Expert").check()
    with player.page.expect_worker():  # in place of the one that was ended
        player.click("Make a puzzle")
        player.waits_until(lambda: "new" in player.page.evaluate("questions"))
        player.page.evaluate("void (starts = new Promise((allow) => (allowStarts = allow)))")
        player.click("Cancel")
        player.tap((0, 0))
        player.press("7")
        player.sees("The number 7 appears twice")
    player.press("Delete h")
    player.sees("Thinking…")
    player.click("Stop")
    player.sees_no("Thinking")
    player.page.evaluate("allowStarts()")
    player.click("Hint")
    player.sees("Where to look")
    player.waits_until(lambda: len(player.page.workers) == 2)


def test_the_list_opens_puzzles_and_marks_the_solved(new_visitor, site):
    player = new_visitor(**PHONE).visit(publish(site, "a.html", "hidato", HIDATO, TINY))
    player.tap((0, 0))
    player.press("8")
    player.sees_listed("<i>Tiny</i>\n1×3, easy")
    player.choose_listed(1)
    player.sees_numbers()
    player.tap((0, 1))
    player.press("2")
    player.sees_listed("1×3, easy, ✓ solved")
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.reload()  # the board that was open last needs no Python either
    player.sees_numbers(2)
    player.choose_listed(0)
    player.sees_numbers(8)
    player.sees_listed("✓ solved")


def test_a_solved_puzzle_leads_to_the_next_while_one_is_left(new_visitor, site):
    player = new_visitor(**PHONE).visit(publish(site, "a.html", "hidato", TINY, "1 3\n3 -- 1"))
    player.tap((0, 1))
    player.press("2")
    player.click("Next puzzle")
    player.sees_numbers()
    player.tap((0, 1))
    player.press("2")
    player.sees("Solved!")
    assert "Next puzzle" not in player.status.inner_text()


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_set_is_played_to_the_end_before_python_arrives_or_without_it(new_player, site, is_lost):
    player = new_player(**PHONE)
    player.page.route("**/*.wasm", lambda route: is_lost and route.abort())
    player.page.goto(publish(site, "a.html", "hidato", TINY, "2 2\n1 --\n-- 4"))
    player.sees("could not be downloaded" if is_lost else "Loading Python")
    player.tap((0, 1))
    player.press("2")
    player.sees("Solved!")
    player.click("Next puzzle")
    player.sees_numbers()
    player.sees_no("Solved!")
    for first, second in ("2", "3"), ("3", "2"):  # it has two solutions
        player.tap((0, 1))
        player.press(first)
        player.sees_no("Solved!")
        player.tap((1, 0))
        player.press(second)
        player.sees("Solved!")
    player.page.reload()
    player.sees("Solved!")
    player.sees_numbers(2, 3)


def test_a_hashi_is_seen_to_be_solved_without_python_and_only_then(new_player, site):
    player = new_player()
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.visit(publish(site, "a.html", "hashi", "# hashi: --rules classic\n1.2.1"))
    player.tap((0, 0), (0, 2))
    player.tap((0, 2), (0, 4))
    player.sees("Solved!")
    player.click("Share")
    player.sees_in_dialog("could not be downloaded")
    player.press("Escape")
    player.sees("Solved!")
    player.tap((0, 2), (0, 4))
    player.sees_bridges(3)
    player.sees_no("Solved!")


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_phone_shows_the_lesson_and_the_end_before_any_news_of_python(new_player, site, is_lost):
    def is_in_view(selector):
        (_, top, _, bottom), (_, highest, _, lowest) = player.box(selector), player.box("#messages")
        return highest <= top and bottom <= lowest

    player = new_player(**PHONE)
    player.page.route("**/*.wasm", lambda route: is_lost and route.abort())
    player.page.goto(publish(site, "a.html", "hidato", "3 3\n1 2 3\n6 -- 4\n7 8 9", HIDATO))
    player.sees("could not be downloaded" if is_lost else "Loading Python")
    player.sees("Tap")
    assert is_in_view("#lesson")
    if is_lost:
        _, top, _, bottom = player.box("#retry")
        assert (top + bottom) / 2 < player.box("#messages")[3]
    player.click("Hint")
    player.waits_until(lambda: is_in_view("#retry" if is_lost else "#waiting .card"))
    player.tap((1, 1))
    player.sees("Solved!")
    player.sees_no("could not be downloaded")
    player.waits_until(lambda: is_in_view("#status"))
    player.click("Next puzzle")
    player.sees_numbers()
    player.click("Hint")
    player.sees("could not be downloaded" if is_lost else "Thinking")


def test_python_marks_the_moves_that_were_made_before_it_came(new_visitor, site):
    held, player = [], new_visitor()
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(publish(site, "a.html", "hidato", HIDATO))
    player.sees("Loading Python")
    player.tap((0, 0))
    player.press("7 ArrowRight")
    player.sees_numbers(7)
    player.waits_until(lambda: held)
    held[0].continue_()
    player.sees("The number 7 appears twice")


def test_a_listed_puzzle_counts_when_it_comes_from_a_link_with_moves(new_visitor, site):
    short = "1 4\n1 -- -- 4"
    address = publish(site, "a.html", "hidato", HIDATO, short)
    player = new_visitor().visit(link_to(address, short, {"0,1": 2}))
    player.tap((0, 2))
    player.press("3")
    player.sees_listed("(from a link)\n✓ solved")
    player.click("Next puzzle")
    player.sees("Still to place: 2–3, 6")


def test_a_link_that_waits_for_python_says_so(new_visitor, site):
    held, player = [], new_visitor(**PHONE)
    address = publish(site, "a.html", "hidato", HIDATO, TINY)
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(link_to(address, HIDATO, {"0,0": 8}))
    player.waits_until(lambda: held)
    player.sees("Opening the link…")
    assert "You can play" not in player.page.inner_text("#messages")
    assert player.box("#loading")[3] <= player.box("#messages")[3]
    player.page.route("**/*.wasm", lambda route: route.abort())
    held[0].abort()
    player.sees("could not be downloaded")
    player.sees("The link waits")
    player.tap((0, 0))  # on the first listed puzzle
    player.press("9")
    player.sees_numbers(9)
    player.page.unroute("**/*.wasm")
    player.click("Try again")
    player.sees_numbers(8)


def test_refused_storage_is_told_below_a_hint(new_visitor, site):
    player = new_visitor(**PHONE)
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', { value: null })")
    player.visit(publish(site, "a.html", "hidato", HIDATO)).sees("when you close or reload it")
    player.click("Hint")
    player.sees("Where to look")
    assert player.box("#advice")[3] <= player.box("#no-storage")[1]


def test_a_phone_shows_the_titles_of_the_puzzle_and_of_the_set(new_player, site):
    puzzle = f"# Title: Week 12, Friday\n{HIDATO}"
    path = write_page(site.folder / "a.html", "hidato", [puzzle], "--title", "<b>May</b>")
    player = new_player(**PHONE)
    player.page.route("https://*/**", lambda route: route.abort())
    player.visit(path.as_uri())
    assert player.page.title() == "Hidato: Week 12, Friday, 4×4 – <b>May</b>"
    left, top, right, bottom = player.box("#title")
    day = player.page.evaluate("""() => {
        const [range, text] = [new Range(), document.getElementById("title").firstChild];
        range.setStart(text, 9);
        range.setEnd(text, 15);
        return range.getBoundingClientRect().toJSON();
    }""")
    assert left <= day["left"] < day["right"] <= right and top <= day["top"] < bottom - 10


def test_two_files_on_one_site_keep_their_games_apart(new_player, site):
    player = new_player()
    player.page.route("**/pyodide/*", lambda route: route.abort())
    addresses = [publish(site, name, "hidato", HIDATO) for name in ("index.html", "b.html")]
    for address, number in zip(addresses, (8, 9), strict=True):
        player.visit(address).sees_numbers()
        player.tap((0, 0))
        player.press(str(number))
    player.visit(site.address).sees_numbers(8)
    player.visit(addresses[1]).sees_numbers(9)


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts allow-forms"'])
def test_in_a_frame_with_or_without_storage(new_player, new_visitor, site, sandbox):
    from playwright.sync_api import expect

    write_page(site.folder / "a.html", "hidato", [TINY], "--runtime", "anyone/")
    frame = f'<iframe src="a.html" width="800" height="600" {sandbox}></iframe>'
    (site.folder / "blog.html").write_text(frame)
    page = (new_player if sandbox else new_visitor)().page  # a sandbox may hinder a real worker
    page.goto(site.address + "blog.html")
    game = page.frame_locator("iframe")
    for name in "Hint", "Why?", "Do it":
        game.get_by_role("button", name=name, exact=True).click()
    expect(game.locator("#listed")).to_contain_text("✓ solved")
    assert game.get_by_text("lets this page store nothing").is_visible() == bool(sandbox)


def test_a_page_on_disk_says_why_it_cannot_use_a_copy_beside_it(new_player, tmp_path):
    path = write_page(tmp_path / "a.html", "hashi", [HASHI], "--runtime", "pyodide/")
    new_player().visit(path.as_uri()).sees("put both on a web server")
