"""The answers to the page's questions, against the oracles."""

import json
import re
from base64 import b64encode
from contextlib import suppress
from graphlib import TopologicalSorter
from random import Random

import pytest
from cases import NUMBRIX, PUBLISHED, TYPO
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_solutions, plain
from strategies import SEEDS, hashi_puzzles, hidato_puzzles
from support import EXAMPLES, PATIENCE, ROOT, search_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.options import hashi as hashi_options
from hashi_hidato.options import hidato as hidato_options
from hashi_hidato.play.answering import QUESTIONS, respond
from hashi_hidato.play.choices import index_html
from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import ADAPTERS
from hashi_hidato.tasks.revision import HAD_CHOICE
from puzzle_model.base import Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.grades import GRADES
from puzzle_model.hidato.rules import TILINGS
from puzzle_model.symmetry import SYMMETRIES

PUZZLES = hashi_puzzles() | hidato_puzzles()
MODULES = {"hashi": hashi, "hidato": hidato}
few = settings(max_examples=60)


def ask(name, puzzle=None, **fields):
    if isinstance(puzzle, Puzzle):
        fields["kind"], puzzle = puzzle.title.lower(), str(puzzle)
    status, text = respond(
        QUESTIONS[name], json.dumps({"puzzle": puzzle, **fields}), Budget(PATIENCE)
    )
    reply = json.loads(text)
    if "error" in reply:
        raise {400: PuzzleError, 503: GaveUp}.get(status, AssertionError)(reply["error"])
    return reply


def opened(kind, text, progress="", **fields):
    data = text if isinstance(text, bytes) else text.encode()
    coded = {"data": b64encode(data).decode(), "progress": b64encode(progress.encode()).decode()}
    return ask("open", kind=kind, **coded, **fields)


def moves_of(answer):
    return {key(answer.puzzle.slot_cells(slot)): value for slot, value, _ in answer.moves()}


def solutions_as_moves(puzzle):
    found = list(search_of(puzzle).solutions())
    assert set(map(plain, found)) == set(all_solutions(puzzle))
    return list(map(moves_of, found))


def can_finish(puzzle, moves, solutions):
    def holds(slot, value, solution):
        true = solution.get(slot, 0)
        return true >= value if puzzle.title == "Hashi" else value in (0, true)

    return any(all(holds(*move, each) for move in moves.items()) for each in solutions)


@few
@given(PUZZLES, SEEDS)
def test_check_and_the_solution_take_back_only_what_they_must(puzzle, seed):
    random, board, solutions = Random(seed), ask("board", puzzle), solutions_as_moves(puzzle)
    slots = random.sample(board["slots"], min(3, len(board["slots"])))
    most = board["rules"].get("max_bridges", board["largest"])
    moves = {slot: random.randint(1, most) for slot in slots}
    reply, shown = ask("check", puzzle, moves=moves), ask("solution", puzzle, moves=moves)
    assert shown["moves"] in solutions if solutions else shown == {"status": "unsolvable"}
    if not solutions:
        assert reply["status"] == "unsolvable"
    elif can_finish(puzzle, moves, solutions):
        assert can_finish(puzzle, moves, [shown["moves"]])
        assert reply["status"] == ("right" if moves in solutions else "unfinished")
    else:
        assert reply["status"] == "wrong" and bool(reply["faults"]) != bool(reply["stages"])
        mended = moves | reply["moves"]
        assert can_finish(puzzle, mended, solutions)
        for slot in reply["moves"]:
            assert not can_finish(puzzle, mended | {slot: moves[slot]}, solutions)


@few
@given(PUZZLES)
def test_hints_lead_on_until_nothing_is_forced(puzzle):
    moves, solutions = {}, solutions_as_moves(puzzle)
    while (reply := ask("hint", puzzle, moves=moves))["status"] == "step":
        assert moves | reply["moves"] != moves
        moves |= reply["moves"]
        assert all(can_finish(puzzle, moves, [solution]) for solution in solutions)
        assert "tentative" not in str(reply["stages"][0]), "where to look gives no move away"
        assert "tentative" in str(reply["stages"][-1]["marks"]["layers"])
    expected = {0: ["unsolvable"], 1: ["right"]}.get(len(solutions), ["multiple", "right"])
    assert reply["status"] in expected
    assert ask("position", puzzle, moves=moves)["solved"] == bool(
        moves and reply["status"] == "right"
    )


@few
@given(PUZZLES)
def test_the_verdict_and_its_repairs_are_true(puzzle):
    count = len(list(all_solutions(puzzle)))
    assert ask("verdict", puzzle)["status"] == {0: "unsolvable", 1: "unique"}.get(count, "multiple")
    reply = ask("explain", puzzle)
    assert ("Grade" in reply["lines"][0]) == (count == 1)
    assert ("open" in reply["marks"]["layers"]) == (count > 1)
    for repair in reply["repairs"][:2]:
        mended = MODULES[puzzle.title.lower()].read(ask("edit", puzzle, **repair)["puzzle"])
        assert list(all_solutions(mended))


@given(st.sampled_from([None, *TILINGS]), st.integers(1, 5), st.integers(1, 5), SEEDS)
def test_every_draft_opens_again_as_it_was_saved(moves, rows, cols, seed):
    """The page keeps a puzzle as text, so the text must hold even a draft that makes no sense."""
    random, kind = Random(seed), "hidato" if moves else "hashi"
    adapter = ADAPTERS[kind]
    rules = {"moves": moves} if moves else {"rules": random.choice(["classic", "assignment"])}
    puzzle = adapter.empty(rows | 3 if moves == "hex-centred" else rows, cols, rules)
    for _ in range(random.randrange(12)):
        cell, other = random.choices(list(adapter.contents(puzzle)), k=2)
        content = random.choice(["", "*", "*", "?", "1", "2", "3", "12", "99"])
        with suppress(PuzzleError):
            is_filled = adapter.contents(puzzle)[cell] == content == "*"
            puzzle = adapter.with_content(puzzle, cell, content)
            assert adapter.contents(puzzle)[cell] == ("" if is_filled else content)
            puzzle = adapter.with_link(puzzle, cell, other)
    text = ask("save", adapter.text(puzzle), kind=kind, format="text")["text"]
    assert MODULES[kind].read(opened(kind, text)["puzzle"]) == puzzle


@given(PUZZLES, SEEDS)
def test_saved_progress_opens_again(puzzle, seed):
    """Whatever rules it breaks."""
    random, board = Random(seed), ask("board", puzzle)
    most = 5 if puzzle.title == "Hashi" and random.random() < 0.1 else min(3, board["largest"])
    moves = {slot: random.randint(1, most) for slot in board["slots"] if random.random() < 0.6}
    text, kind = ask("save", puzzle, format="text")["text"], puzzle.title.lower()
    progress = ask("save", puzzle, moves=moves, format="text")["text"]
    assert opened(kind, text, progress)["moves"] == moves


def test_make_unique_says_when_it_chose_among_repairs():
    assert ask("make-unique", hashi.read("1.2", rules="classic"))["remarks"] == [HAD_CHOICE]
    assert ask("make-unique", hashi.read("3.3\n...\n3.3", rules="classic"))["remarks"] == []


def test_exports_say_what_they_cannot_hold():
    puzzle = hashi.read("2.1\n...\n1..", rules="classic")
    for form in "tatham", "puzzlink":
        assert hashi.read(ask("save", puzzle, format=form)["text"]) == puzzle
        with pytest.raises(PuzzleError, match="is text or svg"):
            ask("save", puzzle, format=form, moves={})
        with pytest.raises(PuzzleError, match="Edit has these choices"):
            ask("save", hashi.read("1.1"), format=form)


@pytest.mark.parametrize(
    ("kind", "text", "fields", "rules", "offered"),
    [
        ("hashi", PUBLISHED, {}, "--rules classic", "--rules assignment"),
        ("hashi", TYPO, {}, "--rules classic", "--rules assignment"),
        ("hashi", PUBLISHED, {"rules": "assignment"}, "--rules assignment", None),
        ("hashi", "2.2\n...\n2.2", {}, "--rules assignment", "--rules classic"),  # too small
        ("hashi", "3.3", {}, "--rules assignment", None),
        ("hidato", NUMBRIX, {}, "--moves orthogonal", "--moves king"),
    ],
)
def test_rules_that_nobody_named_are_those_of_the_command(kind, text, fields, rules, offered):
    game, read = opened(kind, text, **fields), MODULES[kind].read
    assert read(game["puzzle"]).rules_line() == rules
    assert len(game["remarks"]) == len(game["offers"]) == bool(offered)
    for offer in game["offers"]:
        assert (
            read(ask("edit", game["puzzle"], kind=kind, **offer)["puzzle"]).rules_line() == offered
        )


def test_a_game_keeps_rules_that_would_not_be_guessed():
    king = hidato.read(NUMBRIX, moves="king")
    assert ask("follow", king, **ask("share", king))["puzzle"] == str(king)
    assert opened("hidato", ask("save", king, format="text")["text"])["puzzle"] == str(king)


def test_opening():
    text = (EXAMPLES / "hidato_hex.txt").read_text()
    for kind in MODULES:
        game = opened(kind, text.encode("utf-16"))
        assert (game["kind"], hidato.read(game["puzzle"])) == ("hidato", hidato.read(text))
    two = "1.1\n...\n...\n\n2.2\n...\n..."
    assert opened("hashi", two) == {"count": 2}
    assert "2.2" in opened("hashi", two, number=2)["puzzle"]
    with pytest.raises(PuzzleError, match="no puzzle 3"):
        opened("hashi", two, number=3)
    with pytest.raises(PuzzleError, match=r"^line 2, column 2"):
        opened("hashi", "1.1\n.!.\n1.1")
    with pytest.raises(PuzzleError, match=r"^in the progress"):
        opened("hashi", "1.1", "what?")


@pytest.mark.parametrize("text", ["2.2\n...\n2.3", "2 0 2\n0 0 0\n2 0 3", "3x3m2:2a2c2a3"])
def test_a_hashi_with_a_wrong_clue_opens_while_a_hidato_is_open(text):
    game = opened("hidato", text)
    assert (game["kind"], game["puzzle"][-3:]) == ("hashi", "2.3")


@pytest.mark.parametrize("kind", MODULES)
def test_grids_above_a_url_are_offered_too(kind):
    url = "https://puzz.link/p?hashi/3/3/2g1i1h"
    text = f"Monday\n2.2\n...\n2.2\n\nTuesday\n1..1\n....\n....\n\n{url}"
    assert opened(kind, text) == {"count": 3}
    assert opened(kind, text, number=2)["title"] == "Tuesday"
    assert opened(kind, f"Puzzle 1.\nBy no. 2\n{url}")["size"] == [3, 3]


def test_messages_name_the_pages_controls():
    with pytest.raises(
        PuzzleError, match=r"use “All connected”. Edit has these choices under Rules$"
    ):
        ask("save", hashi.read("1.1\n...\n..."), format="tatham")
    with pytest.raises(PuzzleError, match="Blank and Hole must name different"):
        opened("hidato", "1 x\nx 4", blank="x", hole="x")


def test_a_change_of_board_tells_of_the_links_that_it_breaks():
    puzzle = hidato.read("2 2\n1 --\n-- --\nlink 1,1 2,2\nlink 1,2 2,2")
    assert ask("edit", puzzle, moves="orthogonal")["losses"] == [
        "The link between row 1, column 1 and row 2, column 2 is gone, as they no longer touch."
    ]


@pytest.mark.parametrize("title", ["Medium 3", "No. 7: <b>", "--no-loops", "hashi: --no-loops"])
def test_a_title_is_saved_and_changes_nothing_else(title):
    for puzzle in hashi.read("1.1", rules="classic"), hidato.read("1 3\n1 -- 3"):
        text = ask("save", puzzle, format="text", title=title)["text"]
        game = opened(puzzle.title.lower(), text)
        assert (game["title"], game["puzzle"]) == (title, str(puzzle))


def test_moves_outlast_an_edit_where_their_slots_do():
    moves = {"0,0 0,2": 1, "0,0 2,0": 1}
    edited = ask("edit", hashi.read("2.1\n...\n1.."), cell="2,0", content="")["puzzle"]
    assert ask("save", edited, kind="hashi", moves=moves, format="text")["text"].split()[0] == "2-1"


JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        2,
        10**30,
        0.5,
        "",
        "0,0",
        "1",
        "svg",
        "hex-centred",
        "é\ud800",
        [],
        {},
        {"0,0": -1},
        {"0,1": 10**9},
        {"0,0 0,2": 10**9},
    ]
)
SOUND = {
    "rows": 3,
    "cols": 3,
    "difficulty": "easy",
    "cell": "0,1",
    "format": "text",
    "data": "MS4x",
}
FIELDS = [
    *SOUND,
    "kind",
    "puzzle",
    "moves",
    "content",
    "other",
    "number",
    "progress",
    "title",
    "quiet",
    "mended",
]
for adapter in ADAPTERS.values():
    FIELDS += [*adapter.puzzle_type.reading_options.__annotations__]
    FIELDS += [*adapter.puzzle_type.making_options.__annotations__]


@settings(max_examples=600)
@given(
    st.sampled_from(sorted(QUESTIONS)),
    st.sampled_from([("hashi", "1.1"), ("hidato", "1 3\n1 -- 3")]),
    st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=3),
)
def test_any_fields_get_an_answer_or_a_message(name, game, fields):
    with suppress(PuzzleError, GaveUp):
        assert ask(name, **{"kind": game[0], "puzzle": game[1], **SOUND, **fields})


def test_the_pages_modules_import_in_no_circle():
    files = (ROOT / "hashi_hidato/play/page").glob("*.js")
    imports = {f.name: re.findall(r'from "\./(.*)";', f.read_text("utf-8")) for f in files}
    assert set(TopologicalSorter(imports).static_order()) == set(imports)


def test_the_page_offers_every_choice():
    page = index_html()
    offered = {a or b for a, b in re.findall(r'<option(?: value="(.*?)"|[^>]*>([^<]*))', page)}
    exports = [form for adapter in ADAPTERS.values() for form in adapter.puzzle_type.exports()]
    assert offered >= {
        *TILINGS,
        *SYMMETRIES,
        *GRADES,
        *hashi_options.FORMS,
        *hidato_options.FORMS,
        *exports,
    }
