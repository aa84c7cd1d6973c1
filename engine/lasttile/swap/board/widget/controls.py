"""Keys, swipes, taps and pads, turned into steps and button presses."""

from typing import Protocol

from lasttile.swap.board.run import Run
from lasttile.swap.board.widget.pieces import Pieces
from lasttile.ui.widget.browser import Element, Event, focus_board, loader


class Controlled(Protocol):
    root: Element
    run: Run
    pieces: Pieces

    def press(self, action: str, value: str = "") -> None: ...
    def read_aloud(self) -> None: ...


EVENTS = ("keydown", "click", "change", "pointerdown", "pointermove", "pointerup", "pointercancel")

SWIPE_PX = 18  # just past what the loader still takes for a tap
HOLD_MS = 450  # as in the loader: a longer press is no tap
_NOBODY = -1  # whose press it is, on a button
_ARROWS = {"ArrowUp": "U", "ArrowDown": "D", "ArrowLeft": "L", "ArrowRight": "R"}
_WASD = {"KeyW": "U", "KeyS": "D", "KeyA": "L", "KeyD": "R"}  # by place, so on any layout


def _way(across: float, up: float) -> str:
    if abs(across) > abs(up):
        return "R" if across > 0 else "L"
    return "U" if up > 0 else "D"


class Controls:
    def __init__(self, board: Controlled) -> None:
        self._board = board
        self._presses: dict[int, tuple[int, Event]] = {}  # by finger: whose, and how it began
        # A browser sends no click for a finger that shared the screen with another.
        self._is_multi_touch = False

    def handle(self, event: Event) -> None:
        kind = event.type
        if kind == "pointermove":
            if self._presses:
                self._drag(event)
        elif kind == "keydown":
            self.key(event)
        elif kind == "click":
            self._click(event)
        elif kind == "pointerdown":
            self._press(event)
        elif kind != "change":
            self._release(event)

    def key(self, event: Event) -> bool:
        """Says whether it was a key for stepping."""
        if event.ctrlKey or event.metaKey or event.altKey:
            return False
        board, key, code = self._board, event.key, event.code
        last = len(board.run.world.players) - 1
        way = _ARROWS.get(key) or _WASD.get(code)
        if way:
            event.preventDefault()
            if not event.repeat:  # a held key would run through the budget
                self._step(last if key in _ARROWS else 0, way)
        elif key in ("u", "U"):
            board.press("undo")
        elif key in ("b", "B"):
            board.read_aloud()
        elif (code == "KeyQ" or key in ("h", "H")) and not event.repeat:
            board.press(f"help-{0 if code == 'KeyQ' else last}")
        return bool(way)

    def _press(self, event: Event) -> None:
        target = event.target
        self._is_multi_touch = event.pointerType == "touch" and not event.isPrimary
        if event.button:
            return
        if target.getAttribute("data-action") == "step":
            self._board.press("step", target.value)
        elif target.closest(".lt-grid"):
            self._presses[event.pointerId] = (self._nearest(self._place_of(event))[0], event)
        elif target.closest(":is(.lt-controls, .lt-pad) button"):
            self._presses[event.pointerId] = (_NOBODY, event)

    def _drag(self, event: Event) -> None:
        if event.pointerId not in self._presses:
            return
        who, start = self._presses[event.pointerId]
        across, up = event.clientX - start.clientX, start.clientY - event.clientY
        if not event.buttons:  # the mouse was let go outside the card
            del self._presses[event.pointerId]
        elif across * across + up * up > SWIPE_PX * SWIPE_PX:
            del self._presses[event.pointerId]
            if who != _NOBODY:
                focus_board(self._board.root)
                self._step(who, _way(across, up))

    def _release(self, event: Event) -> None:
        press = self._presses.pop(event.pointerId, None)
        if not (press and self._is_multi_touch and event.type == "pointerup"):
            return
        who, start = press
        if who == _NOBODY:
            self._board.press(start.target.getAttribute("data-action"), start.target.value)
        elif event.timeStamp - start.timeStamp <= HOLD_MS:
            self._step_towards(self._place_of(start))

    def _click(self, event: Event) -> None:
        target = event.target
        if event.detail and self._is_multi_touch:  # its release has been taken for the tap
            return
        if target.getAttribute("data-action") == "step":
            if not event.detail:  # not from a pointer, which has stepped already
                self._board.press("step", target.value)
        elif target.hasAttribute("data-action"):
            self._board.press(target.getAttribute("data-action"), target.value)
        elif target.closest(".lt-grid") and loader.tappedElement(event):
            if event.detail:  # by place and not by element, since items may be sliding
                self._step_towards(self._place_of(event))
            elif target.hasAttribute("data-col"):
                column, row = target.getAttribute("data-col"), target.getAttribute("data-row")
                self._step_towards((int(column), int(row)))

    def _step_towards(self, place: tuple[float, float]) -> None:
        who, across, up = self._nearest(place)
        if max(abs(across), abs(up)) > 0.5:
            self._step(who, _way(across, up))

    def _step(self, who: int, way: str) -> None:
        self._board.press("step", f"{who}{way}")

    def _place_of(self, event: Event) -> tuple[float, float]:
        """In columns and rows, with whole numbers at the middles of cells."""
        box = self._board.pieces.field.getBoundingClientRect()
        size = box.width / self._board.run.world.board.width
        return (event.clientX - box.left) / size - 0.5, (box.bottom - event.clientY) / size - 0.5

    def _nearest(self, place: tuple[float, float]) -> tuple[int, float, float]:
        """The nearest player, and how far across and up the place is from there."""
        world, offsets = self._board.run.world, []
        for who in world.playing():
            column, row = world.board.place_of(world.cell_of(who))
            offsets.append((who, place[0] - column, place[1] - row))
        return min(offsets or [(0, 0, 0)], key=lambda offset: abs(offset[1]) + abs(offset[2]))
