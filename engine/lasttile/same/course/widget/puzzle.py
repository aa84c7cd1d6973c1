"""A live puzzle: a lesson board that gives hints, hears answers and awards stars."""

from lasttile.core.days import day_number
from lasttile.core.messages import _
from lasttile.core.progress import GROUP, IDEA, LINE, Progress
from lasttile.same.course import daily
from lasttile.same.course.missed import keep_result
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.puzzle import add_puzzle, puzzle_html
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.widget.board import EVENTS, LessonBoard
from lasttile.same.missed import PREFIX, OwnPuzzles
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element, document, focus_board
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store

__all__ = ["EVENTS", "make"]


class PuzzleWidget:
    def __init__(self, root: Element, page: Page) -> None:
        name, today = root.getAttribute("data-name"), day_number(local_date())
        progress = Progress(store) if name and not name.startswith(PREFIX) else None
        if progress and not name.startswith(daily.PREFIX):
            progress.opened(name)
        own = OwnPuzzles(store)
        self.board = board = LessonBoard(root, page)
        key = "session " + root.getAttribute("data-lesson")
        self.session = session = page.unfinished.resume(
            root, key, lambda: PuzzleSession(board.attempt, progress, name, today)
        )
        self.handle, self.redraw, self.close = board.handle, board.redraw, board.close
        self._page = page
        self._own = own
        self._is_course_puzzle = progress is not None
        self._is_back = False

        session.on_result = [lambda: keep_result(session, own)]
        board.always_judges = True
        board.on_move.append(lambda backwards: session.moved(backwards, board.shell.is_showing))
        board.on_draw.append(self._draw)
        board.shell.on_hint.append(self._charge_for_hint)
        self._usual_way_on, board.shell.onward = board.shell.onward, self._onward
        board.shell.actions.update(
            hint=self._give_hint,
            restart=self._restart,
            yes=lambda: self._answer(True),
            no=lambda: self._answer(False),
        )
        if not page.is_first and document.querySelector("a[data-next-puzzle]"):
            focus_board(root)  # or the keyboard would start again from the top of the page
            board.slots.say(board.attempt.lesson.caption)

    def catch_up(self) -> None:
        session, history = self.session, self.board.attempt.history
        session.catch_up(day_number(local_date()))
        self._is_back |= self._is_course_puzzle and self._own.is_due(session.name, session.today)
        if session.attempt.history is not history:  # a new day has begun it again
            self.board.shell.stop_showing()
            self.board.jumped("", backwards=True)
        self.board.redraw()

    def _draw(self, scene: Scene) -> None:
        self.session.hear_verdict()
        add_puzzle(scene, self.session, self._page.warnings.on)
        scene.slots["unsaved"] = store.message

    def _give_hint(self) -> None:
        """The author's idea comes first, and is free."""
        board = self.board
        if self.session.next_hint == IDEA and not board.attempt.was_lost:
            self.session.take_hint(IDEA)
            board.say(board.draw().spoken())
        else:
            board.give_hint()

    def _charge_for_hint(self) -> None:
        self.session.take_hint(LINE if self.board.shell.is_showing else GROUP)

    def _onward(self) -> Element | None:
        """A puzzle that has come back leads to the map, and not to its old neighbour."""
        link = "[data-course-map]" if self._is_back else "button[data-next-puzzle]"
        return document.querySelector(link) or self._usual_way_on()

    def _answer(self, clearable: bool) -> None:
        self.board.restart()  # to the position that the question is about
        self.session.answer(clearable)
        self.board.slots.say(self.board.draw().spoken())

    def _restart(self) -> None:
        self.board.restart()
        self.session.restart()
        self.board.redraw()
        self.board.slots.say(_("Back at the start."))


def show_puzzle(page: Page, holder: Element, name: str, lesson: Lesson) -> PuzzleWidget:
    """Put a puzzle in `holder`, in place of any that is there."""
    had_focus = holder.querySelector(":focus")
    page.replace(holder, puzzle_html(name, lesson))
    if had_focus:
        focus_board(holder)
    puzzle: PuzzleWidget = page.widget_of(holder.firstElementChild)
    return puzzle


make = PuzzleWidget
