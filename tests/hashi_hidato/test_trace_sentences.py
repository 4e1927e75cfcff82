"""What a trace says is true of its events, on random small puzzles and formulas."""

import re
from itertools import islice, product
from random import Random

import pytest
from claims import CHECKS, Claims, HashiBoard, HidatoBoard
from oracles import all_solutions
from strategies import HASHI_RULES, HIDATO_BOARDS, random_formula, small_hashi, small_hidato
from support import EXAMPLES, dimacs, pigeonhole, run, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.render.subject import PuzzleSubject
from sat.constants import SATISFIABLE
from sat.dimacs import write_dimacs
from sat.methods import Method
from sat.trace.narrator import Narrator
from sat.trace.recorder import Recorder
from sat.trace.subject import Subject
from sat.trace.verdict import verdict

pytestmark = pytest.mark.once
MOST = 12  # solutions, when they are listed
BREACHES = [
    *("no cell left", "in two cells", "no number left", "holds both", "beside it", "linked to it"),
    *(
        "cannot go on",
        "too many bridges",
        "too few bridges",
        "before it",
        "right distance",
        "bridges cross",
    ),
    *("is cut off", "are cut off", "other islands", "pieces", "form a loop", "is forbidden"),
]
LESSON = EXAMPLES / "hidato_lesson.txt"


def narrated(subject, seed):
    """An engine that restarts and stops short of long jumps even on small inputs."""
    learns, told = seed % 3 > 0, []
    engine = Method("sat" if learns else "dpll", seed=seed % 2 and seed).engine()
    if learns and seed % 5 < 2:
        engine.long_jump, engine.next_restart = 1, 2
    narrator = Narrator(subject, learns=learns)

    def tell(event):
        told.append((event, [sentence.text for sentence in narrator.tell(event).sentences]))

    Recorder(engine, tell)
    return engine, narrator, told


def assert_verdict(narrator, total, most):
    """For a search that stopped once it had found `most` of the `total` solutions."""
    frame = verdict(narrator.findings, narrator.subject, "It gave up.")
    names = ["no solution", "the solution is unique" if most > 1 else "solved", "several solutions"]
    if not narrator.subject.board:
        names = ["unsatisfiable", "satisfiable", "satisfiable"]
    found = min(total, most)
    assert frame.heading == f"Verdict: {names[min(found, 2)]}"
    amount = f"{'at least' if total >= most else 'exactly'} {found}" if found else "no"
    assert re.fullmatch(rf"There (is|are) {amount} \w+\.", frame.sentences[0].text)
    return " ".join(sentence.text for sentence in frame.sentences)


def check_formula(seed):
    variables = 9 if seed % 2 else 22
    clauses = random_formula(seed, variables)
    engine, narrator, told = narrated(Subject(""), seed // 2)
    engine.new_variables(variables, None)
    for clause in clauses:
        engine.clause(clause)
    found = 0
    while found < MOST and engine.next_model(10**9) == SATISFIABLE:
        if (found := found + 1) < MOST:
            engine.leave_model()
    claims = Claims(told)
    if variables == 9:
        every = map(set, product(*[(v, -v) for v in range(1, 10)]))
        found = sum(not any(map(model.isdisjoint, clauses)) for model in every)
    proof = assert_verdict(narrator, found, MOST)
    if found < MOST:
        assert ("depends on no guess" in proof) == any(
            "at level 0, by" in each for each in claims.heard
        )
    return claims.heard


def check_puzzle(puzzle, seed, total=None):
    encoding, lines = type_of(puzzle).instance(puzzle).encode(), []
    write_dimacs(encoding.write, [], lines.append)
    meanings = {int(v): words for v, words in re.findall(r"c variable (\d+): (.*)", "".join(lines))}
    meanings = {variable: meanings[variable] for variable in range(1, encoding.size + 1)}
    board = (HashiBoard if puzzle.title == "Hashi" else HidatoBoard)(puzzle, meanings)
    subject = PuzzleSubject("", encoding, type_of(puzzle).renderer(puzzle))
    engine, narrator, told = narrated(subject, seed)
    pipeline, most = Pipeline(encoding, Budget(), engine), (1, 2, 2, MOST)[seed % 4]
    if most != 2:
        list(islice(pipeline.solutions(), most))
    elif solution := pipeline.find():
        pipeline.exclude(solution.facts())
        pipeline.find()
    claims = Claims(told, board)
    assert_verdict(narrator, total or len(all_solutions(puzzle)), most)
    reasons = {(*each["reason"], each["rule"]) for each, _ in told if "reason" in each}
    for *clause, rule in reasons:
        claims.assert_breach(narrator.breach(clause, rule), clause, rule)
    for literal in [*meanings, *(-variable for variable in meanings)]:
        board.assert_fact(subject.fact(literal), literal)
    return claims.heard


def check_random(seed):
    random = Random(seed)
    rows, cols = random.choice([(3, 3), (3, 4), (4, 3), (4, 4), (2, 5)])
    links = random.choice((0, 0, 2))
    return {
        *check_formula(seed),
        *check_puzzle(small_hashi(random, rows + 1, cols, random.choice(HASHI_RULES)), seed),
        *check_puzzle(small_hidato(random, rows, cols, random.choice(HIDATO_BOARDS), links), seed),
    }


@pytest.mark.parametrize("seed", range(12))
def test_every_sentence_is_true(seed):
    assert check_random(seed)


@pytest.mark.slow
def test_every_kind_of_sentence_comes_up_and_is_true():
    heard = set().union(*map(check_random, range(12, 180)))
    for module, name in (hashi, "hashi_cut"), (hidato, "hidato_lesson"):
        puzzle = module.read((EXAMPLES / f"{name}.txt").read_text())
        heard.update(*(check_puzzle(puzzle, seed, total=1) for seed in range(12)))
    text = "\n".join(heard)
    assert [pattern for pattern, _ in CHECKS if not pattern.search(text)] == []
    assert [words for words in BREACHES if words not in text] == []


def test_a_false_sentence_is_caught():
    engine, _, told = narrated(Subject(""), 2)
    engine.new_variables(12, None)
    for clause in pigeonhole(3):
        engine.clause(clause)
    engine.next_model(10**9)
    wrong = [(event, [each.replace("level 2", "level 1") for each in said]) for event, said in told]
    assert Claims(told).conflicts
    with pytest.raises(AssertionError):
        Claims(wrong)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "stdin", "heading"),
    [
        ("hashi --unique", "1.1", "Verdict: the solution is unique"),
        ("hashi", "1.2", "Verdict: no solution"),
        ("sat --count", "c p show 1 0\n1 2 0", "agree on the shown variables"),
    ],
)
def test_the_text_ends_with_the_verdict(command, stdin, heading):
    assert heading in run(*command.split(), "--trace", stdin=stdin).stderr.partition("refuted")[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "stdin", "words"),
    [
        (f"hidato {LESSON} --no-unique", "", "Verdict: solved"),
        (f"hidato {LESSON} --trace-limit 9", "", "Verdict: the solution is unique.* of 9 frames"),
        ("sat --trace-limit 3", dimacs(pigeonhole(3)), "Verdict: unsatisfiable.* went on unseen"),
        (
            f"hidato {EXAMPLES / 'hidato_draft.txt'} --count --limit 101",
            "",
            "at least 101 solutions",
        ),
        ("hashi --unique", "3.3\n...\n3.3", "Verdict: several solutions.* at least 2 solutions"),
        ("hashi --count", "2.2\n...\n2.2", "Verdict: several solutions.* exactly 3 solutions"),
        ("sat", "1 2 0", "Verdict: satisfiable"),
        ("sat --timeout 0.1 --trace-limit 0", dimacs(pigeonhole(11)), "Cut off.* the time limit"),
    ],
    ids=range(8),
)
def test_the_page_ends_with_the_verdict(tmp_path, command, stdin, words):
    run(*command.split(), "--trace-to", tmp_path / "t.html", stdin=stdin)
    last = (tmp_path / "t.html").read_text().rpartition("<section")[2].partition("</section>")[0]
    assert re.search(words, last)
