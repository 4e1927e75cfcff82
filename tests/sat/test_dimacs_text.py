"""Formulas and other solvers' answers as text, without the command around them."""

from io import BufferedReader, BytesIO

import pytest
from test_sat_command import COMPRESSORS, ERRORS, ONE_MODEL, QUIRKS, Recorder, scanned

from sat.answers import read_answer
from sat.constants import FAILS, HOLDS, MAX_VARIABLE, OPEN, SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.dimacs import ModelTester, write_dimacs
from sat.errors import DimacsError
from sat.scanner import Scanner
from sat.streams import chunks

CLAUSES = [[1], [-1, -2], [2, 3]]


def read(data):
    """The warnings and the clauses, or else the error."""
    return scanned(
        chunks(BufferedReader(BytesIO(data.encode() if isinstance(data, str) else data)))
    )


@pytest.mark.parametrize("quirk", sorted(QUIRKS.keys() - {"long comment", "tautology and repeats"}))
def test_quirks_leave_the_clauses_as_they_are(quirk):
    assert read(QUIRKS[quirk]) == ([], CLAUSES)


@pytest.mark.parametrize("ending", COMPRESSORS)
def test_compression_leaves_them_too(ending):
    assert read(COMPRESSORS[ending](ONE_MODEL.encode())) == ([], CLAUSES)


@pytest.mark.parametrize("ending", ["%\n0\n", "%\n%\n 0 \n", "%\nC 1 0\n", "\x1a"])
def test_what_may_follow_the_last_clause(ending):
    assert read(ONE_MODEL + ending) == ([], CLAUSES)


def test_a_formula_is_read_digit_by_digit():
    text = f"C 7 0\nP CNF {MAX_VARIABLE} 2\n1234567 -890 0 {MAX_VARIABLE} 0"
    assert read(text) == ([], [[1234567, -890], [MAX_VARIABLE]])


@pytest.mark.parametrize(
    ("text", "variables", "warning"),
    [
        ("3 0 5 -4 0", 5, "there is no 'p cnf' header"),
        ("p cnf 2 1\n3 0", 3, "the header declares 2 variables, but 3 are used"),
        ("p cnf 9 2\n3 0", 9, "the header declares 2 clauses, but there are 1"),
    ],
)
def test_the_variables_are_those_declared_or_used(text, variables, warning):
    scanner = Scanner(recorder := Recorder())
    scanner.feed(text.encode())
    assert (scanner.finish(), recorder.variable_count) == ([warning], variables)


BAD_FORMULAS = {
    **ERRORS,
    "1 -0 0": "line 1: '-0' is not a literal",
    "1 - 0": "line 1: '-' is not a literal",
    "1c\n0": "line 1: expected a literal or a comment, but found 'c'",
    "1 0\nb -1 0": "line 2: expected a literal or a comment, but found 'b'",
    "1 0\n%\nb -1 0": "line 2: this marks the end",
    "1 0\np cnf 1 1\n": "line 2: a header must come once",
    "1\np cnf 1 1\n0": "line 2: a header must come once",
    "p cnf 1 1\np cnf 1 1\n": "line 2: a header must come once",
    "p dnf 1 1\n1 0": "line 1: the header must be",
    "p cnf x 1\n1 0": "line 1: the header must be",
    "1 0\n% 9 0": "line 2: this marks the end",
    "1 0\n% end\n-1 0": "line 2: this marks the end",
    "1 0\n%\nx1 0": "line 2: this marks the end",
}


@pytest.mark.parametrize("text", BAD_FORMULAS)
def test_a_bad_formula_is_refused(text):
    error = read(text)
    assert isinstance(error, str)
    assert BAD_FORMULAS[text] in error


@pytest.mark.parametrize("ending", COMPRESSORS)
def test_damaged_data_is_refused(ending):
    data = COMPRESSORS[ending](ONE_MODEL.encode())
    assert "damaged" in read(data[:-9])
    assert "damaged" in read(data[:10] + b"\xff" * 40)


@pytest.mark.parametrize(
    ("text", "verdict", "states"),
    [
        ("c hello\n\ns SATISFIABLE\nv 1\nv -3 1 0", SATISFIABLE, [HOLDS, OPEN, FAILS]),
        ("v -2 0\ns SATISFIABLE", SATISFIABLE, [OPEN, FAILS]),
        ("7 restarts\nSAT\n-1 2\n3 0\nsat is done\nSAT", SATISFIABLE, [FAILS, HOLDS, HOLDS]),
        ("sat\n-1\n", SATISFIABLE, [FAILS]),
        ("s SATISFIABLE\nv 0", SATISFIABLE, []),
        ("c UNKNOWN\ns UNSATISFIABLE\n12 seconds", UNSATISFIABLE, []),
        ("INDET", UNKNOWN, []),
    ],
)
def test_an_answer_gives_its_verdict_and_its_model(text, verdict, states):
    assert read_answer(text) == (verdict, bytes([OPEN, *states]))


def test_the_answers_at_a_solvers_limits():
    assert read_answer("c UNKNOWN") == (UNKNOWN, b"")
    assert read_answer(f"SAT\n{MAX_VARIABLE} 0")[1][MAX_VARIABLE] == HOLDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("c nothing", "no verdict"),
        ("SAT\nUNSAT", "line 2: a second verdict"),
        ("SAT\n", "no model"),
        ("SAT\n1 2", "cut short"),
        ("SAT\n1 0 2", "line 2: the model goes on"),
        ("SAT\n1 -1 0", "line 2: variable 1 is both"),
        *(
            (f"SAT\n1 {word} 0", "line 2: .* not a literal")
            for word in ("x", "-0", "\uff12", 10**8)
        ),
    ],
)
def test_a_bad_answer_is_refused(text, words):
    with pytest.raises(DimacsError, match=words):
        read_answer(text)


def encode(sink):
    sink.new_variables(1, None)
    sink.new_variables(2, "ab".__getitem__)
    for rule, clause in zip("xyz", CLAUSES, strict=True):
        sink.rule(rule)
        sink.clause(clause)


def test_a_dump_has_remarks_a_header_meanings_and_rules():
    text = []
    write_dimacs(encode, ["title", ""], text.append)
    assert "".join(text) == (
        "c title\nc\np cnf 3 3\nc variable 2: a\nc variable 3: b\n"
        "c\nc rule: x\n1 0\nc\nc rule: y\n-1 -2 0\nc\nc rule: z\n2 3 0\n"
    )


@pytest.mark.parametrize(
    ("states", "broken"),
    [([HOLDS, FAILS, HOLDS], None), ([FAILS], "x"), ([HOLDS, HOLDS], "y"), ([HOLDS, OPEN], "z")],
)
def test_a_model_is_blamed_for_the_first_rule_that_it_breaks(states, broken):
    tester = ModelTester(bytes([OPEN, *states]))
    encode(tester)
    assert tester.broken_rule == broken
