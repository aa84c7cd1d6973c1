"""Bar charts of the simulated policies. Each is a plain table, so it reflows and reads aloud."""

import json
from collections.abc import Collection
from pathlib import Path

from lasttile.authoring.errors import suggestion
from lasttile.authoring.feature import UsageError, stylesheet
from lasttile.core.messages import N_, _, ngettext, number
from lasttile.same.deals.stock import read_stock
from lasttile.same.tools.habits import ENDING_VARIANTS, ENDINGS, SETTINGS
from lasttile.ui.markup import Markup, join, tag

FIGURES = "strategy/figures.json"

_MEASURES = {
    "score": N_("Average score"),
    "left": N_("Tiles left, on average"),
    "cleared": N_("Boards cleared"),
    "slips": N_("Wrong moves on the way to a clear"),
}
_POLICIES = {
    "random": N_("Any group, at random"),
    "biggest": N_("Biggest first"),
    "top": N_("Top first"),
    "bottom": N_("Bottom first"),
    "right": N_("Right first"),
    "left": N_("Left first"),
    "counters": N_("Never leave a 1"),
    "keep": N_("Keep the commonest"),
    "keep-rarest": N_("Keep the rarest"),
    "rescue": N_("Fewest lone tiles"),
    "routine": N_("The routine"),
    "together": N_("Four habits together"),
    "undo-10": N_("…with up to 10 undos"),
    "undo-100": N_("…with up to 100 undos"),
    "potions": N_("…with potions"),
    "player": N_("The computer player"),
}


def chart_html(lessons: Path, words: list[str]) -> Markup:
    if len(words) < 3:
        raise UsageError("name a setting, a measure, and the policies to compare")
    setting = _one_of(words[0], [*SETTINGS, *ENDINGS])
    measure = _one_of(words[1], _MEASURES)
    if (measure == "slips") != (setting in ENDINGS):
        raise UsageError(f"only slips are measured by {', '.join(ENDINGS)}, and only by those")
    about = _deals(setting) if setting in SETTINGS else _positions(setting)
    labels = {f"{setting} {word}": _(_POLICIES[_one_of(word, _POLICIES)]) for word in words[2:]}
    try:
        figures = json.loads((lessons / FIGURES).read_text("utf-8"))
        bars = {label: figures[name][measure] for name, label in labels.items()}
    except (OSError, ValueError, KeyError):
        raise UsageError(f"{FIGURES} does not hold these figures; run `make figures`") from None
    is_percent = measure == "cleared"
    full = 100 if is_percent else max(1, *(mean + margin for mean, margin in bars.values()))
    rows = [
        tag(
            "tr",
            tag("th", label, scope="row"),
            tag("td", _bar_html(mean / full, margin / full)),
            tag("td", _figure(mean, measure)),
        )
        for label, (mean, margin) in bars.items()
    ]
    caption = tag("caption", tag("b", _(_MEASURES[measure])), " ", about)
    table = tag("table.lt-chart", caption, rows, data_search_exclude=True)
    return join(tag("style", Markup(stylesheet(["same/tools/chart.css"]))), table)


def _one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise UsageError(f"a chart has no {word!r}{suggestion(word, choices, len(choices))}")
    return word


def _positions(name: str) -> str:
    tiles, stock = ENDINGS[name], read_stock()
    return ngettext(
        "{count} clearable position, from {tiles}",
        "{count} clearable positions, from {tiles}",
        sum(len(stock[variant.name]) for variant in ENDING_VARIANTS),
        tiles=ngettext("{count} tile", "{count} tiles", tiles),
    )


def _deals(name: str) -> str:
    rows, columns, kinds, deals = SETTINGS[name]
    return ngettext(
        "{count} deal of {rows} × {columns}, with {kinds}",
        "{count} deals of {rows} × {columns}, with {kinds}",
        deals,
        rows=rows,
        columns=columns,
        kinds=ngettext("{count} kind", "{count} kinds", kinds),
    )


def _bar_html(mean: float, margin: float) -> Markup:
    low, high = (min(max(end, 0), 1) for end in (mean - margin, mean + margin))
    style = f"--mean:{max(mean, 0):.1%};--low:{low:.1%};--high:{high:.1%}"
    return tag("div.lt-measure", style=style)


def _figure(mean: float, measure: str) -> str:
    if measure in ("left", "slips"):
        return f"{mean:.1f}"
    return number(round(mean)) + ("%" if measure == "cleared" else "")
