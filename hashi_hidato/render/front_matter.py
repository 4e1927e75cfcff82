"""What stands before a booklet's puzzles: the cover, the contents, the rules and any lessons."""

from collections.abc import Sequence
from string import ascii_uppercase

from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.render import svg
from hashi_hidato.render.items import Entry
from hashi_hidato.render.lessons import KEY, LESSONS
from puzzle_model.grades import GRADES
from sat.support.web.markup import escaped, tagged

_ORNAMENT_SIDE = 440  # units; a board of about this size has enough on it, and not too much
_LESSONS_A_PART = 4


def cover(entries: Sequence[Entry], title: str) -> str:
    grades = [grade for grade in GRADES if any(entry.grade == grade for entry in entries)]
    noun = "puzzles" if len(entries) > 1 else "puzzle"
    amount = f"{len(entries):,} {entries[0].kind} {noun}"
    span = f"from {grades[0]} to {grades[-1]}" if len(grades) > 1 else "".join(grades)
    ornament = min(
        (*(entry.picture for entry in entries), entries[0].example[1]),
        key=lambda picture: sum(abs(side / _ORNAMENT_SIDE - 1) for side in picture.size),
    )
    return (
        f'<div class="frame">{heading(title)}'
        f'<div class="ornament">{svg.document(ornament, f"A {entries[0].kind}")}</div>'
        f"<div>{tagged('p', amount, 'amount')}{tagged('p', span, 'span')}</div></div>"
    )


def heading(title: str) -> str:
    """The longer it is, the smaller its type."""
    longest_word = max(map(len, title.split()), default=0)
    crowding = max(len(title) / 30, longest_word / 11, 1)
    return f'<h1 style="--size: {max(crowding**-0.7, 0.3):.2f}">{escaped(title)}</h1>'


def contents(lines: Sequence[tuple[str, str, int]]) -> str:
    """Each line has a heading, what it covers, and its page."""
    items = "".join(
        f'<li><a href="#page-{page}">{tagged("b", name)} {tagged("span", covers, "note")}'
        f"<i></i> {page}</a></li>"
        for name, covers, page in lines
    )
    return f'<nav class="contents"><h2>Contents</h2><ul>{items}</ul></nav>'


def rule_sets(entries: Sequence[Entry]) -> dict[str, tuple[str, str]]:
    """By the name of each: what captions call it, if there are several, and its part of a page."""
    fullest: dict[str, Entry] = {}
    for entry in entries:  # some have more to say, of links or of islands without a number
        known = fullest.setdefault(entry.rules_name, entry)
        fullest[entry.rules_name] = max(known, entry, key=lambda each: len(each.rules))
    labels = [f"Rules {letter}" for letter in ascii_uppercase] if len(fullest) > 1 else [""]
    return {
        name: (label, _rules(entry, f"{label}: {name}" if label else "How to play"))
        for label, (name, entry) in zip(labels, fullest.items(), strict=False)
    }


def taught(entries: Sequence[Entry]) -> list[Technique]:
    return list(dict.fromkeys(entry.key_step.technique for entry in entries if entry.key_step))


def lessons(entries: Sequence[Entry]) -> list[str]:
    """Parts of a page, on the techniques that the puzzles practise."""
    paragraphs = [
        f"<p>{tagged('b', f'{each.capitalize()}.')} {escaped(LESSONS[each])}</p>"
        for each in taught(entries)
    ]
    parts = [
        "".join(paragraphs[k : k + _LESSONS_A_PART])
        for k in range(0, len(paragraphs), _LESSONS_A_PART)
    ]
    if parts:
        parts[0] = tagged("h2", "What to practise") + parts[0]
        parts[-1] += tagged("p", KEY, "key")
    return [f'<section class="lessons">{part}</section>' for part in parts]


def _rules(entry: Entry, title: str) -> str:
    figures = "".join(
        f"<figure>{svg.document(picture, label)}<figcaption>{label}</figcaption></figure>"
        for picture, label in zip(entry.example, ("An example", "Its solution"), strict=True)
    )
    return (
        f'<section class="rules">{tagged("h2", title)}{tagged("p", entry.rules)}'
        f'<div class="example">{figures}</div></section>'
    )
