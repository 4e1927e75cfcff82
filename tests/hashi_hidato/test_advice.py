"""One piece of advice, as the command line, Python and the page each put it."""

import pytest

from hashi_hidato.cli.wording import worded
from hashi_hidato.play.wording import for_the_page
from puzzle_model.advice import Explain, MakeUnique, Mention, Message, Pass, Switch, Use


@pytest.mark.parametrize(
    ("advice", "command_line", "python", "page"),
    [
        (Use({"from_": "grid"}), "--from grid", "from_='grid'", "Form “grid”. Open has"),
        (Use({"split": False}), "--no-split", "split=False", "Empty lines “within the puzzle”"),
        (
            Use({"blank": "*", "hole": "-1"}),
            "--blank='*' --hole=-1",
            "blank='*', hole='-1'",
            "Blank “*” and Hole “-1”",
        ),
        (Pass({"format": "text"}), "--format text", "format='text'", "“Text”"),
        (Mention("max_bridges"), "--max-bridges", "max_bridges", "Most bridges"),
        (Explain(), "run 'hashi explain'", "call explain()", "press Edit"),
        (
            MakeUnique("easy"),
            "run 'hashi make-unique --difficulty easy'",
            "call make_unique(difficulty='easy')",
            "press Make unique",
        ),
        (Switch("hidato"), "use the hidato command", "use the hidato module", "choose Hidato"),
    ],
)
def test_each_has_its_own_words(advice, command_line, python, page):
    message = Message("the '--from grid' stays; ", advice)
    assert worded(message, "hashi") == f"the '--from grid' stays; {command_line}"
    assert str(message).startswith(f"the '--from grid' stays; {python}")
    assert str(message).endswith("(pass that to read())") == (type(advice) is Use)
    assert for_the_page(message, is_reading=True).startswith(f"the '--from grid' stays; {page}")
