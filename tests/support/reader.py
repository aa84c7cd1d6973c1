"""A reader's view of the site, for browser tests."""

import time
from urllib.parse import urljoin

from lasttile import parse_board

ALL_LIVE = """() => document.querySelector('[data-lt]')
    && !document.querySelector('[data-lt]:not([data-state="live"]), .lt-starting, .lt-undrawn')"""


class Reader:
    """One browser tab. It notes every console error, failed request and third-party request."""

    def __init__(self, context, site_url):
        self.site_url = site_url
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.faults = []
        self.requests = []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        context.on("request", self._on_request)
        context.on("response", self._on_response)

    def open(self, path, wait=True):
        self.page.goto(self.site_url + path, wait_until="domcontentloaded")
        if wait:
            self.wait_until_live()
        return self

    def wait_until_live(self):
        self.page.wait_for_function(ALL_LIVE)

    def board(self, name):
        return BoardOnPage(self.page.locator(f'[data-name="{name}"], [data-name$="/{name}"]'))

    def hold_back(self, pattern):
        """Keeps a request waiting, and gives the function that lets it go."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))

        def release():
            while not held:
                self.page.wait_for_timeout(20)
            held[0].continue_()

        return release

    def double_click(self, x, y):
        """Each event says when it happened, so a busy machine cannot make it two clicks."""
        devtools, start = self.page.context.new_cdp_session(self.page), time.time()
        for index, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
            event = {"type": kind, "clickCount": 1 + index // 2, "timestamp": start + 0.04 * index}
            devtools.send("Input.dispatchMouseEvent", {"x": x, "y": y, "button": "left"} | event)

    def _on_console(self, message):
        if message.type == "error":
            self.faults.append(message.text)

    def _on_request(self, request):
        self.requests.append(request.url)
        if not request.url.removeprefix("blob:").startswith(urljoin(self.site_url, "/")):
            self.faults.append(f"third-party request: {request.url}")

    def _on_response(self, response):
        if response.status >= 400:
            self.faults.append(f"{response.status}: {response.url}")


class BoardOnPage:
    def __init__(self, root):
        self.root = root
        self.notice = root.locator(".lt-notice")
        self.label = root.locator('[data-slot="label"]')
        self.spoken = root.get_by_role("status")
        self.status = root.locator(".lt-status")

    def __getitem__(self, name):
        return self.root.get_attribute(f"data-{name}")

    @property
    def position(self):
        return parse_board(self["rows"])

    def tile(self, column, row):
        return self.root.locator(f'[data-col="{column}"][data-row="{row}"]')

    def centre(self, column, row):
        self.root.scroll_into_view_if_needed()
        box = self.tile(column, row).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def play(self, *moves):
        for move in moves:
            self.tile(*move).click()

    def button(self, name):
        """One that is in view, by part of its name."""
        return self.root.get_by_role("button", name=name)

    def control(self, name):
        """A button or a switch, by part of its name. More is opened if it is not in view."""
        found = self.button(name).or_(self.root.get_by_role("switch", name=name))
        found = found.and_(self.root.locator("button"))  # and not a tile
        more = self.root.locator('[data-action="more"][aria-expanded="false"]')
        if not found.count() and more.count():
            more.click()
        return found

    def press(self, *names):
        for name in names:
            self.control(name).click()

    def show_the_way(self):
        """Press Hint until it plays the moves."""
        for _ in range(6):
            self.press("Hint")
            if self.button("Stop").count() or self["goal"] == "met":
                return
        raise AssertionError("Hint never began to play")

    def cells(self, selector):
        found = self.root.locator(selector).evaluate_all(
            "tiles => tiles.map(tile => [+tile.dataset.col, +tile.dataset.row])"
        )
        return sorted(map(tuple, found))

    def drawn(self):
        """The kind of the tile that is really painted in each cell."""
        found = self.root.evaluate("""root => {
            const grid = root.querySelector('.lt-grid').getBoundingClientRect();
            return [...root.querySelectorAll('.lt-tile')]
                .filter(tile => getComputedStyle(tile).visibility === 'visible')
                .map(tile => {
                    const box = tile.getBoundingClientRect();
                    return [Math.round((box.left - grid.left) / box.width),
                            Math.round((grid.bottom - box.bottom) / box.height),
                            +tile.className.match(/lt-k(\\d)/)[1]];
                });
        }""")
        return sorted(map(tuple, found))


def tiles_of(board):
    cells = [(x, y) for x in range(board.width) for y in range(board.height)]
    return [(*cell, board.kind_at(*cell)) for cell in cells if board.kind_at(*cell)]


class Sandbox:
    def __init__(self, reader):
        self.page = reader.page
        self.board = reader.board("sandbox")
        self.message = self.page.locator(".lt-message")

    def press(self, name):
        self.page.locator(".lt-tools").get_by_role("button", name=name, exact=True).click()

    def open_tab(self, name):
        if not self.page.locator(f'[data-pane="{name}"]').is_visible():
            self.page.locator(f'[data-action="tab"][value="{name}"]').click()

    def choose(self, content, media_type="image/png"):
        self.open_tab("own")
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose a screenshot")
        chooser.value.set_files({"name": "shot", "mimeType": media_type, "buffer": content})

    def colour_at(self, column, row):
        tile = self.board.tile(column, row)
        colour = tile.evaluate("tile => getComputedStyle(tile).getPropertyValue('--lt-square')")
        return tuple(bytes.fromhex(colour[1:]))

    def deal(self, seed, rows=9, columns=19, kinds=5):
        self.open_tab("deal")
        for name, value in {"seed": seed, "rows": rows, "columns": columns, "kinds": kinds}.items():
            self.page.locator(f'[data-field="deal-{name}"]').fill(str(value))
        self.press("Deal a board")

    def paste(self, text):
        self.open_tab("own")
        self.page.locator("textarea").evaluate("(field, text) => { field.value = text }", text)
        self.press("Load this board")
