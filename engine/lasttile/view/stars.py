"""A puzzle's stars."""

from __future__ import annotations

from lasttile.game.puzzle import MOST_STARS


def stars_html(stars: int) -> str:
    label = stars_label(stars)
    return f'<i class="lt-stars" data-stars="{stars}" role="img" aria-label="{label}"></i>'


def stars_label(stars: int) -> str:
    return f"{stars} of {MOST_STARS} stars"
