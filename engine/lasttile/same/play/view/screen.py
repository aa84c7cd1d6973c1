"""The Play page's screen as the build draws it, and the parts of it that change."""

import json

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.same.board.view.board import (
    DISPLAYS,
    grid_html,
    lens_button_html,
    plank_html,
    zoom_html,
)
from lasttile.same.play.view.curve import legend_html
from lasttile.same.rules.board import Board, board_from_key, key_of
from lasttile.same.rules.rules import UNDO_COST
from lasttile.same.rules.state import GameState
from lasttile.ui.markup import Attributes, Content, Markup, button_html, join, tag, widget_html
from lasttile.ui.view.card import Scene

PLAYING, REPLAY, WATCH, REVIEW = "playing", "replay", "watch", "review"

_VIEWING = f"{REPLAY} {WATCH} {REVIEW}"
_SWITCHES = ("potion", "hints", "coach", "music", "effects")
_DIALOGS = ("games", "scores", "about")
# An action, its label, and the modes that show it (all, if none).
_TOOLS = (
    ("games", N_("New"), PLAYING),
    ("scores", N_("Scores"), PLAYING),
    ("potion", N_("Potion"), PLAYING),
    ("hints", N_("Hints"), PLAYING),
    ("coach", N_("Coach"), PLAYING),
    ("leave", N_("Close"), _VIEWING),
    ("previous", N_("Back"), _VIEWING),
    ("run", N_("Play"), _VIEWING),
    ("next", N_("Step"), _VIEWING),
    ("speed", N_("Speed"), f"{REPLAY} {WATCH}"),
    ("try", N_("Try it"), f"{REPLAY} {WATCH}"),
    ("practise", N_("Practise"), REVIEW),
    ("lens", "", ""),
    ("music", N_("Music"), ""),
    ("effects", N_("Sound"), ""),
    ("about", N_("Info"), PLAYING),
)
_TOOLTIPS = {
    "try": N_("Play this deal yourself"),
    "practise": N_("Play on from this position, as practice"),
}


class PlayScene(Scene):
    """Its remark, above the board, is a bold `title`, a `text` and the buttons of an `offer`."""

    def __init__(self, title: str = "", text: str = "", offer: Content = "") -> None:
        super().__init__()
        self.title, self.text, self.offer = title, text, offer
        self.verdict: str | None = None
        self.warns = self.doubts = False
        self.kind_to_save = 0

    def all_attributes(self) -> Attributes:
        return self.attributes + [
            ("data-verdict", self.verdict),
            ("data-tone", "warning" if self.warns else "doubt" if self.doubts else None),
            ("data-save", str(self.kind_to_save) if self.kind_to_save else None),
        ]

    def all_slots(self) -> dict[str, Content]:
        title = (tag("b", self.title), " " if self.text else "") if self.title else ""
        return dict(self.slots, remark=join(tag("span", title, self.text), self.offer))

    def spoken(self) -> str:
        labels = [part.rpartition(">")[2] for part in str(join(self.offer)).split("<")]
        return paragraph(self.title, self.text, self.unseen, *labels)


def screen_html(stock: dict[str, dict[str, str]]) -> Markup:
    """The board is empty, since the deal is the page's to choose.

    `stock` has a line that clears each proved deal, by its variant's name and its number.
    """
    undo = button_html(
        "undo",
        aria_label=ngettext("Undo, for {count} point", "Undo, for {count} points", UNDO_COST),
        title=_("Undo (U): −{cost}", cost=UNDO_COST),
    )
    timeline = tag(
        "div.lt-timeline",
        tag("div", data_slot="strip"),
        tag("input", type="range", min=0, max=0, value=0, aria_label=_("Move number")),
        tag("span.lt-legend", legend_html(), data_in=REVIEW),
        data_in=_VIEWING,
    )
    overview = tag("div.lt-overview", aria_hidden="true", hidden=True)
    game = widget_html(
        "div.lt-play",
        "play",
        tag("div.lt-toolbar", [_tool_html(*tool) for tool in _TOOLS]),
        tag("div.lt-banner", data_slot="banner", role="alert"),
        tag("div.lt-talk", tag("div.lt-remark", _("Dealing…"), data_slot="remark"), zoom_html()),
        timeline,
        tag("div.lt-stage", overview, tag("div.lt-view", grid_html(None))),
        plank_html(GameState(board_from_key("")), list(DISPLAYS), undo),
        tag("dialog.lt-dialog.lt-result", aria_label=_("Result")),
        tag("dialog.lt-dialog.lt-modal"),
        tag("noscript", tag("p", _("The game needs JavaScript."))),
        tag("div.lt-notice"),
        tag("div.lt-spoken", role="status"),
        role="group",
        aria_label=_("The game"),
        data_game="same",
        data_mode=PLAYING,
        data_stock=json.dumps(stock, separators=(",", ":")),
    )
    return join(game, tag("dialog.lt-dialog.lt-popup"))


def overview_html(board: Board) -> Content:
    """Each column, from the bottom up."""
    return [
        tag("div", [tag("i.lt-icon.lt-k" + kind) for kind in column])
        for column in key_of(board).split("-")
    ]


def banner_html(words: str) -> Content:
    return (tag("span", words), button_html("dismiss", _("OK"))) if words else ""


def _tool_html(action: str, label: str, modes: str) -> Markup:
    if action == "lens":
        return lens_button_html()
    return button_html(
        action,
        _(label),
        tag("b", data_slot=action) if action in ("potion", "speed") else "",
        title=_(_TOOLTIPS[action]) if action in _TOOLTIPS else None,
        data_in=modes or None,
        aria_pressed="false" if action in _SWITCHES else None,
        aria_haspopup="dialog" if action in _DIALOGS else None,
    )
