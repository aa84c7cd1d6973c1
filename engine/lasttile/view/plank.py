"""What stands on the plank: the counters and the dog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.kinds import kind_name
from lasttile.view.words import counted

if TYPE_CHECKING:
    from lasttile.same.board import Board

_COUNTER_COLOURS = ((29, "red"), (26, "yellow"), (23, "cyan"), (0, "plain"))
_MOODS = ((10, "delighted"), (6, "happy"), (4, "perky"), (2, "sad"), (0, "waiting"))


def counter_colour(count: int, dealt: int) -> str:
    percent = 100 * count // dealt
    return next(colour for least, colour in _COUNTER_COLOURS if percent >= least)


def dog_mood(group_size: int, over: bool) -> str:
    return "lying" if over else next(mood for least, mood in _MOODS if group_size >= least)


def counters_html(start: Board, board: Board) -> str:
    counts, dealt = board.counts(), start.tiles_left
    counters = []
    for kind in sorted(start.counts()):
        count = counts.get(kind, 0)
        counters.append(
            f'<span class="lt-counter" data-count="{count}" role="img"'
            f' data-colour="{counter_colour(count, dealt)}"'
            f' aria-label="{counted(count, kind_name(kind))} left">'
            f'<i class="lt-icon lt-k{kind}"></i><b>{count}</b></span>'
        )
    return "".join(counters)


def dog_html(mood: str) -> str:
    return f'<i class="lt-dog" data-mood="{mood}" role="img" aria-label="The dog is {mood}"></i>'
