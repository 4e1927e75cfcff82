"""Someone at the page, who sees the board and has a mouse, fingers and a keyboard."""

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


class Player:
    def __init__(self, page):
        self.page = page
        self.status, self.advice = page.locator("#status"), page.locator("#advice")

    def visit(self, address):
        self.page.goto(address)
        self.wait_for_board()
        return self

    def wait_for_board(self):
        expect(self.page.locator("#rules-in-words")).not_to_be_empty()

    def reload(self):
        self.page.reload()
        self.wait_for_board()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def paste(self, text):
        self.click("Open")
        self.page.get_by_label("Paste a grid").fill(text)
        self.submit("Open")

    def submit(self, name):
        with self.page.expect_response("**/board"):
            self.page.locator("dialog[open]").get_by_role("button", name=name, exact=True).click()
        self.page.wait_for_function("import('./session.js').then(({session}) => session.board)")

    def place(self, *cells):
        """On the screen: the middle of a cell, or the point halfway between two."""
        script = """async (keys) => {
            const { board } = (await import("./session.js")).session;
            const mean = (axis) => (board.at(keys[0])[axis] + board.at(keys.at(-1))[axis]) / 2;
            const { x, y } = new DOMPoint(mean(0), mean(1)).matrixTransform(picture.getScreenCTM());
            return [x, y];
        }"""
        return self.page.evaluate(script, [f"{row},{column}" for row, column in cells])

    def tap(self, *cells, **how):
        self.page.mouse.click(*self.place(*cells), **how)

    def drag(self, first, *others):
        mouse = self.page.mouse
        mouse.move(*self.place(first))
        mouse.down()
        for cell in others:
            mouse.move(*self.place(cell))
        mouse.up()

    def swipe(self, *fingers):
        """Each finger is a list of points on the screen."""
        device = self.page.context.new_cdp_session(self.page)
        for index, points in enumerate([*zip(*fingers, strict=True), ()]):
            kind = "touchEnd" if not points else "touchMove" if index else "touchStart"
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def sees(self, words):
        expect(self.page.locator("#messages")).to_contain_text(words, use_inner_text=True)

    def sees_shapes(self, selector, count):
        expect(self.page.locator(f"#picture {selector}")).to_have_count(count)

    def sees_bridges(self, count):
        self.sees_shapes(".bridges [data-slot] line", count)

    def sees_numbers(self, *numbers):
        """In any order."""
        self.sees_shapes(".numbers [data-slot] text", len(numbers))
        for number in numbers:
            self.sees_shapes(f".numbers [data-slot] text:text-is('{number}')", 1)

    def view(self):
        return [float(n) for n in self.page.get_attribute("#picture", "viewBox").split()]
