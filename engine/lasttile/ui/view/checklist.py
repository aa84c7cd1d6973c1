"""The line that counts a page's finished boards."""

from lasttile.core.messages import _, ngettext
from lasttile.ui.markup import Markup, button_html, join, tag, widget_html


def checklist_html() -> Markup:
    count = tag("div", count_html(0, 1), data_slot="count")
    return widget_html("div.lt-checklist", "checklist", count, tag("div.lt-notice"))


def tick_html() -> Markup:
    return tag("i.lt-tick", role="img", aria_label=_("Finished"), title=_("Finished"))


def count_html(finished: int, boards: int, was_cleared: bool = False) -> Markup:
    if was_cleared:
        return join(tag("span", _("Ticks cleared.")), button_html("restore", _("Undo")))
    if not finished:
        words = _("Each board that you finish gets a tick.")
        return tag("span", words)
    words = ngettext(
        "{done} of {count} board finished",
        "{done} of {count} boards finished",
        boards,
        done=finished,
    )
    action, label = ("next", _("Next board")) if finished < boards else ("clear", _("Clear ticks"))
    return join(tag("span", words), button_html(action, label))


def is_finished(tone: str | None, has_goal: bool) -> bool:
    """By a card's `data-tone`. Free play is finished by any end."""
    return tone == "success" or (tone == "over" and not has_goal)
