"""Practice: `@puzzle`, `@endless`, `@daily`, `@own`, and the map's `@course` and `@stage`."""

from pathlib import Path

from lasttile.authoring.feature import Feature, UsageError, Widget, without_words
from lasttile.core.entries import is_entry_name
from lasttile.core.messages import _
from lasttile.same.course.build.daily import daily_stock
from lasttile.same.course.build.pages import MAP_SOURCE, course_pages, stages_in
from lasttile.same.course.missed import COURSE_FOLDER
from lasttile.same.course.view.course import course_html, endless_html
from lasttile.same.course.view.modes import daily_html, own_html
from lasttile.same.course.view.puzzle import puzzle_html
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles.ideas import IDEAS, Idea
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.site import site_rules
from lasttile.ui.markup import Markup

_STYLES = ("ui/styles/buttons.css", "same/course/stars.css")
_MODE_STYLES = (*_STYLES, "ui/styles/fields.css", "same/course/course.css")
_CARD_STYLES = ("ui/styles/screen.css", "same/course/puzzle.css")
_PUZZLE_STYLES = (*_MODE_STYLES, *_CARD_STYLES)  # for a puzzle that the page makes


def _puzzle(lessons: Path, words: list[str]) -> Markup:
    lesson = _puzzle_named(lessons, words)
    if not is_entry_name(f"stars:1:{words[0]}"):
        raise UsageError("stars are saved under this name, so keep to letters, digits and ./_-")
    return puzzle_html(words[0], lesson)


def _endless(lessons: Path, words: list[str]) -> Markup:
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


def _daily(lessons: Path, words: list[str]) -> Markup:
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


def _course(lessons: Path, words: list[str]) -> Markup:
    puzzles = sum(len(stage.puzzles) for stage in stages_in(lessons))
    if words or not puzzles:
        raise UsageError(f"write it alone, in a {COURSE_FOLDER}/{MAP_SOURCE} that has a @stage")
    return course_html(puzzles)


def _unknown_stage(lessons: Path, words: list[str]) -> Markup:
    raise UsageError(
        f"a stage goes under a ## heading in {COURSE_FOLDER}/{MAP_SOURCE} of the lessons folder,"
        " and needs lessons beside it named NAME-01.yml, NAME-02.yml and so on"
    )


FEATURE = Feature(
    widgets={
        "puzzle": Widget(
            "lasttile.same.course.widget.puzzle",
            (*_STYLES, *_CARD_STYLES),
            builds_on="board",
        ),
        "course": Widget(
            "lasttile.same.course.widget.course", (*_STYLES, "same/course/course.css")
        ),
        "endless": Widget(
            "lasttile.same.course.widget.endless",
            _MODE_STYLES,
            shows_words_of=("lasttile.same.course.generated",),
            builds_on="puzzle",
            asks_the_solver=True,
        ),
        "daily": Widget("lasttile.same.course.widget.daily", _PUZZLE_STYLES, builds_on="puzzle"),
        "own": Widget(
            "lasttile.same.course.widget.own",
            _PUZZLE_STYLES,
            builds_on="puzzle",
            asks_the_solver=True,
        ),
    },
    directives={
        "puzzle": _puzzle,
        "endless": _endless,
        "daily": _daily,
        "own": without_words(own_html),
        "course": _course,
        "stage": _unknown_stage,
    },
    pages=course_pages,
)
