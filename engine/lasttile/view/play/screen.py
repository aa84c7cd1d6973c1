"""The Play page's screen as the build draws it. The deal is the page's to choose."""

from __future__ import annotations

from lasttile.view.card import grid_html, zoom_html
from lasttile.view.html import button_html
from lasttile.view.plank import dog_html

PLAYING, REPLAY, WATCH, REVIEW = "playing", "replay", "watch", "review"

_LEGEND = (
    '<i data-standing="open"></i>clearable<i data-standing="unknown"></i>undecided'
    '<i data-standing="lost"></i>lost'
)
_VIEWING = f"{REPLAY} {WATCH} {REVIEW}"
_OFF = 'aria-pressed="false"'
_PANEL = 'aria-haspopup="dialog"'
# An action, its label, the modes that show it (all, if none), and further attributes.
_TOOLS = (
    ("games", "New", PLAYING, _PANEL),
    ("scores", "Scores", PLAYING, _PANEL),
    ("potion", 'Potion<b data-slot="potions"></b>', PLAYING, _OFF),
    ("hints", "Hints", PLAYING, _OFF),
    ("coach", "Coach", PLAYING, _OFF),
    ("leave", "Close", _VIEWING, ""),
    ("previous", "Back", _VIEWING, ""),
    ("run", "Play", _VIEWING, ""),
    ("next", "Step", _VIEWING, ""),
    ("speed", 'Speed<b data-slot="speed"></b>', f"{REPLAY} {WATCH}", ""),
    ("try", "Try it", f"{REPLAY} {WATCH}", 'title="Play this deal yourself"'),
    ("practise", "Retry", REVIEW, 'title="Play on from this position, as practice"'),
    ("music", "Music", "", _OFF),
    ("effects", "Sound", "", _OFF),
    ("about", "Info", PLAYING, _PANEL),
)


def screen_html() -> str:
    tools = [
        button_html(action, label, more=more + (f' data-in="{modes}"' if modes else ""))
        for action, label, modes, more in _TOOLS
    ]
    undo = button_html("undo", "", more='aria-label="Undo, for 10 points" title="Undo (U): −10"')
    return (
        '<div class="lt-play" role="group" aria-label="The game" data-lt="play" data-game="same"'
        f' data-state="static" data-mode="{PLAYING}" data-search-exclude>'
        f'<div class="lt-toolbar">{"".join(tools)}</div>'
        '<div class="lt-banner" data-slot="banner" role="alert"></div>'
        '<div class="lt-talk"><div class="lt-remark" data-slot="remark">Dealing…</div>'
        f"{zoom_html()}</div>"
        f'<div class="lt-timeline" data-in="{_VIEWING}"><div data-slot="strip"></div>'
        '<input type="range" min="0" max="0" value="0" aria-label="Move">'
        f'<span class="lt-legend" data-in="{REVIEW}">{_LEGEND}</span></div>'
        f'<div class="lt-stage"><div class="lt-view">{grid_html("")}</div></div>'
        '<div class="lt-plank"><span class="lt-counters-slot" data-slot="counters"></span>'
        f'<span class="lt-dog-slot" data-slot="dog">{dog_html("waiting")}</span>'
        '<span class="lt-readout"><span class="lt-label-slot" data-slot="label">Score</span>'
        f'<span class="lt-score-slot" data-slot="score">0</span></span>{undo}</div>'
        '<dialog class="lt-dialog lt-result" aria-label="Result"></dialog>'
        '<dialog class="lt-dialog lt-modal"></dialog>'
        "<noscript><p>The game needs JavaScript.</p></noscript>"
        '<div class="lt-notice"></div><div class="lt-spoken" role="status"></div></div>'
    )
