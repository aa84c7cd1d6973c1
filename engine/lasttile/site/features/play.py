"""`@play`: the full game."""

from __future__ import annotations

from lasttile.site.feature import Feature, Widget, without_words
from lasttile.view.play.screen import screen_html

_STYLESHEETS = (
    "buttons.css",
    "toolbar.css",
    "dialog.css",
    "fields.css",
    "play.css",
    "play-panels.css",
)

FEATURE = Feature(
    widgets={"play": Widget("lasttile.widget.play.screen", _STYLESHEETS)},
    directives={"play": without_words(screen_html)},
)
