"""What every live swap board does: runs the clock, lets the guide think, and redraws."""

from collections.abc import Callable
from typing import TypeAlias

from lasttile.core.messages import paragraph
from lasttile.swap.board.run import Run
from lasttile.swap.board.widget.controls import Controls
from lasttile.swap.board.widget.pieces import Pieces
from lasttile.swap.rules.actions import CASH_OUT, GUIDE, MAKE_BOMB
from lasttile.swap.rules.world import GameEvent
from lasttile.swap.words import board_report, event_report, path_report, surroundings_report
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element, Timer, document, window
from lasttile.ui.widget.slots import Slots

Actions: TypeAlias = dict[str, Callable[[str], object]]  # by `data-action`, given its value
Play: TypeAlias = Callable[[list[tuple[int, str]]], list[bool]]

THINK_MS = 1  # a slice ends at the first pause after this
FLASHBACK_MS = 900  # to see the last step land, before the board goes back


class SwapBoard:
    """It knows nothing of goals: its owner plays each tick's actions, and gives the scene."""

    def __init__(
        self, root: Element, run: Run, tick_ms: int, scene: Callable[[], Scene], play: Play
    ) -> None:
        self.root = root
        self.run = run
        self.grid = root.querySelector(".lt-grid")
        self.pieces = Pieces(self.grid, run.world)
        self.controls = Controls(self)
        self.actions: Actions = {
            "step": lambda value: self.submit(int(value[0]), value[1]),
            "help-0": lambda value: self._help(0),
            "help-1": lambda value: self._help(1),
            "cash-0": lambda value: self.submit(0, CASH_OUT),
            "cash-1": lambda value: self.submit(1, CASH_OUT),
        }
        self.on_press: list[Callable[[str], object]] = []  # given any action, before it is done
        self.on_events: list[Callable[[list[GameEvent]], object]] = []  # before each update
        self._slots = Slots(root)
        self.say = self._slots.say
        self._scene, self._play, self._tick_ms = scene, play, tick_ms
        self._clock, self._thought = Timer(root), Timer(root)
        self._waiting: list[tuple[int, str]] = []  # actions for the next tick
        self._asking: set[int] = set()  # who has asked for help that is not ready yet
        self._unsaid: list[str] = []
        self._notice_said = ""
        self.grid.style.setProperty("--tick", f"{tick_ms}ms")
        self._think_soon()

    def close(self) -> None:
        self._clock.cancel()
        self._thought.cancel()
        self.pieces.close()

    def press(self, action: str, value: str = "") -> None:
        for listener in self.on_press:
            listener(action)
        if action in self.actions:
            self.actions[action](value)

    def submit(self, who: int, action: str) -> None:
        """Two players wait for the tick, which settles who goes first. One player need not."""
        self._asking.discard(who)
        self._waiting.append((who, action))
        if len(self.run.world.playing()) < 2:
            self._play_waiting()
            self.update()
        elif not self._clock.running:
            self._clock.after(self._tick_ms, self._tick)

    def start(self, run: Run, words: str, marks_originals: bool = False) -> None:
        """Replace the board with another."""
        self.run = run
        self.pieces.replace(run.world, marks_originals)
        self.jumped(words)

    def jumped(self, words: str) -> None:
        """Call it when the world has been moved to another position, as by an undo."""
        self._waiting, self._asking, self._unsaid, self._notice_said = [], set(), [words], ""
        self._unsaid.append(surroundings_report(self.run.world, 0))
        self.update()

    def read_aloud(self) -> None:
        marks_originals = self.pieces.field.matches(".lt-marks-dealt")
        self._slots.say(board_report(self.run.world.board, marks_originals))

    def update(self) -> None:
        """Show what has changed, and start whatever comes next."""
        world = self.run.world
        events, world.events = world.events, []
        self._unsaid += [event_report(event) for event in events]
        for listener in self.on_events:
            listener(events)
        notice = self.redraw().spoken()
        self._fly_points([event for event in events if event.points])
        self._unsaid += [notice] if notice != self._notice_said else []
        self._notice_said = notice
        if self._unsaid and not world.locks:
            self._slots.say(paragraph(*self._unsaid))
            self._unsaid = []
        if world.locks and not self._clock.running:
            self._clock.after(self._tick_ms, self._tick)
        self._think_soon()

    def redraw(self) -> Scene:
        scene, world = self._scene(), self.run.shown
        self.pieces.show(world, {} if world.locks else scene.all_marks(), scene.slots["trails"])
        self._slots.show(scene)
        return scene

    def _play_waiting(self) -> bool:
        actions, self._waiting = self._waiting, []
        done, world = self._play(actions), self.run.world
        for (who, action), did in zip(actions, done):
            if did and action == GUIDE:
                self._unsaid.append(path_report(self.run.path(who) or ""))
            elif did:
                self._unsaid = self._unsaid[-8:] + [surroundings_report(world, who)]
            elif not world.players[who].fate:
                self.pieces.bump(world, who, action)
        return any(done)

    def _tick(self) -> None:
        world = self.run.world
        if not document.hidden:
            acted = bool(self._waiting) and self._play_waiting()
            if world.advance() or acted:
                self.update()
        if (world.locks or self._waiting) and not self._clock.running:
            self._clock.after(self._tick_ms, self._tick)

    def _think_soon(self) -> None:
        if self.run.is_thinking():
            self._thought.after(0, self._think)

    def _think(self) -> None:
        clock = window.performance
        until = clock.now() + THINK_MS
        while self.run.think():
            if clock.now() > until:
                self._thought.after(0, self._think)
                return
        self._thought.after(0, self._thought_done)

    def _thought_done(self) -> None:
        """No item has moved, so there is news only for one who is stuck, guided or in danger."""
        self._give_help()
        run, world = self.run, self.run.world
        if world.over:
            self._thought.after(FLASHBACK_MS, self.update)
        elif run.dangers() or any(
            run.is_stuck(who) or world.players[who].guided for who in world.playing()
        ):
            self.update()

    def _help(self, who: int) -> None:
        run, path = self.run, self.run.path(who)
        if not run.world.rules.helps:
            return
        if path and run.world.players[who].guided:
            self._slots.say(path_report(path))
        elif run.help_for(who) == MAKE_BOMB:
            self.submit(who, MAKE_BOMB)
        else:
            self._asking.add(who)
            self._give_help()

    def _give_help(self) -> None:
        """Only ever the guide: a bomb costs a life, so it takes a press on the bomb itself."""
        for who in sorted(self._asking):
            if self.run.path(who) is not None:
                self._asking.discard(who)
                if self.run.help_for(who) == GUIDE:
                    self.submit(who, GUIDE)

    def _fly_points(self, events: list[GameEvent]) -> None:
        if events and self.run.world.rules.gravity:
            board, cells = self.run.world.board, events[0].cells
            column, row = board.place_of(cells[len(cells) // 2])
            across, up = 100 * (column + 0.5) / board.width, 100 * row / board.height
            points = sum([event.points for event in events])
            self._slots.fly_bonus(points, f"--x:{across}%;--y:{up}%")
