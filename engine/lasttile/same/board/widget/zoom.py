"""Zoom for a board whose tiles would be too small to tap. The browser's own scrolling pans it."""

from collections.abc import Callable

from lasttile.same.rules.board import Board, Cell
from lasttile.ui.markup import aria
from lasttile.ui.widget.browser import Element, Event, find_by, guarded, loader, to_js, window

SAFE_PX = 24
# The least size of a tile at each level. The first shows the whole board, however small.
_LEVELS = (0, SAFE_PX, 34, 48)
_ON_A_TAP = 2
_PADDING_PX = 8  # before the grid


class Zoom:
    def __init__(self, root: Element) -> None:
        self._buttons = root.querySelector(".lt-zoom")
        self._view = root.querySelector(".lt-view")
        self._sized = root.querySelector(".lt-card") or self._view  # a card's rows follow the tiles
        self._grid = root.querySelector(".lt-grid")
        self._level = 1
        self._is_chosen = False  # or else the level is the closest that shows every row
        self.on_change: Callable[[], object] | None = None
        self._by_finger = False
        self._watcher = window.ResizeObserver.new(lambda *changes: guarded(root, self._resized))
        self._watcher.observe(root.querySelector(".lt-stage"))
        self._root = root

    def close(self) -> None:
        if self._watcher:
            self._watcher.disconnect()
        # Neither collector can free a cycle that runs through both languages.
        self._watcher = self.on_change = None

    def reset(self, overview: bool, slides_right: bool) -> None:
        """Start at the corner that a board shrinks toward, or with all of it in view."""
        self._level, self._is_chosen = 0, overview
        self._view.scrollLeft = 0
        self._measure()
        if slides_right:
            self._view.scrollLeft = self._view.scrollWidth

    def reveal(self, cell: Cell, start: Board, exactly: bool = False) -> None:
        """Pan to a cell that is out of view, or `exactly` to any. Its tile may be on its way."""
        view = self._view
        left = view.scrollWidth * (cell[0] + 0.5) / start.span - view.clientWidth / 2
        top = view.scrollHeight * (1 - (cell[1] + 0.5) / start.height) - view.clientHeight / 2
        is_far = exactly or abs(left - view.scrollLeft) > view.clientWidth / 3
        if is_far or abs(top - view.scrollTop) > view.clientHeight / 3:
            self._pan(left, top)

    def frame(self, cells: list[Cell], start: Board, board: Board) -> None:
        """Bring all of these into view. It zooms out for that, as far as tiles can be tapped.

        It shows no more of the columns that `board` has emptied than it must.
        """
        if self._buttons.hidden:
            return
        view = self._view
        columns, rows = [cell[0] for cell in cells], [cell[1] for cell in cells]
        first, last = min(columns), max(columns) + 1
        if self._level > 1 and (last - first) * _LEVELS[self._level] > view.clientWidth:
            self._zoom_to(1)
        tile = self._grid.clientWidth / start.span
        left = _scroll_to_show(first * tile, last * tile, view.scrollLeft, view.clientWidth)
        left = min(left, board.span * tile + 2 * _PADDING_PX - view.clientWidth)
        left = max(left, (board.span - board.width) * tile)
        high, low = (start.height - max(rows) - 1) * tile, (start.height - min(rows)) * tile
        self._pan(left, _scroll_to_show(high, low, view.scrollTop, view.clientHeight))

    def handle(self, event: Event) -> bool:
        """Says whether it has used the event."""
        if event.type == "pointerdown":
            self._by_finger = event.pointerType != "mouse"
        if event.type != "click" or self._buttons.hidden:
            return False
        if event.target.matches(".lt-zoom button"):
            change = 1 if event.target.getAttribute("data-action") == "zoom-in" else -1
            self._zoom_to(max(0, min(self._level + change, len(_LEVELS) - 1)))
            return True
        tapped = self._by_finger and not self._level and loader.tappedElement(event)
        if tapped and tapped.matches(".lt-tile"):
            self._zoom_to(_ON_A_TAP)
            tapped.scrollIntoView(to_js({"block": "nearest", "inline": "center"}))
            return True
        return False

    def _pan(self, left: float, top: float) -> None:
        is_still = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        behavior = "instant" if is_still else "smooth"
        self._view.scrollTo(to_js({"left": left, "top": top, "behavior": behavior}))

    def _resized(self) -> None:
        # In the next frame, since an observer may not change the sizes that it watches.
        window.requestAnimationFrame(lambda time: guarded(self._root, self._measure))

    def _measure(self) -> None:
        view = self._view
        left = view.scrollLeft
        self._size_tiles(0)
        view.removeAttribute("data-pans")
        tile = self._grid.querySelector(".lt-tile")
        cramped = bool(tile) and 0 < tile.getBoundingClientRect().width < SAFE_PX - 0.1
        self._buttons.hidden = not cramped
        view.toggleAttribute("data-pans", cramped)
        if not (cramped and self._is_chosen):
            self._level = self._closest_level() if cramped else 1
        self._size_tiles(self._level)
        view.scrollTo(left, view.scrollHeight)  # the tiles are always at the bottom

    def _closest_level(self) -> int:
        self._size_tiles(1)
        room = SAFE_PX * self._view.clientHeight / self._grid.clientHeight
        return _ON_A_TAP if room >= _LEVELS[_ON_A_TAP] else 1

    def _zoom_to(self, level: int) -> None:
        """About the middle of what is in view."""
        view = self._view
        across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth
        down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight
        self._level, self._is_chosen = level, True
        self._size_tiles(level)
        view.scrollTo(
            across * view.scrollWidth - view.clientWidth / 2,
            down * view.scrollHeight - view.clientHeight / 2,
        )

    def _size_tiles(self, level: int) -> None:
        self._sized.style.setProperty("--lt-least", f"{_LEVELS[level]}px")
        buttons = find_by(self._buttons, "data-action")
        buttons["zoom-out"].setAttribute("aria-disabled", aria(level == 0))
        buttons["zoom-in"].setAttribute("aria-disabled", aria(level == len(_LEVELS) - 1))
        if self.on_change:
            self.on_change()


def _scroll_to_show(start: float, end: float, scroll: float, room: float) -> float:
    """It stays if that stretch of the grid is in view, and otherwise centres it."""
    start, end = start + _PADDING_PX, end + _PADDING_PX
    return scroll if scroll <= start and end <= scroll + room + 1 else (start + end - room) / 2
