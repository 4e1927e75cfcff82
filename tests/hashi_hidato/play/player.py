"""Someone at the page, who sees the board and has a mouse, fingers and a keyboard."""

import json
from time import time
from urllib.parse import urlsplit

from playwright.sync_api import expect
from support import PATIENCE

expect.set_options(timeout=1000 * PATIENCE)
PREFIX = "hashi-hidato "
IS_IN_CLOSED_MENU = """(name) => !document.querySelector("dialog[open]")
    && [...document.querySelectorAll("#menu button")].some((each) => each.textContent === name)"""


class Player:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(1000 * PATIENCE)
        self.status, self.advice = page.locator("#status"), page.locator("#advice")
        self.device = page.context.new_cdp_session(page)

    def visit(self, address):
        self.page.goto(address)
        self.wait_for_board()
        return self

    def new_tab(self):
        return Player(self.page.context.new_page()).visit(self.page.url)

    def wait_for_board(self):
        expect(self.page.locator("#rules-in-words")).not_to_be_empty()
        expect(self.page.locator("#loading")).to_be_hidden()

    def is_in_file(self):
        return self.page.locator("#embedded").count() > 0

    def key(self, name):
        """In the storage."""
        path = urlsplit(self.page.url).path.removesuffix("index.html")
        return PREFIX + f"{path} " * self.is_in_file() + name

    def reload(self):
        self.page.reload()
        self.wait_for_board()

    def click(self, name):
        """Through the menu, if the button is there."""
        self.page.bring_to_front()  # a click waits for frames, which a tab behind draws slowly
        if self.page.evaluate(IS_IN_CLOSED_MENU, name):
            self.click("Menu")
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose_listed(self, index):
        self.click("Puzzles")
        self.page.locator("#listed button").nth(index).click()

    def sees_listed(self, words):
        self.click("Puzzles")
        self.sees_in_dialog(words)
        self.submit("Close")

    def start_new(self, rows, cols):
        """Opens New and its fold, and types a size."""
        self.click("New")
        self.page.locator("#new details").evaluate("(fold) => (fold.open = true)")
        self.page.get_by_label("Rows").fill(str(rows))
        self.page.get_by_label("Columns").fill(str(cols))

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def paste(self, text):
        self.click("Open")
        self.page.get_by_label("Paste a grid").fill(text)
        self.submit("Open")

    def submit(self, name):
        dialog = self.page.locator("dialog[open]")
        dialog.get_by_role("button", name=name, exact=True).press("Enter")
        expect(dialog).to_have_count(0)

    def choose(self, label, option, is_refused=False):
        """In the editor's Rules."""
        self.click("Rules")
        self.page.locator("#rules").get_by_label(label).select_option(option)
        (self.click if is_refused else self.submit)("Apply")

    def switch(self, label, is_on):
        self.click("Options")
        self.page.get_by_label(label).set_checked(is_on)
        self.submit("Close")

    def open_earlier(self, name):
        self.page.locator("#earlier").get_by_role("button", name=name).click()
        expect(self.page.locator("#open[open] .outcome:empty")).to_have_count(0)

    def saved_text(self):
        return self.filled("#saved-text")

    def filled(self, selector):
        expect(self.page.locator(selector)).not_to_have_value("")
        return self.page.input_value(selector)

    def stored(self, name):
        return json.loads(self.page.evaluate("(name) => localStorage[name]", self.key(name)))

    def stored_game(self):
        """The one that was changed last."""
        return self.stored(f"game {self.stored('games')[0]}")

    def store(self, entries):
        texts = {self.key(name): json.dumps(value) for name, value in entries.items()}
        self.page.evaluate("(all) => void Object.assign(localStorage, all)", texts)

    def place(self, *cells):
        """On the screen: the middle of a cell, or the point halfway between two."""
        expect(self.page.locator(".shield")).to_have_count(0)
        script = """async ([module, keys]) => {
            const { board } = (await import(module)).session;
            const mean = (axis) => (board.at(keys[0])[axis] + board.at(keys.at(-1))[axis]) / 2;
            const { x, y } = new DOMPoint(mean(0), mean(1)).matrixTransform(picture.getScreenCTM());
            return [x, y];
        }"""
        module = "page/session.js" if self.is_in_file() else "./session.js"
        return self.page.evaluate(script, [module, [f"{row},{column}" for row, column in cells]])

    def tap(self, *cells, **how):
        self.page.mouse.click(*self.place(*cells), **how)

    def drag(self, first, *others):
        mouse = self.page.mouse
        mouse.move(*self.place(first))
        mouse.down()
        for cell in others:
            mouse.move(*self.place(cell))
        mouse.up()

    def swipe(self, *fingers, rest=0):
        """Each finger is a list of points on the screen, with None until it comes down.

        The first finger rests for so many seconds before it moves.
        """
        start, before = time(), []
        for index, points in enumerate([*zip(*fingers, strict=True), ()]):
            touches = [{"x": at[0], "y": at[1], "id": n} for n, at in enumerate(points) if at]
            kind = "touchStart" if len(touches) > len(before) else "touchMove"
            event = {"type": kind if touches else "touchEnd", "touchPoints": touches}
            when = start + index / 1000 - rest * (not index)
            self.device.send("Input.dispatchTouchEvent", {**event, "timestamp": when})
            before = touches

    def box(self, selector):
        """Left, top, right and bottom."""
        x, y, width, height = self.page.locator(selector).first.bounding_box().values()
        return x, y, x + width, y + height

    def sees_in_dialog(self, words):
        expect(self.page.locator("dialog[open]")).to_contain_text(words, use_inner_text=True)

    def sees_text(self, selector, text):
        expect(self.page.locator(selector)).to_have_text(text)

    def sees(self, words):
        expect(self.page.locator("#messages")).to_contain_text(words, use_inner_text=True)

    def sees_no(self, words):
        expect(self.page.locator("#messages")).not_to_contain_text(words, use_inner_text=True)

    def waits_until(self, condition):
        """For what Playwright reports outside the page, such as requests and workers."""
        self.page.bring_to_front()
        deadline = time() + PATIENCE
        while not condition():
            assert time() < deadline
            self.page.evaluate("new Promise(requestAnimationFrame)")  # lets the reports in

    def sees_shapes(self, selector, count):
        expect(self.page.locator(f"#picture {selector}")).to_have_count(count)

    def sees_bridges(self, count):
        self.sees_shapes(".bridges [data-slot] line", count)

    def sees_numbers(self, *numbers):
        """In any order."""
        self.sees_shapes(".numbers [data-slot] text", len(numbers))
        for number in numbers:
            self.sees_shapes(f".numbers [data-slot] text:text-is('{number}')", 1)

    def notes(self):
        return "".join(self.page.locator("[data-part=notes]").all_text_contents())

    def view(self):
        return [float(n) for n in self.page.get_attribute("#picture", "viewBox").split()]
