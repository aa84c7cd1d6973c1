"""The head of the course map, and the endless mode's tools."""

import json

from lasttile.core.messages import _, counted, ngettext
from lasttile.core.progress import MOST_STARS
from lasttile.same.puzzles.puzzle import LEVELS
from lasttile.ui.markup import Markup, button_html, join, offer_html, tag, widget_html
from lasttile.ui.view.saves import saves_html

_DONE = "\x01"  # stands for the figure that is set in bold


def course_html(puzzles: int) -> Markup:
    return widget_html(
        "div.lt-tools.lt-course",
        "course",
        tag("div", tally_html([0] * puzzles), data_slot="tally"),
        tag("div.lt-buttons", offer_html("resume", _("Start the course"))),
        tag("p.lt-unsaved", data_slot="unsaved"),
        tag("details", tag("summary", _("Export, import or reset")), saves_html("progress")),
        tag("div.lt-notice"),
    )


def tally_html(stars: list[int]) -> Markup:
    """`stars` has an entry for every puzzle."""
    solved = len([won for won in stars if won])
    puzzles, most = len(stars), MOST_STARS * len(stars)
    of_puzzles = counted("{done} of {count} solved", puzzles, done=_DONE)
    of_stars = ngettext("{done} of {count} star", "{done} of {count} stars", most, done=_DONE)
    counts = _count_html(of_puzzles, solved), _count_html(of_stars, sum(stars))
    bar = tag("progress", max=len(stars), value=solved, aria_label=_("Puzzles solved"))
    return join(tag("p.lt-tally", counts), bar)


def resume_label(next_title: str | None, has_begun: bool) -> str:
    if next_title is None:
        return _("Every star is yours! Go round again")
    return _("Next: {title}", title=next_title) if has_begun else _("Start the course")


def return_label(title: str) -> str:
    """For a missed puzzle that has come back. A position has no title."""
    return _("Try again: {title}", title=title) if title else _("Try again: a position you missed")


def rating_text(rating: int, change: int = 0) -> str:
    if change > 0:
        return _("Rating {rating}, up {change}.", rating=rating, change=change)
    if change < 0:
        return _("Rating {rating}, down {change}.", rating=rating, change=-change)
    return _("Rating {rating}.", rating=rating)


def endless_html(ideas: list[tuple[str, str, tuple[float, float]]], first_puzzle: Markup) -> Markup:
    """`ideas` has each one's name, title and span of difficulty."""
    titles = [("", _("Any idea"))] + [(name, title) for name, title, span in ideas]
    levels = [("", _("My level"))]
    levels += [(str(level), _("Level {level}", level=level)) for level in range(1, LEVELS + 1)]
    choices = _select_html("idea", _("Idea"), titles), _select_html("level", _("Level"), levels)
    generate = button_html("generate", _("New puzzle"), data_next_puzzle=True)
    tools = widget_html(
        "div.lt-mode.lt-endless",
        "endless",
        tag("p.lt-report", _("Here is one to warm up on."), role="status"),
        tag(
            "details",
            tag("summary", _("Choose a puzzle")),
            tag("div.lt-buttons", choices, generate),
        ),
        tag("div.lt-notice"),
        data_spans=json.dumps({name: span for name, title, span in ideas}),
    )
    return join(tag("div", first_puzzle), tools)


def _count_html(text: str, done: int) -> Markup:
    before, _slot, after = text.partition(_DONE)
    return tag("span", before, tag("b", str(done)), after)


def _select_html(field: str, label: str, options: list[tuple[str, str]]) -> Markup:
    items = [tag("option", words, value=value) for value, words in options]
    return tag("select", items, data_field=field, aria_label=label)
