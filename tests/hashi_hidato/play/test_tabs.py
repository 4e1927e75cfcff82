"""Tabs share one storage, and none of them loses what another has stored."""

import json
from random import Random

import pytest
from games import HASHI, HIDATO

from hashi_hidato.play.answering import respond_in_worker

# Each has 16 islands, and 24 places for a bridge that cross no other.
PUZZLES = [
    "# hashi: --rules classic\n" + "\n.......\n".join([f"{n}.4.4.4", *["4.4.4.4"] * 3])
    for n in (1, 2, 3)
]
PLACES = [(row, column) for row in range(7) for column in range(7) if (row + column) % 2]
# As in a tab that the browser has frozen.
MAY_BE_DEAF = """addEventListener(
    "storage", (event) => window.isDeaf && event.stopImmediatePropagation())"""
GAMES = """() => Object.keys(localStorage).sort().filter((key) => key.includes(" game "))
    .map((key) => JSON.parse(localStorage[key]))"""
OPEN_GAME = """async () => (await import("./session.js")).session.game"""


def slot(row, column):
    down, across = (1, 0) if row % 2 else (0, 1)
    return f"{row - down},{column - across} {row + down},{column + across}"


def link(puzzle, moves, title="Shared"):
    fields = json.dumps({"kind": "hashi", "puzzle": puzzle, "moves": moves, "title": title})
    return json.loads(respond_in_worker("share", fields, 60))["fragment"]


def origin(puzzle, moves):
    return json.dumps([puzzle, moves], separators=(",", ":"))


def games(player):
    return player.page.evaluate(GAMES)


def agree(*players):
    """A browser takes a moment to tell one tab what another has stored."""
    players[0].waits_until(lambda: all(games(each) == games(players[0]) for each in players[1:]))


def deafen(player, is_deaf=True):
    player.page.evaluate("(isDeaf) => void (window.isDeaf = isDeaf)", is_deaf)


def second_tab(first):
    first.page.context.add_init_script(MAY_BE_DEAF)
    return first.new_tab()


def listed(player):
    return player.page.locator("#listed button")


def choose(player, title):
    listed(player).filter(has=player.page.get_by_text(title, exact=True)).dispatch_event("click")


def follow(player, fragment):
    player.page.evaluate("(fragment) => void (location.hash = fragment)", fragment)


def earlier(player, words):
    return player.page.locator("#earlier li").filter(has_text=words)


def rename(player, row, name):
    row.get_by_text("Rename").click()
    player.page.keyboard.insert_text(name)
    player.press("Enter Escape")


@pytest.fixture
def with_list(server, new_player):
    """The served page shows a list as the file does, and its answers can be held back."""
    entries = [
        {"kind": "hashi", "title": f"No. {n}", "size": [7, 7], "puzzle": puzzle, "moves": {}}
        for n, puzzle in enumerate(PUZZLES)
    ]
    server.questions["start"] = lambda _: {"kind": "hashi", "game": entries[0], "games": entries}
    player = new_player()
    player.page.context.add_init_script(MAY_BE_DEAF)
    return player.visit(server.address)


class Tab:
    """Knows which game it should show, and which it waits for, by their origins."""

    def __init__(self, player):
        self.player, self.shown, self.awaited = player, origin(PUZZLES[0], {}), None
        self.held = None
        player.page.route("**/board", self.hold)

    def hold(self, route):
        return route.continue_() if self.held is None else self.held.append(route)

    def slow_down(self):
        self.held = []

    def arrive(self):
        held, self.held = self.held or [], None
        for route in held:
            route.continue_()
        self.shown, self.awaited = self.awaited, None
        page = self.player.page
        self.player.waits_until(
            lambda: (
                (page.evaluate(OPEN_GAME) or {}).get("origin") == self.shown and "#" not in page.url
            )
        )


class Evening:
    """Two tabs are used at random, and `moves` and `names` say what must be stored by origin."""

    def __init__(self, first, seed):
        self.random, self.tabs = Random(seed), [Tab(first), Tab(first.new_tab())]
        self.moves, self.names = {origin(PUZZLES[0], {}): {}}, {}

    def step(self):
        tab = self.random.choice(self.tabs)
        if tab.awaited:
            actions = [self.arrive, *[self.move] * 2] if tab.shown else [self.arrive]
        else:
            actions = [*[self.move] * 5, self.rename, self.freeze]
            actions += [self.choose, self.choose, self.follow, self.reload]
        self.random.choice(actions)(tab)
        agree(*(each.player for each in self.tabs))

    def move(self, tab):
        moves = self.moves[tab.shown]
        place = self.random.choice([each for each in PLACES if slot(*each) not in moves])
        tab.player.tap(place)
        moves[slot(*place)] = 1
        tab.player.sees_bridges(sum(moves.values()))

    def rename(self, tab):
        """The game that the other tab has open."""
        (other,) = (each for each in self.tabs if each is not tab)
        renamed = other.shown or tab.shown
        (game,) = (each for each in games(tab.player) if each["origin"] == renamed)
        place = tab.player.stored("games").index(game["id"])
        self.names[renamed] = f"Name {self.random.randrange(1000)}"
        tab.player.click("Open")
        rename(tab.player, earlier(tab.player, "").nth(place), self.names[renamed])

    def freeze(self, tab):
        deafen(tab.player, self.random.random() < 0.7)

    def choose(self, tab):
        number = self.random.randrange(len(PUZZLES))
        self.open(tab, PUZZLES[number], {}, lambda: choose(tab.player, f"No. {number}"))

    def follow(self, tab):
        puzzle = self.random.choice(PUZZLES[:2])
        moves = self.random.choice([{}, *[{slot(0, 1): 2}] * 2])
        self.open(tab, puzzle, moves, lambda: follow(tab.player, link(puzzle, moves)))

    def reload(self, tab):
        shown, tab.shown = tab.shown, None
        self.open(tab, *json.loads(shown), tab.player.page.reload)

    def open(self, tab, puzzle, moves, action):
        tab.awaited = origin(puzzle, moves)
        needs_board = not tab.shown or json.loads(tab.shown)[0] != puzzle
        if needs_board and self.random.random() < 0.6:
            tab.slow_down()
            action()
            tab.player.waits_until(lambda: tab.held)
        else:
            action()
            self.arrive(tab)

    def arrive(self, tab):
        self.moves.setdefault(tab.awaited, json.loads(tab.awaited)[1])
        tab.arrive()

    def check(self):
        stored = games(self.tabs[0].player)
        assert len(stored) == len(self.moves)
        assert {game["origin"]: game["moves"] for game in stored} == self.moves
        assert {game["origin"]: game["title"] for game in stored}.items() >= self.names.items()


@pytest.mark.parametrize("seed", [1])
def test_no_stored_move_or_name_is_lost_whatever_two_tabs_do(with_list, seed):
    evening = Evening(with_list, seed)
    for _ in range(70):
        evening.step()
        evening.check()
    for tab in evening.tabs:
        if tab.awaited:
            evening.arrive(tab)
    evening.check()


@pytest.mark.parametrize("was_played", [False, True])
def test_a_game_that_waits_for_its_board_opens_as_it_is_by_then(with_list, was_played):
    first, second = with_list, Tab(with_list.new_tab())
    if was_played:
        choose(first, "No. 1")
        first.sees_shapes(".clues text:text-is('2')", 1)
        agree(first, second.player)
    second.slow_down()
    second.awaited = origin(PUZZLES[1], {})
    choose(second.player, "No. 1")
    choose(first, "No. 1")
    first.sees_shapes(".clues text:text-is('2')", 1)
    first.tap((0, 1))
    agree(first, second.player)
    second.arrive()
    second.player.sees_bridges(1)
    assert len(games(second.player)) == 2


def test_the_game_of_a_link_stands_beside_the_listed_one(with_list):
    player = with_list
    player.tap((0, 3))
    follow(player, link(PUZZLES[0], {slot(0, 1): 2}, "No. 0"))
    player.sees("Your own game of this puzzle is kept")
    player.sees_bridges(2)
    assert player.page.text_content("#title").startswith("No. 0 (from a link)")
    own, shared = listed(player).all_text_contents()[:2]
    assert "your own game" in own and shared.startswith("No. 0 (from a link)")
    choose(player, "No. 0")
    player.sees_bridges(1)
    choose(player, "No. 0 (from a link)")
    player.sees_bridges(2)
    follow(player, link(PUZZLES[0], {}, "No. 0"))
    player.sees_bridges(1)


def test_a_tab_that_heard_nothing_keeps_the_name_the_checkpoint_and_the_history(play):
    first = play(HASHI)
    second = second_tab(first)
    deafen(second)
    first.tap((0, 1))
    first.click("Checkpoint")
    first.click("Open")
    rename(first, earlier(first, "Hashi"), "Sunday")
    agree(first, second)
    second.tap((0, 3))
    first.sees_bridges(2)
    assert second.page.text_content("#title").startswith("Sunday")
    first.press("u u")
    first.sees_bridges(0)
    agree(first, second)
    second.press("r")
    first.sees_bridges(1)
    (game,) = games(first)
    assert (game["title"], game["checkpoint"]["moves"]) == ("Sunday", {"0,0 0,2": 1})


def test_a_game_that_another_tab_solves_shows_that_tabs_time(play):
    first = play("# hashi: --rules classic\n1.1")
    first.page.clock.install(time=0)
    first.page.clock.pause_at(60)
    first.reload()
    second = first.new_tab()
    first.store({f"clock {first.stored_game()['id']}": 600})
    first.tap((0, 1))
    second.sees_bridges(1)
    assert second.page.text_content("#clock") == "10:00"


def test_no_move_is_made_on_a_puzzle_that_another_tab_has_edited(play):
    first = play(HASHI)
    second = Tab(first.new_tab())
    second.slow_down()
    first.press("e 2")
    first.sees_shapes(".clues text:text-is('2')", 3)
    agree(first, second.player)
    second.player.tap((0, 3))
    second.player.sees("The move was not made")
    second.awaited = origin(HASHI, {})
    second.arrive()
    second.player.sees_shapes(".clues text:text-is('2')", 3)
    second.player.tap((0, 3))
    (game,) = games(second.player)
    assert "\n2.4.3" in game["puzzle"] and game["moves"] == {"0,2 0,4": 1}


def test_a_game_that_is_deleted_goes_on_in_the_tab_that_has_it_open(play):
    first = play(HASHI)
    first.tap((0, 1))
    second = first.new_tab()
    first.paste(HIDATO)
    first.click("Open")
    earlier(first, "Hashi").get_by_text("Delete").click()
    second.sees("This game was deleted in another tab")
    second.tap((0, 3))
    clock = f"clock {second.page.evaluate(OPEN_GAME)['id']}"
    second.store({clock: 600})
    agree(first, second)
    earlier(first, "Hashi").get_by_text("Restore").click()
    first.open_earlier("Hashi")
    first.sees_bridges(2)
    assert first.stored(clock) >= 600 and len(games(first)) == 2


def test_what_a_tab_of_an_earlier_release_writes_replaces_nothing_newer(play, server):
    """Such a tab writes the copy that it once read, with its own changes and a new time."""
    player = play(HASHI)
    old = player.new_tab()
    old.page.goto(server.address + "icon.svg")

    def write(game, **changes):
        old.store({f"game {game['id']}": {**game, **changes, "time": game["time"] + 1}})

    player.tap((0, 1))
    stale = player.stored_game()
    write(stale, moves={"0,0 0,2": 2})  # it was up to date
    player.sees_bridges(2)
    player.tap((0, 3))
    agree(player, old)
    write(stale, moves={"0,0 0,2": 2, "4,0 4,4": 1})
    player.waits_until(lambda: len(games(player)) == 2)
    player.reload()
    player.sees_shapes(".bridges [data-slot='0,2 0,4'] line", 1)
    player.click("Open")
    player.open_earlier("another tab's copy")
    player.sees_shapes(".bridges [data-slot='4,0 4,4'] line", 1)
