"""The Play page, and a second account of the game on it that shares no code with the engine."""

from playwright.sync_api import expect

from lasttile import deal, parse_board
from lasttile.same.rules.deal import SHAPES
from tests.support import naive
from tests.support.reader import BoardOnPage, tiles_of


def columns_of(board):
    tiles = tiles_of(board)
    return tuple(tuple(kind for x, _, kind in tiles if x == at) for at in range(board.width))


def dealt(shape, seed):
    rows, columns = SHAPES[shape]
    return deal(seed, rows=rows, columns=columns)


class Account:
    def __init__(self, board):
        self.start = self.position = columns_of(board)
        self.sizes, self.earlier, self.undos, self.potions = [], [], 0, 0

    @property
    def groups(self):
        return naive.groups(self.position)

    @property
    def score(self):
        earned = naive.classic_score(self.start, self.position, self.sizes)
        return earned - 10 * self.undos - 100 * self.potions

    def take(self, group):
        self.earlier.append(self.position)
        self.sizes.append(len(group))
        self.position = naive.take(self.position, group)

    def undo(self):
        if self.earlier:
            self.position = self.earlier.pop()
            self.sizes.pop()
            self.undos += 1

    def potion(self, cell, kind):
        columns = list(map(list, self.position))
        columns[cell[0]][cell[1]] = kind
        self.position, self.earlier = tuple(map(tuple, columns)), []
        self.potions += 1


class PlayPage(BoardOnPage):
    def __init__(self, reader, fragment="", path="play/"):
        self.reader, self.page = reader, reader.page
        reader.open(path + fragment)
        super().__init__(self.page.locator(".lt-play"))
        self.remark = self.root.locator(".lt-caption:not(:empty), .lt-notice:not(:empty)")
        self.banner = self.root.get_by_role("alert")
        self.result = self.root.locator(".lt-result")
        self.panel = self.root.locator(".lt-modal")
        self.spoken = self.root.locator(".lt-spoken")

    def tool(self, name):
        """One of the card's buttons. More is opened if it is there."""
        found = self.root.locator(".lt-controls, .lt-more").get_by_role(
            "button", name=name, exact=True
        )
        self._open_more_for(name)
        return found

    def press(self, name):
        """Any button, wherever it is folded away."""
        found = self.root.get_by_role("button", name=name, exact=True)
        if self.panel.is_visible() and not found.count():
            self.panel.locator("summary").click()
        elif not found.count():
            self._open_more_for(name)
        found.last.click()

    def new_game(self, name="New"):
        """Opens New, with all of its choices."""
        self.tool(name).click()
        self.panel.locator("summary").click()

    def hint(self):
        self.root.locator('.lt-controls [data-action="hint"]').click()

    def marked(self, word):
        return self.cells(f'[data-mark~="{word}"]')

    def _open_more_for(self, name):
        waiting = self.root.locator(".lt-more[hidden] button:not([hidden])")
        if name in waiting.all_text_contents():
            self.root.locator('[data-action="more"]').click()

    def reload(self):
        self.page.reload()
        self.reader.wait_until_live()

    def check(self, account):
        rows, score = self.root.evaluate("root => [root.dataset.rows, root.dataset.score]")
        assert (naive.to_board(account.position), account.score) == (parse_board(rows), int(score))

    def rush(self, moves):
        """Taps with no frame between them. Returns the score after each."""
        return self.root.evaluate(
            """(root, moves) => moves.map(([column, row]) => {
                root.querySelector(`[data-col="${column}"][data-row="${row}"]`).click();
                return +root.dataset.score;
            })""",
            moves,
        )

    def finish(self, pick=0):
        """Takes the first group, or with -1 the last, until the game ends. Returns the score."""
        board, moves = self.position, []
        while groups := board.groups():
            moves.append(groups[pick][0])
            board = board.take(*moves[-1])
        score = self.rush(moves)[-1]
        expect(self.result).to_be_visible()
        return score

    def table(self, *choices):
        """Each line's score, notes, undos and potions."""
        self.tool("Scores").click()
        for choice in choices:
            self.press(choice)
        rows = self.panel.locator("tbody tr").evaluate_all("""rows => rows.map(row => [
            +row.querySelector('b').textContent.replace('−', '-').replace(',', ''),
            row.querySelector('small').textContent.split(' · ').slice(1).join(),
            +row.cells[2].textContent, +row.cells[3].textContent])""")
        self.page.keyboard.press("Escape")
        return list(map(tuple, rows))

    def stored(self):
        return self.page.evaluate("({...localStorage})")
