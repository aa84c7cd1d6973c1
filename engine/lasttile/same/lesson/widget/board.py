"""A live SameGame lesson: the board and the lesson shell, joined to an attempt."""

from collections.abc import Callable

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import OPEN
from lasttile.same.board.widget import board
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import lesson_scene
from lasttile.same.lesson.widget.advice import Advice
from lasttile.same.lesson.widget.why import Why
from lasttile.same.rules.board import Cell
from lasttile.same.words import move_report, position_report, refusal
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.widget.browser import Element, Event, random_below
from lasttile.ui.widget.lesson import Hinter, LessonShell
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots

EVENTS = board.EVENTS


class LessonBoard:
    """A feature builds on one by adding to `shell.actions`, `on_move` and `on_draw`."""

    look_ms = 1100
    settle_ms = 600
    always_judges = False  # even while warnings are off

    def __init__(self, root: Element, page: Page) -> None:
        self.root = root
        text = root.getAttribute("data-lesson")
        attempt = page.unfinished.resume(root, text, lambda: SameAttempt(Lesson.from_json(text)))
        self.attempt, states = attempt, attempt.history.so_far
        self.slots = Slots(root)
        self.shell = LessonShell(root, page, self)
        self.view = board.BoardView(root, self.slots, self._tap, self._act, states[0])
        if len(states) > 1:
            self.view.show(states)
        self.on_move: list[Callable[[bool], object]] = []  # given whether it went backwards
        self.on_draw: list[Callable[[Scene], object]] = []  # each may change the scene
        self._page = page
        self._advice: Advice | None = None
        self._why: Why | None = None
        self._partner: Notice | None = None  # of the lone tile that was just tapped
        self.shell.actions["why"] = lambda: self._explain().show_why()
        self.shell.actions["hint"] = self.give_hint
        self.shell.actions["restart"] = self.restart
        self.shell.actions["deal"] = self._deal_again
        self.shell.actions["label"] = lambda: self._advise().flip_labels()
        if self.slots.has("status"):
            self._advise()

    def handle(self, event: Event) -> None:
        self.view.handle(event)

    def close(self) -> None:
        self.shell.close()
        self.view.close()
        if self._advice:
            self._advice.close()
        if self._why:
            self._why.close()

    def hinter(self) -> Hinter:
        from lasttile.same.lesson.view import hints  # late: most boards never need it

        attempt = self.attempt
        if self._has_plans():
            return hints.PlanHinter(attempt, attempt.hints())
        return self.shell.hint_steps(lambda: hints.move_notices(attempt))

    def give_hint(self) -> None:
        if not (self._advice and self._advice.delays_hint()):
            self.shell.give_hint()

    def restart(self) -> None:
        self.attempt.forget_hints()
        self.shell.restart()

    def say(self, words: str) -> None:
        self.slots.say(words)

    def play(self, move: Cell) -> None:
        before = self.attempt.state.board
        group = before.group_at(*move)
        if not group:
            self.view.refuse(move)
            self._show_partner(move)
            return
        self.attempt.take(group)
        state = self.attempt.state
        self._moved(move_report(before, state), backwards=False)
        if state.bonus and self.slots.has("score"):
            self.slots.fly_bonus(state.bonus)

    def jumped(self, words: str, backwards: bool) -> None:
        self._moved(paragraph(words, position_report(self.attempt.state)), backwards)

    def redraw(self) -> None:
        self.draw()

    def draw(self) -> Scene:
        warnings, advice = self._page.warnings.on, self._advice
        thinking = advice.ask(warnings or self.always_judges) if advice else False
        scene = lesson_scene(self.attempt, warnings, thinking)
        if advice:
            advice.add_to(scene, warnings)
        for change in self.on_draw:
            change(scene)
        if self._why:
            self._why.add_to(scene)
        self.shell.add_to(scene)
        scene.notice = self._partner or scene.notice
        self.view.mark(scene.all_marks())
        self.slots.show(scene)
        return scene

    def _tap(self, cell: Cell) -> None:
        self.shell.stop_showing()
        if not (self._why and self._why.stop()):  # the tile was on a borrowed board
            self.play(cell)

    def _show_partner(self, tile: Cell) -> None:
        """It would give away a question's answer, or a verdict that the reader has switched off."""
        attempt, state, puzzle = self.attempt, self.attempt.state, self.attempt.lesson.puzzle
        is_secret = not self._page.warnings.on or (puzzle and puzzle["ask"])
        is_another = attempt.tile_to_rescue(state) not in (None, tile)  # than the puzzle's own
        if self._has_plans() and not (is_secret or is_another):
            from lasttile.same.lesson.view import hints  # late: most boards never need it

            partner = attempt.hints().partner(state, tile)
            self._partner = hints.partner_notice(state.board, tile, partner) if partner else None
            self.say(paragraph(refusal(state.board), self.draw().spoken()))

    def _has_plans(self) -> bool:
        attempt = self.attempt
        return attempt.lesson.goal.is_clear and attempt.status == OPEN and not attempt.prompter.step

    def _act(self, action: str) -> None:
        if action != "more":
            self._partner = None
            if self._why:
                self._why.stop()
        self.shell.act(action)

    def _moved(self, words: str, backwards: bool) -> None:
        self._partner = None
        self.view.show(self.attempt.history.so_far)
        for listener in self.on_move:
            listener(backwards)
        self.slots.say(paragraph(words, self.draw().spoken()))

    def _advise(self) -> Advice:
        from lasttile.same.lesson.widget import advice  # late: most boards never need it

        self._advice = self._advice or advice.Advice(self)
        return self._advice

    def _explain(self) -> Why:
        from lasttile.same.lesson.widget import why  # late, as above

        self._why = self._why or why.Why(self)
        return self._why

    def _deal_again(self) -> None:
        from lasttile.same.rules.deal import deal

        lesson, seed = self.attempt.lesson, random_below(1 << 30)
        rows, columns = lesson.board.height, lesson.board.width
        dealt = deal(
            seed, rows=rows, columns=columns, kinds=lesson.deal_kinds, rules=lesson.board.rules
        )
        self.attempt = SameAttempt(lesson, dealt)
        self.jumped(_("A new board."), backwards=False)


make = LessonBoard
