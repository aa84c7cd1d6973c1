"""`@play`: the full game."""

from lasttile.authoring.feature import Feature, Widget, without_words
from lasttile.same.deals.stock import proved_lines
from lasttile.same.deals.variant import VARIANTS
from lasttile.same.play.view.screen import screen_html

_STYLESHEETS = (
    "ui/styles/buttons.css",
    "ui/styles/dialog.css",
    "ui/styles/fields.css",
    "same/play/play.css",
    "same/play/dialogs.css",
)


def clearable_deals() -> dict[str, dict[str, str]]:
    """With their lines, so that the coach and the hints start from what is proved."""
    return {
        name: {str(seed): line for seed, line in proved_lines(name).items()}
        for name in VARIANTS
        if VARIANTS[name].clearable
    }


FEATURE = Feature(
    widgets={
        "play": Widget("lasttile.same.play.widget.screen", _STYLESHEETS, asks_the_solver=True)
    },
    directives={"play": without_words(lambda: screen_html(clearable_deals()))},
)
