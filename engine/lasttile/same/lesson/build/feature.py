"""The main game's own figures: `@plans NAME` and `@slider`."""

from pathlib import Path

from lasttile.authoring.feature import UsageError
from lasttile.same.lesson.build.plans import told_as_plans
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.lesson.view.slider import slider_html
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import CLASSIC
from lasttile.same.rules.site import site_rules
from lasttile.ui.markup import Markup


def plans(lessons: Path, words: list[str]) -> Markup:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not (lesson.goal.name == "clear" and lesson.solution):
        raise UsageError("plans are for a lesson with `goal: clear`")
    return walkthrough_html(words[0], *told_as_plans(lesson))


def slider() -> Markup:
    if site_rules().min_group > 2 or site_rules().scoring != CLASSIC:
        raise UsageError("it shows pairs and classic scoring, and this site has other rules")
    if len(KIND_NAMES) < 3:
        raise UsageError(f"it needs 3 kinds, and this site has {len(KIND_NAMES)}")
    return slider_html()
