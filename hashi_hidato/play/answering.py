"""Every question that the page may ask, and its answer as JSON, whichever way it travels."""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from hashi_hidato.budget import Budget
from hashi_hidato.play import editing, keeping, links, opening, playing, saving
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.play.wording import for_the_page
from puzzle_model.errors import GaveUp, PuzzleError

Answerer = Callable[[Question[Any]], Reply]

QUESTIONS: Mapping[str, Answerer] = {
    "open": opening.open_,
    "new": keeping.new,
    "empty": keeping.empty,
    "save": saving.save,
    "share": links.share,
    "follow": links.follow,
    "board": playing.board,
    "position": playing.position,
    "check": playing.check,
    "hint": playing.hint,
    "solution": playing.solution,
    "edit": editing.edit,
    "verdict": editing.verdict,
    "explain": editing.explain,
    "make-unique": editing.make_unique,
    "minimise": editing.minimise,
}


def respond(answer: Answerer, body: bytes | str, budget: Budget) -> tuple[HTTPStatus, str]:
    """A reply; or else an `error` for the user. An OSError is the transport's own, and passes."""
    try:
        return HTTPStatus.OK, json.dumps(answer(Question(_fields(body), budget)))
    except PuzzleError as error:
        status, reason = (
            HTTPStatus.BAD_REQUEST,
            for_the_page(error.message(), answer is opening.open_),
        )
    except (GaveUp, MemoryError) as error:
        status, reason = HTTPStatus.SERVICE_UNAVAILABLE, str(error) or "gave up: out of memory"
    except OSError:
        raise
    except Exception as error:
        status, reason = HTTPStatus.INTERNAL_SERVER_ERROR, f"internal error: {error!r}"
    return status, json.dumps({"error": reason})


def respond_in_worker(question: str, body: str, time_limit: float) -> str:
    """For `page/worker.js`."""
    return respond(QUESTIONS[question], body, Budget(time_limit))[1]


def _fields(body: bytes | str) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise PuzzleError("the question is not JSON") from None
