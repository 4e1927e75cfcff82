"""`python -m sat`: DIMACS as it is found in the wild, and proofs that another checker accepts."""

import bz2
import gzip
import lzma
from random import Random

import pytest
from dratify import check_proof, parse_dimacs
from hypothesis import given
from hypothesis import strategies as st
from oracles import satisfies
from support import EXAMPLES, dimacs, pigeonhole, printed_model, run, saved

from sat.dimacs import ClauseSink
from sat.errors import DimacsError
from sat.scanner import Scanner
from sat.support import backend

ONE_MODEL = "p cnf 3 3\n1 0\n-1 -2 0\n2 3 0\n"
ANSWER = "s SATISFIABLE\nv 1 -2 3 0\n"
QUIRKS = {
    "plain": ONE_MODEL,
    "no last newline": ONE_MODEL.strip(),
    "shared and split lines": "p cnf 3 3\n1 0 -1\n-2 0 2\n\n3\n0\n",
    "tabs and blanks": "p  cnf\t3 3 \n\t1  0\n -1\t-2 0\n2 3 0 \n\n",
    "CRLF": ONE_MODEL.replace("\n", "\r\n"),
    "CR": ONE_MODEL.replace("\n", "\r"),
    "comments": "c p cnf 9 9\np cnf 3 3\nc\n1 0\n-1\nc 0 é\n-2 0\n2 3 0\nc end",
    "long comment": f"c {'1 0 ' * 50_000}\n{ONE_MODEL}",
    "SATLIB ending": f"{ONE_MODEL}% the end\n0\nc 1 0\n\x1a",
    "tautology and repeats": "p cnf 3 4\n1 1 0\n2 -2 0\n-1 -2 -1 0\n2 3 3 0\n",
    "byte order mark": f"\ufeff{ONE_MODEL}",
    "UTF-16 without a mark": ONE_MODEL.encode("utf-16-le"),
    "Windows-1252 in a comment": f"c é\n{ONE_MODEL}".encode("cp1252"),
    "UTF-16": ONE_MODEL.encode("utf-16"),
}
ERRORS = {
    "p cnf 2 2\n1 0\n1 2": "line 3: the last clause has no closing 0",
    "p cnf 2 1\n\n1 x 0\n": "line 3",
    "p cnf 2 1\r\n1 2.0 0\r\n": "line 2",
    "p cnf 2 1\n1 - 2 0\n": "line 2",
    "p cnf 2 1\n1-2 0\n": "line 2",
    "p cnf 2 1\n4294967297 0\n": "line 2: a variable is above the limit",
    "p cnf 99999999999 1\n1 0\n": "line 1: the limit",
    "p wcnf 2 1\n1 0\n": "line 1: weighted CNF",
    "p cnf 2 1\nx1 2 0\n": "line 2: XOR clauses",
    "p cnf 2 3\n1 2 0\n%\n-1 0\n-2 0\n": "line 3: this marks the end",
    "1 0\n%\n0\n0\n": "line 2: this marks the end",
    "p cnf 2\n1 0\n": "line 1: the header",
    "p cnf 1 1\n1 0\np cnf 1 1\n": "line 3",
    "": "neither",
    "\x00\x01": "line 1",
}
COMPRESSORS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_quirks_change_nothing(quirk):
    result = run("sat", stdin=QUIRKS[quirk])
    assert (result.returncode, result.stdout, result.stderr) == (10, ANSWER, "")


@pytest.mark.parametrize(
    ("formula", "code", "answer"),
    [
        ("p cnf 0 0\n", 10, "s SATISFIABLE\nv 0\n"),
        ("p cnf 0 1\n0\n", 20, "s UNSATISFIABLE\n"),
        ("p cnf 1 2\n1 0 -1 0\n", 20, "s UNSATISFIABLE\n"),
    ],
)
def test_the_smallest_formulas(formula, code, answer):
    result = run("sat", "-", stdin=formula)
    assert (result.returncode, result.stdout) == (code, answer)


def test_unused_variables_are_in_the_model():
    model = printed_model(run("sat", stdin="p cnf 25 1\n2 0\n").stdout)
    assert list(map(abs, model)) == list(range(1, 26))
    assert 2 in model


@pytest.mark.parametrize("header", ["", "p cnf 2 3", "p cnf 3 2", "p cnf 3 4"])
def test_a_header_that_disagrees_is_a_warning(header):
    result = run("sat", stdin=ONE_MODEL.replace("p cnf 3 3", header))
    assert (result.returncode, result.stdout) == (10, ANSWER)
    assert "warning" in result.stderr


@pytest.mark.parametrize("formula", ERRORS)
def test_an_error_names_its_line(formula):
    result = run("sat", stdin=formula)
    assert (result.returncode, result.stdout) == (2, "")
    assert ERRORS[formula] in result.stderr


@pytest.mark.once
@pytest.mark.parametrize("ending", COMPRESSORS)
def test_compressed_input_is_read_and_damage_is_noticed(ending, tmp_path):
    data = COMPRESSORS[ending](ONE_MODEL.encode())
    path = tmp_path / f"formula.cnf.{ending}"
    path.write_bytes(data)
    assert run("sat", path).stdout == run("sat", stdin=data).stdout == ANSWER
    damaged = run("sat", stdin=data[:-9])
    assert (damaged.returncode, damaged.stdout) == (2, "")
    assert "damaged" in damaged.stderr


class Recorder(ClauseSink):
    def __init__(self):
        super().__init__()
        self.clauses = []

    def take(self, literals):
        self.clauses.append(literals)


def scanned(chunks):
    recorder = Recorder()
    scanner = Scanner(recorder)
    try:
        for chunk in chunks:
            scanner.feed(chunk)
        return scanner.finish(), recorder.clauses
    except DimacsError as error:
        return str(error)


TOKENS = [b"p cnf 3 2\n", b"c x\n", b"1 ", b"-23 ", b"0 ", b"0\n", b"\r\n", b"%", b"-", b"7"]


@given(st.lists(st.sampled_from(TOKENS), max_size=20).map(b"".join) | st.binary())
def test_the_scanner_does_not_care_where_chunks_end(data):
    assert scanned([data]) == scanned([bytes([byte]) for byte in data])


def test_a_model_satisfies_its_formula():
    random = Random(0)
    clauses = [[random.choice((-1, 1)) * random.randint(1, 99) for _ in "abc"] for _ in range(350)]
    result = run("sat", stdin=dimacs(clauses))
    assert result.returncode == 10
    assert satisfies(printed_model(result.stdout), clauses)


def test_a_time_limit_gives_unknown_and_no_proof(tmp_path):
    words = ["--timeout", 0.2, "--stats", "--proof", tmp_path / "proof"]
    result = run("sat", *words, stdin=dimacs(pigeonhole(14)))
    assert (result.returncode, result.stdout) == (0, "s UNKNOWN\n")
    assert "c conflicts: " in result.stderr
    assert not list(tmp_path.iterdir())


def test_version_and_bad_usage():
    assert run("sat", "--version").stdout == f"sat {backend.VERSION} ({backend.BACKEND})\n"
    assert run("sat", "no-such-file").returncode == 2
    assert run("sat", "--timeout", "soon").returncode == 2


# Proofs


def proof_of(formula, folder):
    assert run("sat", "--proof", folder / "proof", stdin=formula).returncode == 20
    proof = (folder / "proof").read_text()
    assert proof.splitlines()[-1] == "0"
    return proof


@pytest.mark.parametrize(
    "clauses",
    [[[]], [[1], [-1]], [[1], [-1, 2, 3], [-1, 2, -3], [-2, 3, 3], [-2, -3]], pigeonhole(5)],
    ids=["empty clause", "units", "simplified on loading", "pigeonhole"],
)
def test_a_short_proof_is_accepted(clauses, tmp_path):
    formula = dimacs(clauses)
    assert check_proof(parse_dimacs(formula), proof_of(formula, tmp_path)).ok


@pytest.mark.once
def test_a_long_proof_with_deletions_is_accepted(tmp_path):
    random = Random(1)
    variables = range(1, 181)
    clauses = [[random.choice((-v, v)) for v in random.sample(variables, 3)] for _ in range(830)]
    formula = dimacs(clauses)
    result = check_proof(parse_dimacs(formula), proof_of(formula, tmp_path))
    assert result.ok, result.reason
    assert result.deletions > 500


def test_a_proof_of_a_deep_search_is_accepted(tmp_path):
    """With its variables far apart, the hard part is solved by chronological backtracking."""
    clauses = [[150 * literal for literal in clause] for clause in pigeonhole(5)]
    formula = dimacs(clauses)
    assert check_proof(parse_dimacs(formula), proof_of(formula, tmp_path)).ok


def test_a_damaged_proof_is_rejected(tmp_path):
    clauses = pigeonhole(5)
    lines = proof_of(dimacs(clauses), tmp_path).splitlines()
    assert not check_proof(parse_dimacs(dimacs(clauses)), "\n".join(lines[len(lines) // 2 :])).ok
    assert not check_proof(parse_dimacs(dimacs(clauses[1:])), "\n".join(lines)).ok


@pytest.mark.parametrize(
    ("command", "puzzle"),
    [
        ("hidato", (EXAMPLES / "hidato_assignment.txt").read_text()),
        ("hashi", "# hashi: --rules classic\n2...2\n.....\n3.3.2"),
    ],
    ids=["hidato", "hashi"],
)
def test_a_certificate_of_uniqueness_is_accepted(command, puzzle, tmp_path):
    formula = run(command, "-", "--emit-cnf", "--unique", stdin=puzzle).stdout
    assert check_proof(parse_dimacs(formula), proof_of(formula, tmp_path)).ok


def test_a_proof_replaces_neither_its_formula_nor_an_older_file_without_need(tmp_path):
    formula, older = saved(tmp_path, "formula", ONE_MODEL), saved(tmp_path, "proof", "old")
    assert run("sat", formula, "--proof", formula).returncode == 2
    assert run("sat", formula, "--proof", older).stdout == ANSWER
    assert older.read_text() == "old\n"
