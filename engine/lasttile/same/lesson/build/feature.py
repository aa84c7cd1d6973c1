"""The main game's lesson widgets, `@walkthrough NAME`, `@plans NAME`, `@slider` and `@diagram`."""

from pathlib import Path

from lasttile.authoring.feature import Feature, UsageError, Widget, without_words
from lasttile.same.lesson.build.diagram import diagrams_html
from lasttile.same.lesson.build.plans import told_as_plans
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.lesson.view.slider import slider_html
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import CLASSIC
from lasttile.same.rules.site import site_rules
from lasttile.ui.markup import Markup


def _walkthrough(lessons: Path, words: list[str]) -> Markup:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not lesson.notes:
        raise UsageError("this lesson has no 'notes'; add some, or show it with @board")
    return walkthrough_html(words[0], lesson)


def _plans(lessons: Path, words: list[str]) -> Markup:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not (lesson.goal.name == "clear" and lesson.solution):
        raise UsageError("plans are for a lesson with `goal: clear`")
    return walkthrough_html(words[0], *told_as_plans(lesson))


def _slider() -> Markup:
    if site_rules().min_group > 2 or site_rules().scoring != CLASSIC:
        raise UsageError("it shows pairs and classic scoring, and this site has other rules")
    if len(KIND_NAMES) < 3:
        raise UsageError(f"it needs 3 kinds, and this site has {len(KIND_NAMES)}")
    return slider_html()


FEATURE = Feature(
    widgets={
        "board": Widget("lasttile.same.lesson.widget.board"),
        "guided": Widget("lasttile.same.lesson.widget.guided", builds_on="board"),
        "slider": Widget(
            "lasttile.same.lesson.widget.slider", ("ui/styles/slider.css",), builds_on="board"
        ),
        "walkthrough": Widget(
            "lasttile.same.lesson.widget.walkthrough",
            ("ui/styles/screen.css",),
            builds_on="board",
        ),
    },
    directives={"walkthrough": _walkthrough, "plans": _plans, "slider": without_words(_slider)},
    blocks={"diagram": diagrams_html},
)
