"""The head of the course map, and the endless mode's tools."""

from __future__ import annotations

from lasttile.game.puzzle import LEVELS, MOST_STARS
from lasttile.view.html import button_html, escape
from lasttile.view.saves import saves_html

FIRST_LEVEL = 3


def course_html(puzzles: int) -> str:
    return (
        '<div class="lt-tools lt-course" data-lt="course" data-state="static" data-search-exclude>'
        f'<div data-slot="tally">{tally_html([0] * puzzles)}</div>'
        '<div class="lt-buttons">'
        + button_html("resume", "Start the course", more='class="lt-offer"')
        + '</div><p class="lt-unsaved" data-slot="unsaved"></p>'
        f"<details><summary>Export, import or reset</summary>{saves_html('progress')}</details>"
        '<div class="lt-notice"></div></div>'
    )


def tally_html(stars: list[int]) -> str:
    """`stars` has an entry for every puzzle."""
    solved = len([won for won in stars if won])
    return (
        f'<p class="lt-tally"><span><b>{solved}</b> of {len(stars)} solved</span>'
        f"<span><b>{sum(stars)}</b> of {MOST_STARS * len(stars)} stars</span></p>"
        f'<progress max="{len(stars)}" value="{solved}" aria-label="Puzzles solved"></progress>'
    )


def endless_html(ideas: list[tuple[str, str]], first_puzzle: str) -> str:
    """`ideas` has each one's name and title."""
    levels = [(str(level), str(level)) for level in range(1, LEVELS + 1)]
    return (
        '<div class="lt-tools lt-endless" data-lt="endless" data-state="static"'
        ' data-search-exclude><div class="lt-buttons">'
        + _select_html("Idea", [("", "Any idea")] + ideas, "")
        + _select_html("Level", levels, str(FIRST_LEVEL))
        + button_html("generate", "New puzzle", more='class="lt-offer" data-next-puzzle')
        + '</div><p class="lt-report" role="status">Here is one to warm up on.</p>'
        '<div class="lt-notice"></div></div>'
        f"<div>{first_puzzle}</div>"
    )


def _select_html(label: str, options: list[tuple[str, str]], chosen: str) -> str:
    items = [
        f'<option value="{value}"{" selected" if value == chosen else ""}>{escape(words)}</option>'
        for value, words in options
    ]
    return f'<label>{label}<select data-field="{label.lower()}">{"".join(items)}</select></label>'
