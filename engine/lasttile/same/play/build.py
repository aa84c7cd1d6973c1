"""`@play`: the full game."""

from lasttile.authoring.feature import Feature, Widget, without_words
from lasttile.same.deals.stock import lines_for_play
from lasttile.same.play.view.screen import screen_html
from lasttile.same.rules.deal import SHAPES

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
        name: {str(seed): line for seed, line in lines.items()}
        for shape in SHAPES
        for name, lines in lines_for_play(shape).items()
    }


FEATURE = Feature(
    widgets={
        "play": Widget("lasttile.same.play.widget.screen", _STYLESHEETS, asks_the_solver=True)
    },
    directives={"play": without_words(lambda: screen_html(clearable_deals()))},
)
