"""Every question that the page may ask, by its name."""

from collections.abc import Callable, Mapping

from hashi_hidato.play import editing, keeping, opening, playing
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.play.wording import for_the_page
from puzzle_model.errors import PuzzleError

Answerer = Callable[[Question], Reply]


def _in_the_pages_words(answer: Answerer) -> Answerer:
    def reworded(question: Question) -> Reply:
        try:
            return answer(question)
        except PuzzleError as error:
            raise PuzzleError(for_the_page(str(error))) from None

    return reworded


_ANSWERERS: Mapping[str, Answerer] = {
    "open": opening.open_,
    "new": keeping.new,
    "empty": keeping.empty,
    "save": keeping.save,
    "board": playing.board,
    "position": playing.position,
    "check": playing.check,
    "hint": playing.hint,
    "edit": editing.edit,
    "verdict": editing.verdict,
    "explain": editing.explain,
    "make-unique": editing.make_unique,
    "minimise": editing.minimise,
}
QUESTIONS = {name: _in_the_pages_words(answer) for name, answer in _ANSWERERS.items()}
