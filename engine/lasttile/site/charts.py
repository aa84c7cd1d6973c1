"""Bar charts of the simulated policies. Each is a plain table, so it reflows and reads aloud."""

from __future__ import annotations

import json
from collections.abc import Collection
from pathlib import Path

from lasttile.lesson.errors import suggestion
from lasttile.search.habits.simulation import SETTINGS
from lasttile.site.feature import UsageError
from lasttile.site.styles import stylesheet
from lasttile.view.words import number

FIGURES = "strategy/figures.json"

_MEASURES = {
    "score": "Average score",
    "left": "Tiles left, on average",
    "cleared": "Boards cleared",
}
_POLICIES = {
    "random": "Any group, at random",
    "biggest": "Biggest first",
    "top": "Top first",
    "bottom": "Bottom first",
    "right": "Right first",
    "left": "Left first",
    "counters": "Never leave a 1",
    "keep": "Keep the commonest",
    "keep-rarest": "Keep the rarest",
    "rescue": "Fewest lone tiles",
    "together": "Four habits together",
    "undo-10": "…with up to 10 undos",
    "undo-100": "…with up to 100 undos",
    "potions": "…with potions",
    "player": "The computer player",
}


def chart_html(lessons: Path, words: list[str]) -> str:
    if len(words) < 3:
        raise UsageError("name a setting, a measure, and the policies to compare")
    setting, measure = _one_of(words[0], SETTINGS), _one_of(words[1], _MEASURES)
    policies = [_one_of(word, _POLICIES) for word in words[2:]]
    try:
        figures = json.loads((lessons / FIGURES).read_text("utf-8"))
        bars = {policy: figures[f"{setting} {policy}"][measure] for policy in policies}
    except (OSError, ValueError, KeyError):
        raise UsageError(f"{FIGURES} does not hold these figures; run `make figures`") from None
    is_percent = measure == "cleared"
    full = 100 if is_percent else max(1, *(mean + margin for mean, margin in bars.values()))
    rows = "".join(
        f'<tr><th scope="row">{_POLICIES[policy]}</th>'
        f"<td>{_bar_html(mean / full, margin / full)}</td>"
        f"<td>{_figure(mean, measure)}</td></tr>"
        for policy, (mean, margin) in bars.items()
    )
    return (
        f'<style>{stylesheet(["chart.css"])}</style><table class="lt-chart" data-search-exclude>'
        f"<caption><b>{_MEASURES[measure]}</b> {_deals(setting)}</caption>{rows}</table>"
    )


def _one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise UsageError(f"a chart has no {word!r}{suggestion(word, choices, len(choices))}")
    return word


def _deals(name: str) -> str:
    rows, columns, kinds, deals = SETTINGS[name]
    return f"{deals:,} deals of {rows} × {columns} tiles, with {kinds} kinds"


def _bar_html(mean: float, margin: float) -> str:
    low, high = (min(max(end, 0), 1) for end in (mean - margin, mean + margin))
    style = f"--mean:{max(mean, 0):.1%};--low:{low:.1%};--high:{high:.1%}"
    return f'<div class="lt-measure" style="{style}"></div>'


def _figure(mean: float, measure: str) -> str:
    if measure == "left":
        return f"{mean:.1f}"
    return number(round(mean)) + ("%" if measure == "cleared" else "")
