"""A review's picture of a game: a curve of estimates, with what is proved laid over it."""

from lasttile.core.messages import N_, _, paragraph
from lasttile.core.verdict import LOST, MET, OPEN, UNKNOWN
from lasttile.ui.markup import Content, Markup, tag

_SIGNS = {OPEN: "✓", LOST: "✕", UNKNOWN: "?"}
_LEGEND = ((OPEN, N_("proved clearable")), (UNKNOWN, N_("undecided")), (LOST, N_("proved lost")))
_RUNS = {  # of one position, and of several; the deal is move 0
    OPEN: (
        N_("Proved clearable at move {last}."),
        N_("Proved clearable, moves {first} to {last}."),
    ),
    LOST: (N_("Proved lost at move {last}."), N_("Proved lost, moves {first} to {last}.")),
    UNKNOWN: (N_("Undecided at move {last}."), N_("Undecided, moves {first} to {last}.")),
}


def curve_html(statuses: list[str], estimates: list[int]) -> Markup:
    """With no estimates, it shows the proofs alone."""
    last, parts = len(statuses) - 1, []
    if estimates:
        points = " ".join([f"{index},{100 - percent}" for index, percent in enumerate(estimates)])
        area, line = (
            tag("polygon", points=f"0,100 {points} {last},100"),
            tag("polyline", points=points),
        )
        parts.append(
            tag("svg", area, line, viewBox=f"0 0 {last or 1} 100", preserveAspectRatio="none")
        )
    for status, first, end in _runs(statuses):
        # A band reaches halfway to the positions on either side.
        width = min(2 * end + 1, 2 * last) - max(2 * first - 1, 0)
        parts.append(_band_html(status, f"flex-grow:{width or 1}"))
    return tag("span.lt-curve", parts, role="img", aria_label=curve_text(statuses, estimates))


def curve_text(statuses: list[str], estimates: list[int]) -> str:
    sentences = [
        _(_RUNS[status][int(first < last)], first=first, last=last)
        for status, first, last in _runs(statuses)
    ]
    falls = [before - after for before, after in zip(estimates, estimates[1:])]
    if falls and max(falls) > 0:
        move = falls.index(max(falls)) + 1
        fall = N_(
            "The estimated chance of a clear fell most at move {move}: {before}% to {after}%."
        )
        sentences.append(_(fall, move=move, before=estimates[move - 1], after=estimates[move]))
    return paragraph(*sentences)


def legend_html() -> Content:
    keys = [(tag("u"), _("estimate"))]
    keys += [(_band_html(status), _(label)) for status, label in _LEGEND]
    return [tag("span", sample, label) for sample, label in keys]


def _band_html(status: str, style: str | None = None) -> Markup:
    return tag("i", data_status=status, data_sign=_SIGNS[status], style=style)


def _runs(statuses: list[str]) -> list[tuple[str, int, int]]:
    """Each stretch of one status, with its first and last index."""
    runs: list[tuple[str, int, int]] = []
    for index, status in enumerate([OPEN if each == MET else each for each in statuses]):
        first = runs.pop()[1] if runs and runs[-1][0] == status else index
        runs.append((status, first, index))
    return runs
