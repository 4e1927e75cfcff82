"""What the SVG pictures and the HTML pages hold, read back with XML and HTML parsers."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import entry_of, figure_of, picture_of, walkthrough

from hashi_hidato.deduction.base import Step
from hashi_hidato.render import svg
from hashi_hidato.render.booklet import booklet
from hashi_hidato.render.figures import report, sheet
from hashi_hidato.render.items import Marks, heading, supposing
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import UNNUMBERED, Rules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE

# Links: 0 along the top, 1 down the left, 2 down the right, 3 along the bottom.
CORNERS = Hashi(3, 4, bytes([3, 0, 0, 16, 0, 0, 0, 0, 5, 0, 0, UNNUMBERED]), Rules(4))
RING = Hidato(3, 3, [1, 0, 0, 8, HOLE, 4, 0, 6, 5])
RING_SOLVED = RING.answer([1, 2, 3, 8, HOLE, 4, 7, 6, 5])
HOSTILE = "</title></script><script>alert(1)</script><img src=x> & \"q\" 'é' ]]> <!--"
UNMARKED = Marks()


def drawn(answer, marks=UNMARKED):
    return ElementTree.fromstring(svg.document(picture_of(answer, marks), "A puzzle"))


def layer(picture, name):
    return picture.findall(f".//*[@class='{name}']/*")


def texts(elements):
    return [text.text for element in elements for text in element.iterfind(".//{*}text")] + [
        element.text for element in elements if element.tag.endswith("}text")
    ]


def numbers(element, *names):
    return tuple(float(element.get(name)) for name in names)


def corners(polygon):
    return [tuple(map(float, pair.split(","))) for pair in polygon.get("points").split()]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.words = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.words.append(data)


def pages_saying(words):
    figures = [
        figure_of(words, RING_SOLVED, UNMARKED, [words]),
        figure_of(words, None, UNMARKED, []),
    ]
    return [
        report(figures, words),
        booklet([entry_of(words, RING, RING_SOLVED)], words),
        booklet([entry_of(words, RING, RING_SOLVED)], words, cover=True),
        walkthrough(RING, [Step(words, words, [(0, 0)], [(1, 2, 2)])], words, words),
    ]


@pytest.mark.parametrize("answer", [CORNERS.answer([1, 2, 3, 4]), RING_SOLVED])
def test_a_picture_stands_alone_and_can_share_a_page(answer):
    picture = drawn(answer, Marks([(0, 0)], [(1, 1)], [1], [2]))
    title, paper = picture[:2]
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert title.text == "A puzzle"
    assert paper.get("fill") == "#fff"
    view = tuple(map(float, picture.get("viewBox").split()))
    assert numbers(paper, "x", "y", "width", "height") == view
    assert not picture.findall(".//*[@id]") + picture.findall(".//{*}style")


def test_a_blank_hashi_shows_islands_and_decimal_clues():
    picture = drawn(CORNERS.blank_answer())
    centres = [numbers(island, "cx", "cy") for island in layer(picture, "islands")]
    assert centres == [(20, 20), (140, 20), (20, 100), (140, 100)]
    assert texts(layer(picture, "clues")) == ["3", "16", "5"]
    assert not layer(picture, "bridges")


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_bridges_run_parallel_and_show_between_touching_islands(count):
    picture = drawn(Hashi(1, 2, bytes([count, count]), Rules(4)).answer([count]))
    (left, y, radius), (right, _, _) = (
        numbers(island, "cx", "cy", "r") for island in layer(picture, "islands")
    )
    bridges = {numbers(bridge, "x1", "x2", "y1", "y2") for bridge in layer(picture, "bridges")}
    assert right - left - 2 * radius > radius
    assert len(bridges) == count
    for x1, x2, y1, y2 in bridges:
        assert (x1, x2, y1) == (left, right, y2)
        assert abs(y1 - y) < radius


def test_more_bridges_than_can_be_drawn_are_counted():
    assert texts(layer(drawn(CORNERS.answer([9, 0, 0, 0])), "signs")) == ["9"]


def test_hashi_marks_have_signs_as_well_as_colours():
    marks = Marks(causes=[(0, 3)], faults=[(2, 0), (1, 1)], new_slots=[0], open_slots=[3])
    picture = drawn(CORNERS.answer([1, 0, 0, 4]), marks)
    assert [numbers(cause, "cx", "cy") for cause in layer(picture, "causes")] == [(140, 20)]
    assert len(picture.findall(".//*[@class='fault-badge']")) == 2
    assert len(picture.findall(".//*[@class='new-badge']")) == 1
    assert texts(layer(picture, "signs")) == ["?"]
    assert len(layer(picture, "bridges")) == 1
    assert texts(layer(picture, "rulers")) == list("1231234")


def test_a_blank_hidato_rings_its_ends_and_has_no_path():
    picture = drawn(RING.blank_answer())
    assert (len(layer(picture, "cells")), len(layer(picture, "holes"))) == (8, 1)
    assert texts(layer(picture, "clues")) == ["1", "8", "4", "6", "5"]
    assert [numbers(ring, "cx", "cy") for ring in layer(picture, "rings")] == [(20, 20), (20, 60)]
    assert not layer(picture, "numbers") + layer(picture, "path")


def test_a_solved_hidato_sets_clues_apart_and_traces_the_whole_path():
    picture = drawn(RING_SOLVED)
    assert texts(layer(picture, "numbers")) == ["2", "3", "7"]
    assert len(layer(picture, "path")) == 7


def test_holes_at_the_edge_only_shape_the_board():
    picture = drawn(Hidato(3, 3, [0, HOLE, 0, 0, HOLE, 0, 0, 0, 0]).blank_answer())
    assert (len(layer(picture, "cells")), len(layer(picture, "holes"))) == (7, 0)


@pytest.mark.parametrize("moves", ["hex", "hex-even", "triangle", "triangle-corners"])
def test_cells_touch_exactly_when_they_are_neighbours(moves):
    puzzle, shared = Hidato(3, 4, [0] * 12, moves), (1, 2) if "corners" in moves else (2,)
    cells = [set(corners(cell)) for cell in layer(drawn(puzzle.blank_answer()), "cells")]
    for index, cell in enumerate(cells):
        beside = [other for other in range(12) if len(cell & cells[other]) in shared]
        assert len(cell) == (6 if "hex" in moves else 3)
        assert beside == sorted(puzzle.board.neighbours(index))


def test_a_link_is_a_diamond_on_the_side_between_its_cells():
    cells = [0, 0, HOLE, 0, HOLE, 0, 0, 0, HOLE]
    picture = drawn(Hidato(3, 3, cells, "hex-centred", ((1, 5),), (2, 3, 2)).blank_answer())
    assert (len(layer(picture, "cells")), len(layer(picture, "holes"))) == (6, 1)
    one, other = (set(corners(layer(picture, "cells")[index])) for index in (1, 3))
    (diamond,) = layer(picture, "links")
    assert middle(corners(diamond)) == pytest.approx(middle(one & other), abs=0.01)


def middle(points):
    return [sum(each) / len(points) for each in zip(*points, strict=True)]


def test_five_digits_fit_a_cell():
    (number,) = layer(drawn(RING.blank_answer().after([(1, 88888, 88888)])), "numbers")
    assert number.text == "88888"
    assert 5 * 0.64 * float(number.get("font-size")) < 40  # the digits of a wide font


def test_an_open_cell_gives_away_neither_its_number_nor_its_path():
    picture = drawn(RING_SOLVED, Marks(open_slots=[1]))
    assert texts(layer(picture, "numbers")) == ["3", "7"]
    assert texts(layer(picture, "signs")) == ["?"]
    assert len(layer(picture, "path")) == 5


@settings(deadline=None, max_examples=60)
@given(st.data())
def test_any_wrong_answer_can_be_drawn(data):
    crossing = Hashi(3, 3, bytes([0, 1, 0, 1, 0, 1, 0, 1, 0]), Rules())
    hexagons = Hidato(3, 3, RING.cells, "hex")
    puzzle = data.draw(st.sampled_from([CORNERS, crossing, RING, hexagons]))
    slot_count = len(puzzle.blank_answer().values)
    value = st.integers(-1, 9) | st.integers(0, 10**30)
    values = data.draw(st.lists(value, min_size=slot_count, max_size=slot_count))
    cells = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=3)
    slots = st.lists(st.integers(0, slot_count - 1), max_size=3)
    marks = Marks(*map(data.draw, (cells, cells, slots, slots)), repairs=data.draw(cells))
    drawn(puzzle.answer(values), marks)


def test_a_sheet_wraps_its_captions_and_explains_only_the_marks_in_use():
    caption = "The 2 is not next to the 3. " * 8
    figures = [
        figure_of("a.txt", RING_SOLVED, Marks(faults=[(0, 1)]), [caption]),
        figure_of("b.txt", None, UNMARKED, ["No solution."]),
    ]
    document = ElementTree.fromstring(sheet(figures))
    first_title, *wrapped, second_title, verdict = (
        text.text for text in document.findall("./{*}g/{*}text")
    )
    assert (first_title, second_title, verdict) == ("a.txt", "b.txt", "No solution.")
    assert len(wrapped) > 1
    assert " ".join(wrapped) == caption.strip()
    assert texts(layer(document, "key")) == ["at fault"]


def test_a_sheet_of_one_bare_figure_is_the_size_of_its_picture():
    document = ElementTree.fromstring(sheet([figure_of("a.txt", RING_SOLVED, UNMARKED, [])]))
    assert numbers(document, "width", "height") == numbers(drawn(RING_SOLVED), "width", "height")


def test_a_long_walkthrough_stays_small():
    puzzle = Hidato(25, 25, [1] + [0] * 624)
    snake = [row * 25 + (24 - k if row % 2 else k) for row in range(25) for k in range(25)]
    because = [(row, 0) for row in range(25)]
    steps = [
        Step("A sentence of a usual length. " * 4, "only place", because, [(slot, number, number)])
        for number, slot in enumerate(snake[1:], 2)
    ]
    assert len(walkthrough(puzzle, steps, "easy", "Snake")) < 1_000_000


def test_hostile_words_stay_text_in_html():
    for hostile, harmless in zip(pages_saying(HOSTILE), pages_saying("words"), strict=True):
        assert Page(hostile).tags == Page(harmless).tags
        assert Page(hostile).words.count(HOSTILE) == Page(harmless).words.count("words")


@pytest.mark.parametrize(
    ("words", "shown"),
    [(HOSTILE, HOSTILE), ("a\x00\x1b\udcff\uffff.txt", "a\ufffd\ufffd\ufffd\ufffd.txt")],
    ids=["markup", "forbidden"],
)
def test_hostile_words_stay_text_in_svg(words, shown):
    document = sheet([figure_of(words, RING_SOLVED, UNMARKED, [words])] * 2)
    assert ElementTree.fromstring(document).findtext(".//{*}svg/{*}title") == shown
    assert all(page.isascii() for page in [document, *pages_saying(words)])


def test_a_pencil_mark_never_hides_a_number():
    puzzle = Hidato(1, 4, [1, 0, 0, 4])
    marks = supposing(puzzle, [1, 2, 0, 4], [(1, 2, 3), (2, 2, 3)])
    assert marks.pencil == [(2, "2–3")]


@pytest.mark.parametrize(
    ("name", "words"),
    [("games/big_one.txt#2", "big one, puzzle 2"), ("<stdin>", "Puzzle"), ("a#b.txt", "a#b")],
)
def test_a_heading_is_no_path(name, words):
    assert heading(name) == words
