"""Practice: `@endless`, `@daily`, and the map's `@course` and `@stage`."""

from pathlib import Path

from lasttile.authoring.cache import cached
from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.feature import UsageError
from lasttile.authoring.files import read_text, shown
from lasttile.core.messages import _
from lasttile.same.course.build.pages import MAP_SOURCE, stages_in
from lasttile.same.course.missed import COURSE_FOLDER
from lasttile.same.course.view.course import course_html, endless_html
from lasttile.same.course.view.modes import daily_html
from lasttile.same.course.view.puzzle import puzzle_html
from lasttile.same.lesson.build.prove import lesson_named, prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles.ideas import IDEAS, Idea
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.site import site_rules
from lasttile.ui.markup import Markup

STOCK = f"{COURSE_FOLDER}/daily-1.txt"


def endless(lessons: Path, words: list[str]) -> Markup:
    """It opens on a puzzle from the build, so that merely visiting fetches no generator."""
    ideas = [(idea.name, _(idea.title), idea.difficulty) for idea in _site_ideas()]
    return endless_html(ideas, puzzle_html("", _puzzle_named(lessons, words)))


def _site_ideas() -> list[Idea]:
    """Those that a board can need under the site's rules, and with its kinds."""
    rules = site_rules()
    return [
        idea
        for idea in IDEAS.values()
        if (rules.min_group == 2 or not idea.needs_pairs)
        and (rules.has_score or not idea.for_points)
        and idea.kinds <= len(KIND_NAMES) + 1
    ]


def daily(lessons: Path, words: list[str]) -> Markup:
    if words:
        raise UsageError("nothing may follow this directive")
    return daily_html([lesson.to_json() for lesson in daily_stock(lessons)])


def _puzzle_named(lessons: Path, words: list[str]) -> Lesson:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not lesson.puzzle:
        raise UsageError("this lesson has no 'puzzle' key; add one, or show it with @board")
    return lesson


def course(lessons: Path, words: list[str]) -> Markup:
    puzzles = sum(len(stage.puzzles) for stage in stages_in(lessons))
    if words or not puzzles:
        raise UsageError(f"write it alone, in a {COURSE_FOLDER}/{MAP_SOURCE} that has a @stage")
    return course_html(puzzles)


def stage(lessons: Path, words: list[str]) -> Markup:
    raise UsageError(
        f"a stage goes under a ## heading in {COURSE_FOLDER}/{MAP_SOURCE} of the lessons folder,"
        " and needs lessons beside it named NAME-01.yml, NAME-02.yml and so on"
    )


def daily_stock(lessons: Path) -> list[Lesson]:
    path = lessons / STOCK
    if not path.exists():
        raise UsageError(
            f"its puzzles come from {shown(path)}; make that folder, then run"
            f" `lasttile generate falling sliding --count 30 > {shown(path)}`"
        )
    text = read_text(path)
    stock, lines_before = [], 0
    for part in "\n".join(text.splitlines()).split("\n---\n"):
        try:
            stock.append(cached(part + "\n", prove_text))
            if not stock[-1].puzzle or stock[-1].puzzle["ask"]:
                raise MalformedLessonError(1, "a daily puzzle needs a 'puzzle' key, with no 'ask'")
        except LessonError as error:
            error.place(shown(path), lines_before)
            raise
        lines_before += part.count("\n") + 2
    return stock
