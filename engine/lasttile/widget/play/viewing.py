"""Steps through a game that is not being played: by hand, or running at a chosen speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.play import commentary
from lasttile.view.play.screen import REPLAY
from lasttile.widget.play.mode import Advice, Mode
from lasttile.widget.timer import Timer

if TYPE_CHECKING:
    from lasttile.game.play.game import FullGame
    from lasttile.game.play.record import Record
    from lasttile.same.board import Cell
    from lasttile.widget.play.screen import Screen

MOVE_MS = 1300
_LOOKING = 0.45  # the share of a move's time for which its group is lit
_NOT_PLAYING = "This board is only to look at. Close goes back to your game."
_SPEEDS = (1, 2, 4, 0.5)


class Viewing(Mode):
    def __init__(self, screen: Screen, game: FullGame, index: int, running: bool) -> None:
        super().__init__(screen)
        self.game = game
        self.index = index
        self.running = running
        self._speed = 0
        self._timer = Timer(self.root)
        self._slider = self.root.querySelector(".lt-timeline input")

    @property
    def move_ms(self) -> float:
        return MOVE_MS / _SPEEDS[self._speed]

    @property
    def last(self) -> int:
        return len(self.game.turns) - 1

    @property
    def reach(self) -> int:
        """The furthest turn that can be shown."""
        return self.last

    @property
    def at_end(self) -> bool:
        return self.index == self.last

    def next_move(self) -> Cell | None:
        if self.index == self.last:
            return None
        turn = self.game.turns[self.index + 1]
        return turn.potion_at or turn.step.group[0]

    def place_words(self) -> str:
        return commentary.place_words(self.game.turns, self.index)

    def enter(self) -> None:
        self.screen.panel.enable_button("undo", False)
        self.screen.panel.fill({"strip": ""})
        self.go_to(self.index)
        self.run(self.running)

    def leave(self) -> None:
        super().leave()
        self._timer.cancel()

    def tap(self, cell: Cell) -> None:
        if not self.running:
            self.screen.advise(Advice(_NOT_PLAYING))
        self.screen.panel.say(_NOT_PLAYING)

    def act(self, action: str) -> None:
        if action == "run":
            if self.at_end and not self.running:
                self.go_to(0)
            self.run(not self.running)
        elif action == "speed":
            self._speed = (self._speed + 1) % len(_SPEEDS)
            self.run(self.running)
        elif action == "next":
            self.run(False)
            self.step()
        elif action in ("previous", "slide"):
            self.run(False)
            self.go_to(int(self._slider.value) if action == "slide" else max(0, self.index - 1))
        elif action in ("leave", "escape"):
            self.screen.games.play_on()
        elif action == "try":
            self.screen.games.begin(self.game.deal)

    def step(self) -> None:
        if self.index < self.reach:
            self.go_to(self.index + 1)
            turns = self.game.turns
            self.screen.celebrate(turns[self.index - 1], turns[self.index])

    def go_to(self, index: int) -> None:
        self.index = index
        turns, panel = self.game.turns, self.screen.panel
        # A record says how many undos there were but not when, so they are paid at the end.
        self.screen.show(turns[: index + 1], self.game.score if self.at_end else turns[index].score)
        self._slider.setAttribute("aria-valuetext", self.place_words())
        panel.enable_button("previous", index > 0)
        panel.enable_button("next", not self.at_end)
        self.refresh()
        if not self.running or self.at_end:
            panel.say(self.screen.remark)

    def refresh(self) -> None:
        self._slider.max = self.reach
        self._slider.value = self.index
        super().refresh()

    def run(self, running: bool) -> None:
        self.running = running and not self.at_end
        panel = self.screen.panel
        panel.label_button("run", "Pause" if self.running else "Play")
        panel.fill({"speed": f"{_SPEEDS[self._speed]}×".replace("0.5", "½")})
        self.root.toggleAttribute("data-running", self.running)
        self._timer.cancel()
        if self.running:
            self._timer.after(self.move_ms * (1 - _LOOKING), self._look)

    def _look(self) -> None:
        move = self.next_move()
        if move:
            is_potion = self.index < self.last and self.game.turns[self.index + 1].potion_at
            self.screen.stage.light(move, "Potion" if is_potion else "")
            self._timer.after(self.move_ms * _LOOKING, self._move)
        else:
            self.run(True)  # still waiting for a move

    def _move(self) -> None:
        self.step()
        self.run(True)


class Replay(Viewing):
    """A game from a table runs from its start. One from a link opens on its score."""

    name = REPLAY

    def __init__(self, screen: Screen, record: Record, from_link: bool) -> None:
        game = record.replayed()
        super().__init__(screen, game, len(game.turns) - 1 if from_link else 0, not from_link)
        self._summary = commentary.replay_words(game, record.marks, screen.games.today)
        self._seen = False
        if from_link:
            self._summary = "A shared game. " + self._summary

    def go_to(self, index: int) -> None:
        if index != self.index and not self._seen:
            self._seen = True
            self.screen.games.ledger.note_played(self.game.deal)
        super().go_to(index)

    def advice(self) -> Advice:
        if 0 < self.index < self.last:
            return Advice(self.place_words() + ".")
        return Advice(self._summary)
