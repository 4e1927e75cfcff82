"""The booklet: rules, puzzles to solve on paper, and their solutions at the back.

Every page is made here, at the paper's own size, and none is left to the browser's page breaks.
That is how a puzzle can name its solution's page.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor, inf

from hashi_hidato.render import front_matter, layout, svg
from hashi_hidato.render.items import DEFAULT_PAPER, Entry, Picture
from hashi_hidato.render.layout import Fit, Layout, Paper, Rows
from puzzle_model.grades import GRADES
from sat.support.web.markup import escaped, page, resource, tagged

_SMALLEST_CELL = 3.5  # mm
_PARTS_A_PAGE = 2  # before the puzzles; a set of rules with its example is one


def booklet(
    entries: Sequence[Entry],
    title: str,
    paper: str | None = None,
    per_page: int | None = None,
    order: str | None = None,
    cover: bool = False,
    warn: Callable[[str], None] | None = None,
) -> str:
    if order:
        entries = sorted(entries, key=_difficulty)
    plan = Layout(entries, Paper.named(paper or DEFAULT_PAPER), per_page)
    book = _Book(entries, title, plan, cover)
    cell, number = min(
        zip((fit.scale * layout.CELL for fit in plan.puzzles), book.numbers, strict=True)
    )
    if warn and cell < _SMALLEST_CELL:
        remedy = "fewer to a page, or larger paper" if (per_page or 1) > 1 else "larger paper"
        warn(
            f"{entries[0].kind.lower()}: warning: puzzle {number} is printed with cells of only "
            f"{floor(10 * cell) / 10} mm; it needs {remedy}"
        )
    style = resource(__package__, "booklet.css") + _measures(plan.paper)
    return page(title, "\n".join(book.pages()), style=style)


def _difficulty(entry: Entry) -> tuple[float, float]:
    level = GRADES.index(entry.grade) if entry.grade else inf
    return level, inf if entry.score is None else entry.score


def _measures(paper: Paper) -> str:
    """What the style sheet must know of the layout."""
    lengths = {
        "page-width": paper.width,
        "page-height": paper.height,
        "inner": paper.inner,
        "outer": paper.outer,
        "head": layout.HEAD,
        "foot": layout.FOOT,
        "gap": layout.GAP,
        "caption": layout.CAPTION,
        "pointer": layout.POINTER,
        "line": layout.LINE,
        "narrowest": layout.NARROWEST,
    }
    variables = "".join(f"--{name}: {length:g}mm; " for name, length in lengths.items())
    return (
        f"@page {{ size: {paper.width:g}mm {paper.height:g}mm; margin: 0; }}\n"
        f":root {{ {variables}--text: {9.5 if paper.is_small else 11.5}pt; }}\n"
    )


class _Book:
    """Pages count from 1, the cover included, so the odd ones lie on the right."""

    def __init__(self, entries: Sequence[Entry], title: str, plan: Layout, cover: bool) -> None:
        self.entries, self.title, self.plan, self.has_cover = entries, title, plan, cover
        self.numbers = [entry.number or n for n, entry in enumerate(entries, 1)]
        self.rule_sets = front_matter.rule_sets(entries)
        # The first part is the title; or, after a cover, the contents.
        self.parts = [markup for _, markup in self.rule_sets.values()]
        lessons = front_matter.lessons(entries)
        if len(self.parts) == len(front_matter.taught(entries)) == 1:
            self.parts[0] += lessons.pop()  # a worksheet's one lesson fits below its rules
        self.parts += lessons
        self.first_front = 2 if cover else 1
        self.first_puzzles = self.first_front + ceil((1 + len(self.parts)) / _PARTS_A_PAGE)
        self.first_solutions = self.first_puzzles + len(plan.puzzle_pages)
        self.puzzle_page = _page_numbers(plan.puzzle_pages, self.first_puzzles)
        answer_page = _page_numbers(plan.solution_pages, self.first_solutions)
        self.solution_page = {plan.answers[k][0]: page for k, page in answer_page.items()}

    def pages(self) -> Iterator[str]:
        plan, has_cover = self.plan, self.has_cover
        if has_cover:
            yield _page(1, "cover", front_matter.cover(self.entries, self.title))
        parts = [
            front_matter.contents(self._contents())
            if has_cover
            else front_matter.heading(self.title),
            *self.parts,
        ]
        for number in range(self.first_front, self.first_puzzles):
            shown, parts = parts[:_PARTS_A_PAGE], parts[_PARTS_A_PAGE:]
            yield _page(number, "front", "".join(shown) + _folio(number))
        for name, first, pages, fits, figure in (
            ("Puzzles", self.first_puzzles, plan.puzzle_pages, plan.puzzles, self._puzzle),
            (
                "Solutions",
                self.first_solutions,
                plan.solution_pages,
                plan.solutions,
                self._solution,
            ),
        ):
            head = f"<header>{tagged('h2', name)} {tagged('span', self.title)}</header>"
            for number, rows in enumerate(pages, first):
                boards = "".join(self._row(row, fits, figure) for row in rows)
                body = f'{head}\n<div class="boards">\n{boards}</div>{_folio(number)}'
                yield _page(number, name.lower(), body)

    def _contents(self) -> list[tuple[str, str, int]]:
        """A line for each grade, if each is in one piece."""
        indices = range(len(self.entries))
        runs = [
            (grade or "ungraded", list(run))
            for grade, run in groupby(indices, key=lambda index: self.entries[index].grade)
        ]
        if len(runs) == 1 or len(dict(runs)) < len(runs):
            runs = [("puzzles", list(indices))]
        lines = [
            (name.capitalize(), self._range(run), self.puzzle_page[run[0]]) for name, run in runs
        ]
        if self.solution_page:
            lines.append(("Solutions", "", self.first_solutions))
        return lines

    def _range(self, run: list[int]) -> str:
        first, last = self.numbers[run[0]], self.numbers[run[-1]]
        return f"no. {first}" if first == last else f"nos. {first}–{last}"

    def _row(self, row: list[int], fits: Sequence[Fit], figure: Callable[[int], str]) -> str:
        """It may grow to its share of a full page, so that a last page is spaced like the rest."""
        height = max(fits[index].height for index in row)
        share = max(self.plan.paper.slot(fits[index].grid)[1] for index in row)
        columns = min(fits[index].grid[0] for index in row)
        style = f"--columns: {columns}; --height: {height:.2f}mm; --share: {share:.2f}mm"
        return f'<div class="row" style="{style}">\n{"".join(map(figure, row))}</div>\n'

    def _puzzle(self, index: int) -> str:
        entry, label = self.entries[index], f"Puzzle {self.numbers[index]}"
        grade = tagged("span", entry.flaw, "note flaw")
        if entry.grade:
            level = GRADES.index(entry.grade)
            pips = "<i class='on'></i>" * (level + 1) + "<i></i>" * (len(GRADES) - level - 1)
            grade = f'<span class="note">{entry.grade}<span class="pips">{pips}</span></span>'
        name = "" if entry.name.casefold() == label.casefold() else entry.name
        caption = f"<div>{tagged('h3', label)} {grade}</div>"
        fit = self.plan.puzzles[index]
        if lines := fit.title_lines:
            caption += f'<p class="name" style="--lines: {lines}" dir="auto">{escaped(name)}</p>'
        pointer = tagged("span", self.rule_sets[entry.rules_name][0])
        if entry.solution:
            words = "One solution on page" if entry.flaw else "Solution on page"
            pointer += " " + _link(words, self.solution_page[index])
        below = f'<p class="pointer">{pointer}</p>'
        return _figure(_bare(entry.picture), label, fit, caption, below)

    def _solution(self, place: int) -> str:
        (index, step), fit = self.plan.answers[place], self.plan.solutions[place]
        solution, label = self.entries[index].solution, f"Puzzle {self.numbers[index]}"
        assert solution
        if step:
            where = f"where {step.technique} is needed"
            caption = f"<div>{tagged('h3', label)} {tagged('span', where, 'note')}</div>"
            reason = tagged("p", step.text, "reason")
            return _figure(step.picture, f"{label}: {where}", fit, caption, reason)
        caption = f"<div>{tagged('h3', label)} {_link('page', self.puzzle_page[index])}</div>"
        return _figure(_bare(solution), f"Solution of {label}", fit, caption)


def _page_numbers(pages: Sequence[Rows], first: int) -> dict[int, int]:
    return {index: n for n, rows in enumerate(pages, first) for row in rows for index in row}


def _page(number: int, css_class: str, body: str) -> str:
    side = "recto" if number % 2 else "verso"
    return f'<section class="page {side} {css_class}" id="page-{number}">{body}</section>'


def _folio(number: int) -> str:
    return f"<footer>{number}</footer>"


def _link(words: str, number: int) -> str:
    return f'<a class="note" href="#page-{number}">{words} {number}</a>'


def _bare(picture: Picture) -> Picture:
    """Without its margin, a board lines up with its caption."""
    return Picture(picture.markup, (0, 0), layout.extent(picture))


def _figure(picture: Picture, label: str, fit: Fit, caption: str, below: str = "") -> str:
    width, height = (side * fit.scale for side in fit.size)
    classes = "board turned" if fit.is_turned else "board"
    return (
        f'<figure style="--width: {width:.2f}mm; --height: {height:.2f}mm">'
        f"<figcaption>{caption}</figcaption>\n"
        f'<div class="{classes}">{svg.document(picture, label)}</div>{below}</figure>\n'
    )
