"""`play -o`: what it writes, and what it refuses. The browser's part has a file of its own."""

import json
import re
import zlib
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest
from cases import PUBLISHED
from games import HIDATO
from hosts import write_page
from support import ROOT, run, saved

import hashi
import hidato
from hashi_hidato.play.prepared import MOST_SOLUTIONS

pytestmark = pytest.mark.once


def embedded(path):
    return json.loads(re.search(r'id="embedded">(.*)</script>', path.read_text("utf-8"))[1])


def prepared(path):
    packed = [entry["replies"] for entry in embedded(path)["prepared"]]
    return [json.loads(zlib.decompress(b64decode(replies))) for replies in packed]


def policy(path):
    text = re.search(r'Content-Security-Policy" content="(.*?)"', path.read_text("utf-8"))[1]
    return {name: sources for name, *sources in map(str.split, text.split(";"))}


@pytest.mark.parametrize("kind", ["hashi", "hidato"])
def test_the_same_input_gives_the_same_small_file(tmp_path, kind):
    one, other = (write_page(tmp_path / name, kind, []) for name in ("a.html", "b.html"))
    assert one.read_bytes() == other.read_bytes()
    assert one.stat().st_size < 1_000_000
    assert run(kind, "play", "-o", "-").stdout == one.read_text("utf-8")
    assert embedded(one)["start"]["first"]["kind"] == kind
    source = ZipFile(BytesIO(zlib.decompress(b64decode(embedded(one)["source"]))))
    assert source.read("sat/engine.py").decode() == (ROOT / "sat/engine.py").read_text("utf-8")


def test_the_rule_flags_choose_the_first_puzzle(tmp_path):
    path = write_page(tmp_path / "a.html", "hidato", [], "--moves", "hex")
    assert "--moves hex" in embedded(path)["start"]["first"]["puzzle"]


def test_puzzles_are_listed_and_faulty_ones_are_named(tmp_path):
    texts = [f"# Title: </script><!-- x\n{HIDATO}", "1 4\n1 -- -- 3", "2 2\n1 --\n-- --"]
    files = [saved(tmp_path, f"{name}.txt", text) for name, text in zip("abc", texts, strict=True)]
    done = run("hidato", "play", *files, "-o", tmp_path / "set.html")
    assert done.returncode == 0
    assert re.findall(r"(\w)\.txt: warning: the puzzle has (\w+)", done.stderr) == [
        ("b", "no"),
        ("c", "multiple"),
    ]
    games = embedded(tmp_path / "set.html")["start"]["games"]
    assert [game["title"] for game in games] == ["</script><!-- x", "b", "c"]
    grade = json.loads(run("hidato", "explain", files[0], "--format", "json").stdout)["grade"]
    assert [game["grade"] for game in games] == [grade, "no solution", "several solutions"]


def test_it_holds_no_solution_even_if_the_input_does(tmp_path):
    solved = "pzprv3\nhashikake\n1\n3\n1 . 1\n1 1"
    assert any(hashi.read(solved).written_so_far()[0])
    data = embedded(write_page(tmp_path / "a.html", "hashi", [solved]))
    assert [game["moves"] for game in data["start"]["games"]] == [{}]
    (replies,) = prepared(tmp_path / "a.html")
    assert "data-slot" not in json.dumps(replies.pop("board"))
    assert re.fullmatch(r'{"solved": \["[0-9a-f]{12,16}"\]}', json.dumps(replies))


def test_a_grid_that_is_its_own_solution_gets_a_warning(tmp_path):
    files = saved(tmp_path, "full.txt", "1 3\n1 2 3"), saved(tmp_path, "open.txt", "1 3\n1 -- 3")
    done = run("hidato", "play", *files, "-o", tmp_path / "set.html")
    assert re.findall(r"(\w+)\.txt: warning: nothing is left", done.stderr) == ["full"]


def test_it_knows_every_solution_of_a_puzzle_or_says_that_it_does_not(tmp_path):
    texts = ["1 4\n1 -- -- 3", "3 3\n1 -- --" + "\n-- -- --" * 2, "4 4" + "\n-- -- -- --" * 4]
    files = [saved(tmp_path, f"{name}.txt", text) for name, text in zip("abc", texts, strict=True)]
    done = run("hidato", "play", *files, "-o", tmp_path / "set.html")
    known = [len(set(replies["solved"])) for replies in prepared(tmp_path / "set.html")]
    assert known == [0, hidato.count(hidato.read(texts[1])), MOST_SOLUTIONS]
    assert re.findall(r"(\w)\.txt: warning: the file cannot know", done.stderr) == ["c"]


def test_a_hashi_that_names_no_rules_is_graded_under_those_that_it_is_played_by(tmp_path):
    puzzle = saved(tmp_path, "a.txt", PUBLISHED)
    done = run("hashi", "play", puzzle, "-o", tmp_path / "a.html")
    assert "looks like a published puzzle" in done.stderr and "multiple" not in done.stderr
    assert "classic" in embedded(tmp_path / "a.html")["start"]["game"]["puzzle"]


def test_bad_input_overwrites_nothing(tmp_path):
    good, bad = saved(tmp_path, "good.txt", HIDATO), saved(tmp_path, "bad.txt", "1 2 ^\n3")
    old = saved(tmp_path, "old.html", "old")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for words in [good, bad, "-o", old], [bad, "-o", tmp_path / "new.html"], [good, "-o", good]:
        done = run("hidato", "play", *words)
        assert (done.returncode, done.stdout) == (2, "")
    (tmp_path / "old.partial.html").unlink()  # with the good puzzle
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--runtime p/", "--runtime is for the page as a file"),
        ("a b c", "a list of puzzles is for the page as a file"),
        ("-o - --port 0", "starts no server"),
        ("-o - --runtime javascript:x", "not the address of a folder"),
        ("-o - --runtime https://a.example/;script-src", "not the address of a folder"),
        ("-o - --runtime https://me@a.example/", "not the address of a folder"),
    ],
)
def test_flags_that_do_not_go_together(words, message):
    done = run("hashi", "play", *words.split())
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("given", "address", "allowed"),
    [
        ("pyodide", "pyodide/", "'self'"),
        ("../lib/pyodide.mjs", "../lib/", "'self'"),
        ("pyodide.js", "./", "'self'"),
        ("https://a.example:8443", "https://a.example:8443/", "https://a.example:8443/"),
        ("//a.example/p/", "//a.example/p/", "a.example/p/"),
    ],
)
def test_the_policy_allows_the_runtime_and_no_other_host(tmp_path, given, address, allowed):
    path = write_page(tmp_path / "a.html", "hashi", [], "--runtime", given)
    rules = policy(path)
    assert embedded(path)["runtime"]["folder"] == address
    assert rules.pop("connect-src") == [allowed, "blob:"]
    local = r"'none'|'sha256-.*'|'wasm-unsafe-eval'|data:|blob:"
    assert rules["default-src"] == ["'none'"]
    assert all(re.fullmatch(local, source) for sources in rules.values() for source in sources)
