"""The Play page's card as the build draws it, and the buttons that its scenes choose from."""

import json

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.same.analysis.hints import Needed
from lasttile.same.board.view import board as view
from lasttile.same.play.game import undo_cost
from lasttile.same.play.view.curve import legend_html
from lasttile.same.play.view.names import priced
from lasttile.same.rules.board import Board, board_from_key, key_of
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.state import GameState
from lasttile.same.words import reason_text
from lasttile.ui.markup import Content, Markup, button_html, join, tag
from lasttile.ui.view.card import Card, Scene
from lasttile.ui.view.lesson import warning_notice

PLAYING, REPLAY, WATCH, REVIEW = "playing", "replay", "watch", "review"
TITLES = {
    PLAYING: N_("Clear the board"),
    REPLAY: N_("Replay"),
    WATCH: N_("Watch it play"),
    REVIEW: N_("Review"),
}

ROW = ["hint", "coach", "potion", "games"]
# Each mode offers some of these under More, where one is hidden while the row shows it.
OPTIONAL = (
    ("hint", N_("Hint")),
    ("coach", N_("Coach")),
    ("potion", N_("Potion")),
    ("games", N_("New")),
    ("think", N_("Think longer")),
    ("hints", N_("Hints for points")),
    ("result", N_("Result")),
    ("review", N_("Review")),
    ("watch", N_("Watch it play")),
    ("repeat", N_("Same deal")),
    ("run", N_("Play")),
    ("try", N_("Try it")),
    ("practise", N_("Play from here")),
    ("scores", N_("Scores")),
    ("share", N_("Share")),
    ("about", N_("Info")),
)
_LABELS = dict(OPTIONAL, why=N_("Why?"), leave=N_("Close"), retry=N_("Try again"))
_SWITCHES = ("coach", "potion", "hints")


def set_row(scene: Scene, controls: list[str], main: str) -> None:
    """A label that the scene has already is kept."""
    scene.controls, scene.main = controls, main
    for action in controls:
        scene.labels[action] = scene.labels.get(action) or _(_LABELS[action])


def set_caption(scene: Scene, title: str, text: str = "") -> None:
    """What a scene with no notice says."""
    scene.slots["caption"] = tag("b", title) if title else "", " " if title and text else "", text
    scene.unseen = paragraph(title, text)


def screen_html(stock: dict[str, dict[str, str]]) -> Markup:
    """The board is empty, since the deal is the page's to choose.

    `stock` has a line that clears each proved deal, by its variant's name and its number.
    """
    scene, (rows, columns) = Scene(), SHAPES["wide"]
    set_row(scene, ROW, "hint")
    card = Card("play", "same", "play", _(TITLES[PLAYING]), (columns, rows), scene)
    card.classes += ["lt-wide", "lt-play"]
    card.attributes += [
        ("aria-label", _("The game")),
        ("data-mode", PLAYING),
        ("data-stock", json.dumps(stock, separators=(",", ":"))),
    ]
    card.before = tag("div.lt-banner", data_slot="banner", role="alert")
    card.head = tag("div.lt-overview", aria_hidden="true", hidden=True)
    card.grid = view.grid_html(None)
    displays = [name for name in view.DISPLAYS if name != "score" or site_rules().has_score]
    card.plank = view.plank_html(GameState(board_from_key("")), displays, _undo_html())
    card.caption = tag("span.lt-dealing", _("Dealing…"))
    needs_script = tag("noscript", _("The game needs JavaScript."))
    card.notes = card.slot("div", "tip"), needs_script, view.lens_note_html()
    reason = reason_text(Reason(SEARCHED), ClearBoard())
    card.hold_room_for([warning_notice(True, paragraph(reason, Needed(2, [(0, 0)] * 10).text))])
    card.strip = _timeline_html(), tag("dialog.lt-dialog.lt-result", aria_label=_("Result"))
    card.more = [_tool_html(action, label, action in _SWITCHES) for action, label in OPTIONAL]
    card.more += [view.lens_button_html(), view.zoom_html()]
    card.more += [_tool_html("music", N_("Music"), True), _tool_html("effects", N_("Sound"), True)]
    card.after = tag("dialog.lt-dialog.lt-modal")
    return join(card.html(), tag("dialog.lt-dialog.lt-popup"))


def overview_html(board: Board) -> Content:
    """Each column, from the bottom up."""
    return [
        tag("div", [tag("i.lt-icon.lt-k" + kind) for kind in column])
        for column in key_of(board).split("-")
    ]


def banner_html(words: str) -> Content:
    return (tag("span", words), button_html("dismiss", _("OK"))) if words else ""


def _tool_html(action: str, label: str, is_switch: bool) -> Markup:
    return button_html(action, _(label), aria_pressed="false" if is_switch else None)


def _undo_html() -> Markup:
    cost = undo_cost()
    spoken = ngettext("Undo, for {count} point", "Undo, for {count} points", cost)
    title = priced(_("Undo: U"), cost)
    return button_html("undo", aria_label=spoken if cost else _("Undo"), title=title)


def _timeline_html() -> Markup:
    return tag(
        "div.lt-timeline",
        button_html("previous", aria_label=_("Back"), title=_("Back")),
        tag("div", data_slot="strip"),
        tag("input", type="range", min=0, max=0, value=0, aria_label=_("Move number")),
        button_html("next", aria_label=_("Step"), title=_("Step")),
        tag("span.lt-legend", legend_html()),
    )
