"""The strategy guide's `@walkthrough NAME` and `@chart SETTING MEASURE POLICY…`."""

from __future__ import annotations

from pathlib import Path

from lasttile.lesson.library import lesson_named
from lasttile.site.charts import chart_html
from lasttile.site.feature import Feature, UsageError, Widget
from lasttile.view.walkthrough import walkthrough_html


def _walkthrough(lessons: Path, words: list[str]) -> str:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not lesson.notes:
        raise UsageError("this lesson has no 'notes'; add some, or show it with @board")
    return walkthrough_html(words[0], lesson)


FEATURE = Feature(
    widgets={"walkthrough": Widget("lasttile.widget.walkthrough", ("walkthrough.css",))},
    directives={"walkthrough": _walkthrough, "chart": chart_html},
)
