"""The slider that shows what each budget would do to Six moves."""

import json
from typing import TypeAlias

from lasttile.core.messages import _, ngettext, number
from lasttile.ui.markup import Content, Markup, tag, widget_html
from lasttile.ui.view.bar import bar_html

Figures: TypeAlias = list[dict[str, int]]  # for each budget, from 1

FIRST_SHOWN = 3


def budget_label(budget: int) -> str:
    return ngettext("{count} step", "{count} steps", budget)


def bars_html(figures: Figures, budget: int) -> Content:
    own, most = figures[budget - 1], figures[-1]
    early = _("{done} of {all}", done=own["early"], all=own["games"])
    bars = [
        (_("Matches in a typical game"), number(own["matches"]), own["matches"], most["matches"]),
        (_("Games stuck before the stampers"), early, own["early"], own["games"]),
        (_("Walks to think about"), number(own["walks"]), own["walks"], most["walks"]),
    ]
    return [bar_html(name, text, 100 * part // whole) for name, text, part, whole in bars]


def budget_html(figures: Figures) -> Markup:
    heading = tag("span", _("Budget"), " ", tag("b", str(FIRST_SHOWN), data_slot="budget"))
    slider = tag(
        "input",
        type="range",
        min=1,
        max=len(figures),
        value=FIRST_SHOWN,
        autocomplete="off",
        aria_label=_("Budget"),
        aria_valuetext=budget_label(FIRST_SHOWN),
    )
    return widget_html(
        "div.lt-slider",
        "swap-budget",
        tag("label", heading, slider),
        tag("div", bars_html(figures, FIRST_SHOWN), data_slot="bars", aria_live="polite"),
        tag("div.lt-notice"),
        data_figures=json.dumps(figures),
    )
