"""What stands round the puzzle on the daily page, and on the page of the reader's own."""

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.core.progress import MOST_STARS
from lasttile.ui.markup import Markup, button_html, join, tag, widget_html


def daily_html(lessons: list[str]) -> Markup:
    """`lessons` are the whole stock as JSON, so that no day needs a download or a search."""
    result = tag("input", readonly=True, aria_label=_("Your result"))
    copy = button_html("share", _("Copy result"))
    stock = tag("div", [tag("i", data_stock=lesson) for lesson in lessons], hidden=True)
    share = tag("div.lt-buttons.lt-share", result, copy, hidden=True)
    today = tag("div.lt-buttons.lt-today", button_html("today", _("Today’s puzzle")), hidden=True)
    return _mode_html("daily", share, today, stock)


def own_html() -> Markup:
    return _mode_html("own", button_html("onward", hidden=True, data_next_puzzle=True))


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days) if days else ""


def daily_report(date: str, days: int) -> str:
    return " · ".join([part for part in (date, streak_text(days)) if part])


def result_text(date: str, stars: int, days: int, address: str) -> str:
    row = "★" * stars + "☆" * (MOST_STARS - stars)
    title = _("Last Tile daily puzzle, {date}: {stars}", date=date, stars=row)
    return " · ".join([title, streak_text(days), address])


def own_report(positions: int, others: int, days_to_next: int) -> str:
    """`positions` and `others` count what is due here, and on the course map."""
    if positions:
        return ngettext(
            "{count} position has come back.", "{count} positions have come back.", positions
        )
    if others:
        return _("No position is due here, but a puzzle has come back on the course map.")
    later = ngettext(
        "The next comes back in {count} day.", "The next comes back in {count} days.", days_to_next
    )
    return paragraph(_("Nothing is due today."), later if days_to_next else "")


def _mode_html(widget: str, *more: Markup) -> Markup:
    """The widget puts its puzzle in the element before it."""
    report = tag("p.lt-report", role="status")
    tools = widget_html("div.lt-mode", widget, report, more, tag("div.lt-notice"))
    return join(tag("div.lt-holder"), tools)
