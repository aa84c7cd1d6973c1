"""The dog who watches the game."""

from lasttile.core.messages import N_, _
from lasttile.ui.markup import Markup, tag

_MOODS = ((10, "delighted"), (6, "happy"), (4, "perky"), (2, "sad"), (0, "waiting"))
_LABELS = {
    "delighted": N_("The dog is delighted"),
    "happy": N_("The dog is happy"),
    "perky": N_("The dog is perky"),
    "sad": N_("The dog is sad"),
    "waiting": N_("The dog is waiting"),
    "lying": N_("The dog is lying"),
}


def dog_mood(group_size: int, over: bool) -> str:
    return "lying" if over else next(mood for least, mood in _MOODS if group_size >= least)


def dog_html(mood: str) -> Markup:
    return tag("i.lt-dog", data_mood=mood, role="img", aria_label=_(_LABELS[mood]))
