"""The slider that shows how fast a group's value grows."""

from lasttile.core.messages import _
from lasttile.same.rules.rules import group_gain
from lasttile.same.words import gain_label
from lasttile.ui.markup import Markup, join, tag, widget_html
from lasttile.ui.view.bar import bar_html
from lasttile.ui.view.dog import dog_html, dog_mood

LARGEST = 20
FIRST_SHOWN = 8


def size_label(size: int) -> str:
    return gain_label(size, group_gain(size))


def gain_in_pairs(size: int) -> int:
    """The same tiles taken two at a time, with one three if the number is odd."""
    threes = size % 2
    return (size // 2 - threes) * group_gain(2) + threes * group_gain(3)


def comparison_html(size: int) -> Markup:
    tiles = [tag("i.lt-icon.lt-k3" if place < size else "i.lt-icon") for place in range(LARGEST)]
    small_groups = _("In twos and a three") if size % 2 else _("Two at a time")
    return join(
        tag("div.lt-heap", tag("div", tiles), dog_html(dog_mood(size, False))),
        _bar_html(_("All at once"), group_gain(size)),
        _bar_html(small_groups, gain_in_pairs(size)),
    )


def slider_html() -> Markup:
    heading = tag("span", _("Group size:"), " ", tag("b", str(FIRST_SHOWN), data_slot="size"))
    slider = tag(
        "input",
        type="range",
        min=2,
        max=LARGEST,
        value=FIRST_SHOWN,
        autocomplete="off",
        aria_label=_("Group size"),
        aria_valuetext=size_label(FIRST_SHOWN),
    )
    return widget_html(
        "div.lt-slider",
        "slider",
        tag("div", comparison_html(FIRST_SHOWN), data_slot="comparison"),
        tag("label", heading, slider),
        tag("div.lt-notice", data_slot="notice"),
        data_lazy=True,
    )


def _bar_html(name: str, gain: int) -> Markup:
    return bar_html(name, f"+{gain}", max(1, 100 * gain // group_gain(LARGEST)))
