"""What the screen can be doing: playing a game, or showing one."""

from collections.abc import Callable, Sequence
from typing import Any

from lasttile.core.messages import _
from lasttile.same.lesson.view.hints import frame_notice
from lasttile.same.lesson.why import Frame
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.view.screen import set_row
from lasttile.same.play.widget.display import Display
from lasttile.same.rules.board import Cell
from lasttile.same.rules.state import GameState
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Timer
from lasttile.ui.widget.solver import Question, SolverClient


class Mode:
    """A mode names its `actions`, says what to ask the solver, and gives the scene to show."""

    name = ""

    def __init__(self, display: Display, current: CurrentGame) -> None:
        self.display = display
        self.current = current
        self.solver = SolverClient(display.root, self._answered, self.announce_change)
        self.actions: dict[str, Callable[[], object]] = {"retry": self.solver.try_again}
        self.actions["stop"] = self.stop_frames
        self._frames: list[Frame] = []  # of an answer to Why?, which borrow the board
        self._frame_timer = Timer(display.root)

    def position(self) -> tuple[list[GameState], int]:
        """The states up to the one on the board, and the score there."""
        raise NotImplementedError

    def enter(self) -> None:
        self.display.show_states(*self.position())
        self.refresh()

    def leave(self) -> None:
        self.solver.close()
        self._frame_timer.cancel()

    def tap(self, cell: Cell) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def under_more(self) -> list[str]:
        raise NotImplementedError

    def next_question(self) -> Question | None:
        return None

    def spare_questions(self, asked: Any) -> Sequence[Question]:
        """For a worker that has nothing to do for `asked`, which `next_question` gave."""
        return ()

    def record(self, question: Any, answer: Any) -> None:
        """Keep the answer to a question of either sort."""

    def act(self, action: str) -> None:
        if action in self.actions:
            self.stop_frames()
            self.actions[action]()
            self.announce_change()

    def refresh(self) -> None:
        """Call when anything has changed: asks what needs asking, and shows what is known."""
        asked = self.next_question()
        self.solver.ask(asked, self.spare_questions(asked) if self.solver.is_ready else ())
        scene = self.scene()
        if self._frames:
            scene.notice, scene.marks, scene.attributes = frame_notice(self._frames[0]), {}, []
        elif not (scene.notice and scene.notice.tone == "warning"):
            self._add_trouble(scene)
        self.display.show(scene, self.under_more())

    def announce_change(self) -> None:
        before = self.display.scene.spoken()
        self.refresh()
        if self.display.scene.spoken() != before:
            self.display.say_remark()

    def show_frames(self, frames: list[Frame]) -> None:
        self._frames, (states, score) = frames, self.position()
        shown = frames[0].states if frames else states
        self.display.show_states(shown, score + shown[-1].score - states[-1].score)
        self.announce_change()
        if frames:
            self.display.board.hold(frames[0].move)
            self._frame_timer.after(frames[0].milliseconds, lambda: self.show_frames(frames[1:]))

    def stop_frames(self) -> bool:
        """Says whether any were showing."""
        if not self._frames:
            return False
        self._frame_timer.cancel()
        self.show_frames([])
        return True

    def _add_trouble(self, scene: Scene) -> None:
        """The solver's download, or its failure, in place of what is waiting for it."""
        broken = _("Advice isn’t working just now.")
        trouble, failure = self.solver.trouble_html(broken, False), self.solver.failure(broken)
        if trouble:
            scene.notice, scene.slots["caption"] = None, trouble
            scene.unseen = failure or _("Downloading advice…")
        if failure:
            others = [action for action in scene.controls if action != scene.main]
            set_row(scene, ["retry"] + others, "retry")

    def _answered(self, question: Any, answer: Any) -> None:
        self.record(question, answer)
        self.announce_change()
