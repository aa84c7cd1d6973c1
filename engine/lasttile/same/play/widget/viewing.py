"""The modes that step through a game: by hand, or running at a chosen speed."""

from __future__ import annotations

from lasttile.core.messages import _, paragraph
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import FullGame
from lasttile.same.play.record import Record
from lasttile.same.play.view import commentary
from lasttile.same.play.view.screen import REPLAY, set_row
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.mode import Mode
from lasttile.same.rules.board import Cell
from lasttile.same.rules.state import GameState
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Timer

MOVE_MS = 1300
_LIT = 0.45  # the share of a move's time for which its group is lit
_READING_MS = 30  # for each letter of a plan
_SPEEDS = ((1, "1×"), (2, "2×"), (4, "4×"), (0.5, "½×"))


class Viewing(Mode):
    """It shows the state of `game` at `index`. A subclass gives the `commentary` on it."""

    def __init__(self, display: Display, current: CurrentGame, game: FullGame) -> None:
        super().__init__(display, current)
        self.game = game
        self.index = 0
        self.running = False
        self.is_steered = False  # whether the reader has moved through the game
        self._speed = 0
        self._timer = Timer(display.root)
        self._slider = display.root.querySelector(".lt-timeline input")
        self.actions["run"] = self._flip_running
        self.actions["speed"] = self._change_speed
        self.actions["next"] = lambda: self._steer(self.index + 1, is_step=True)
        self.actions["previous"] = lambda: self._steer(self.index - 1)
        self.actions["slide"] = lambda: self._steer(int(self._slider.value))

    @property
    def move_ms(self) -> float:
        return MOVE_MS / _SPEEDS[self._speed][0]

    @property
    def last(self) -> int:
        return self.game.history.index

    @property
    def reach(self) -> int:
        """The furthest index that can be shown."""
        return self.last

    @property
    def at_end(self) -> bool:
        return self.index == self.last

    def next_move(self) -> Cell | None:
        return self.game.cells_played(self.index + 1)[0] if self.index < self.last else None

    def place_text(self) -> str:
        return commentary.move_text(self.game, self.index)

    def commentary(self) -> Scene:
        raise NotImplementedError

    def position(self) -> tuple[list[GameState], int]:
        score = self.game.score if self.at_end else self.game.score_at(self.index)
        return self.game.states[: self.index + 1], score

    def under_more(self) -> list[str]:
        return ["run", "try"]

    def act(self, action: str) -> None:
        place = self._slider.value  # which a redraw would put back
        self.stop_frames()
        self._slider.value = place
        super().act(action)

    def enter(self) -> None:
        self.go_to(self.index)
        self._run(self.running)

    def leave(self) -> None:
        super().leave()
        self._timer.cancel()

    def tap(self, cell: Cell) -> None:
        if self.stop_frames():
            return
        words = _("This board is only to look at. Close goes back to your game.")
        if not self.running:
            scene = self.scene()
            scene.notice = commentary.plain_notice(words)
            self.display.show(scene, self.under_more())
        self.display.slots.say(words)

    def scene(self) -> Scene:
        self._slider.max, self._slider.value = self.reach, self.index
        self._slider.setAttribute("aria-valuetext", self.place_text())
        scene = self.commentary()
        scene.slots["strip"] = scene.slots.get("strip", "")
        scene.enabled.update(undo=False, previous=self.index > 0, next=not self.at_end)
        scene.labels["run"] = _("Pause") if self.running else _("Play")
        scene.labels["speed"] = _("Speed {times}", times=_SPEEDS[self._speed][1])
        scene.attributes.append(("data-running", "" if self.running else None))
        if self.at_end and not scene.controls:
            set_row(scene, ["leave", "run", "try"], "try")
        elif self.running or not scene.controls:
            set_row(scene, ["leave", "speed", "run"], "run")
        return scene

    def go_to(self, index: int) -> None:
        self.index = index
        self.running = self.running and not self.at_end
        self.display.show_states(*self.position())
        self.refresh()
        if not self.running:
            self.display.say_remark()

    def _steer(self, index: int, is_step: bool = False) -> None:
        self.is_steered = True
        self._run(False)
        if 0 <= index <= self.reach:
            self.go_to(index)
            if is_step:
                self.display.celebrate(self.game, index)

    def _flip_running(self) -> None:
        self.is_steered = True
        if self.at_end:
            self.go_to(0)
        self._run(not self.running)

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)
        self._run(self.running)

    def _run(self, running: bool) -> None:
        self.running = running and not self.at_end
        self._timer.cancel()
        if self.running:
            notice = self.display.scene.notice
            letters = len(notice.text) if notice and notice.tone == "hint" else 0
            wait = MOVE_MS * (1 - _LIT) + _READING_MS * letters
            self._timer.after(wait / _SPEEDS[self._speed][0], self._light_move)

    def _light_move(self) -> None:
        move = self.next_move()
        if move:
            is_potion = self.index + 1 in self.game.potions
            self.display.board.point_at(move, _("Potion") if is_potion else "")
            self._timer.after(self.move_ms * _LIT, self._make_move)
        else:
            self._run(True)  # still waiting for a move

    def _make_move(self) -> None:
        self.go_to(self.index + 1)
        self.display.celebrate(self.game, self.index)
        self._run(True)


class Replay(Viewing):
    """A game from a table runs from its start. One from a link opens on its score."""

    name = REPLAY

    def __init__(self, display: Display, current: CurrentGame, record: Record, from_link: bool):
        super().__init__(display, current, record.replayed())
        self.index, self.running = self.last if from_link else 0, not from_link and self.last > 0
        summary = commentary.replay_summary(self.game, record.marks, current.tab.utc_date())
        self._summary = paragraph(_("A shared game.") if from_link else "", summary)
        self._is_seen = False

    def go_to(self, index: int) -> None:
        if index != self.index and not self._is_seen:
            self._is_seen = True
            self.current.saved.note_played(self.game.deal)
        super().go_to(index)

    def commentary(self) -> Scene:
        words = self.place_text() if 0 < self.index < self.last else self._summary
        return Scene(commentary.plain_notice(words))
