"""The endless mode: asks the worker for puzzles, and keeps one ready while the reader plays."""

import json

from lasttile.core.messages import _, paragraph
from lasttile.same.course.endless import PuzzleRequest
from lasttile.same.course.rating import Rating, puzzle_for
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.course import rating_text
from lasttile.same.course.widget.puzzle import show_puzzle
from lasttile.same.lesson.lesson import Lesson
from lasttile.ui.widget.browser import (
    Element,
    Event,
    find_all,
    find_by,
    random_below,
    reveal,
    set_content,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.solver import SolverClient
from lasttile.ui.widget.storage import store

EVENTS = ("click", "change")


class _Latest:
    """The last puzzle that was made, which Back returns to."""

    session: PuzzleSession | None = None
    about = ""

    @property
    def is_in_progress(self) -> bool:
        return bool(self.session and self.session.is_in_progress)


class EndlessWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._page = page
        self._solver = SolverClient(root, self._answered, self.redraw)
        self._holder = root.previousElementSibling
        self._report = root.querySelector(".lt-report")
        self._fields = find_by(root, "data-field")
        options = find_all(self._fields["idea"], 'option:not([value=""])')
        self._titles = {option.value: option.textContent for option in options}
        self._ready: tuple[PuzzleRequest, Lesson] | None = None
        self._is_awaited = False
        self._spans = json.loads(root.getAttribute("data-spans"))
        self._rating = Rating(store)
        self._root = root
        self._latest = latest = page.unfinished.resume(root, "endless", _Latest)
        if latest.session:
            self._put(latest.session.attempt.lesson)
        latest.about = latest.about or self._report.textContent
        self._rated = 0  # as last shown

    def handle(self, event: Event) -> None:
        if event.type == "change":
            self._ready = None
            self._solver.ask(self._new_request() if self._is_awaited else None)
        elif event.target.matches('[data-action="generate"]'):
            self._is_awaited = True
            reveal(self._root)  # where the progress is
            self._solver.try_again()
            if self._ready:
                self._show(*self._ready)
            else:
                self._solver.ask(self._solver.question or self._new_request())
        self.redraw()

    def catch_up(self) -> None:
        if self._rated != self._rating.value and not self._is_awaited:
            self._describe()

    def redraw(self) -> None:
        if self._is_awaited:
            broken = _("The generator isn’t working. Choose a puzzle to try again.")
            trouble = self._solver.failure(broken) or self._solver.trouble_html()
            set_content(self._report, trouble or _("Making a puzzle…"))

    def close(self) -> None:
        self._solver.close()

    def _new_request(self) -> PuzzleRequest:
        seed = random_below(1 << 30)
        idea, level = self._fields["idea"].value, self._fields["level"].value
        if level:
            idea = idea or sorted(self._titles)[seed % len(self._titles)]
            return PuzzleRequest(idea, int(level), seed)
        spans = {idea: self._spans[idea]} if idea else self._spans
        idea, level = puzzle_for(self._rating.value, spans, seed)
        return PuzzleRequest(idea, level, seed)

    def _rate(self, session: PuzzleSession) -> None:
        before = self._rating.value
        self._rating.record(session.puzzle.difficulty, not session.missed_at)
        self._describe(self._rating.value - before)
        made = self._ready[0] if self._ready else self._solver.question  # or being made
        if isinstance(made, PuzzleRequest) and not self._fields["level"].value:
            spans = {made.idea: self._spans[made.idea]}
            if puzzle_for(self._rating.value, spans, 0)[1] != made.level:
                self._ready = None
                self._solver.ask(self._new_request())

    def _describe(self, change: int = 0) -> None:
        self._rated = self._rating.value
        rating = rating_text(self._rated, change)
        self._report.textContent = paragraph(self._latest.about, rating)

    def _answered(self, request: PuzzleRequest, lesson: Lesson | None) -> None:
        self._ready = (request, lesson) if lesson else None
        self._solver.ask(None)
        if self._is_awaited and lesson:
            self._show(request, lesson)
        elif self._is_awaited:
            self._is_awaited = False
            words = _("No new puzzle turned up. Try again, or choose another level.")
            self._report.textContent = words

    def _put(self, lesson: Lesson) -> None:
        session = self._latest.session = show_puzzle(self._page, self._holder, "", lesson).session
        session.on_result.append(lambda: self._rate(session))

    def _show(self, request: PuzzleRequest, lesson: Lesson) -> None:
        self._put(lesson)
        # To name an idea that the reader did not choose would give the puzzle away.
        title = self._titles.get(self._fields["idea"].value) or _("Any idea")
        self._latest.about = _("{idea}, level {level}.", idea=title, level=request.level)
        self._describe()
        self._ready, self._is_awaited = None, False
        reveal(self._holder.firstElementChild)
        self._solver.ask(self._new_request())


make = EndlessWidget
