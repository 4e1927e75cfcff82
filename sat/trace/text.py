"""Events as lines of text, and as lines of JSON."""

import json
from collections.abc import Iterable, Iterator

from sat.trace.events import Event, Learn
from sat.trace.frames import Sentence
from sat.trace.phrases import spelt
from sat.trace.subject import Subject


def json_lines(event: Event, subject: Subject) -> Iterator[str]:
    words: object = None
    if event["event"] == "decide" or event["event"] == "propagate":
        words = subject.words(event["literal"])
    elif event["event"] == "conflict" or event["event"] == "learn" or event["event"] == "add":
        words = list(filter(None, map(subject.words, event["clause"])))
    yield json.dumps({**event, "words": words} if words else event)


def text_lines(event: Event, subject: Subject) -> Iterator[str]:
    if event["event"] == "decide":
        verb = "flip the decision" if event["flipped"] else "decide"
        yield f"{verb}, at level {event['level']}: {subject.named(event['literal'])}"
    elif event["event"] == "propagate":
        reason = _cited(event["reason"], event["rule"])
        yield f"  level {event['level']} forces {subject.named(event['literal'])} by {reason}"
    elif event["event"] == "conflict":
        yield f"conflict {event['number']} in {_cited(event['clause'], event['rule'])}"
    elif event["event"] == "learn":
        yield from _analysis(event, subject)
    elif event["event"] == "backtrack":
        verb = "restart, and go back" if event["restart"] else "go back"
        yield f"{verb} to level {event['level']}"
    elif event["event"] == "add":
        yield f"add {_cited(event['clause'], event['rule'])}"
    elif event["event"] == "model":
        yield "model: every variable has a value, and every clause is true"
    else:
        yield "refuted: no model is left to find"


def _analysis(event: Learn, subject: Subject) -> Iterator[str]:
    for step in event["resolutions"]:
        pivot, reason = subject.named(step["literal"]), _cited(step["reason"], step["rule"])
        yield f"  resolve on {pivot} with {reason}, which gives {_clause(step['resolvent'])}"
    yield f"  the first UIP is {subject.named(event['uip'])}"
    for literal in event["dropped"]:
        yield f"  minimisation drops {subject.named(literal)}"
    yield f"learn {_clause(event['clause'])}"


def told_lines(sentences: Iterable[Sentence], subject: Subject) -> Iterator[str]:
    return (f"  # {spelt(sentence.text, subject.fact)}" for sentence in sentences)


def _cited(clause: list[int], rule: str) -> str:
    return f'{_clause(clause)} "{rule}"'


def _clause(literals: list[int]) -> str:
    return f"[{' '.join(map(str, literals))}]"
