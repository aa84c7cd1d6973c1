"""What every swap board adds to the shared card and scene."""

from typing import TypeAlias

from lasttile.core.messages import _, counted, number, paragraph
from lasttile.swap.board.run import Run
from lasttile.swap.board.view.pieces import run_marks, trails_html
from lasttile.swap.rules.actions import cash_value
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.world import World
from lasttile.swap.words import danger_report, step_label
from lasttile.ui.markup import Content, Markup, button_html, join, tag
from lasttile.ui.view.card import Card, Scene, grid_html

Readouts: TypeAlias = list[tuple[str, str]]  # each is a label and a figure


def add_board(
    scene: Scene, run: Run, world: World, readouts: Readouts, warns: bool = True
) -> Scene:
    """`world` gives `data-rows` and `data-score`. In a lesson it is ahead of any cascade."""
    scene.attributes += [
        ("data-rows", world.board.text()),
        ("data-score", str(max([player.score for player in world.players]))),
        ("data-busy", "" if run.world.locks else None),
    ]
    scene.marks, scene.slots["trails"] = run_marks(run, warns), trails_html(run)
    scene.unseen = paragraph(*[danger_report(who, way) for who, way in run.dangers() if warns])
    scene.slots["plank"] = [_readout_html(label, figure) for label, figure in readouts]
    for who in range(len(world.players) if world.rules.helps else 0):
        _add_helps(scene, run, who)
    return scene


def swap_card(
    widget: str, name: str, title: str, size: tuple[int, int], scene: Scene, field: Markup
) -> Card:
    card = Card(widget, "swap", name, title, size, scene)
    card.classes += ["lt-swap"] if widget == "swap-board" else ["lt-swap", "lt-game"]
    card.grid = grid_html(_("Items. Arrow keys step, B reads the board."), field)
    card.plank = card.slot("div", "plank")
    card.strip = tag("div.lt-unseen", steps_html(0))
    return card


def help_button(card: Card, action: str) -> Markup:
    """Its label is a slot, as it counts what is left."""
    return card.button(action, card.slot("span", action))


def steps_html(who: int) -> Content:
    """A button for each step: a touch pad, and the way to step for a screen reader on a phone."""
    return [
        button_html("step", value=f"{who}{way}", tabindex=-1, aria_label=step_label(who, way))
        for way in DIRECTIONS
    ]


def _add_helps(scene: Scene, run: Run, who: int) -> None:
    player = run.world.players[who]
    is_bomb = run.is_stuck(who) and not player.fate
    face, label = ("bomb", _("Bomb")) if is_bomb else ("guide", _("Hint"))
    free = 0 if is_bomb else player.free_guides
    left = counted("{count} free", free) if free else counted("{count} left", player.helps)
    can_repeat = player.guided and not (is_bomb or player.fate)
    scene.slots[f"help-{who}"] = label_html(label, left, face)
    scene.enabled[f"help-{who}"] = bool(run.help_for(who)) or can_repeat
    can_cash = scene.enabled[f"cash-{who}"] = not player.helps and not player.fate
    bonus = "+" + number(cash_value(run.world.board)) if can_cash else ""
    scene.slots[f"cash-{who}"] = label_html(_("Cash out"), bonus)


def label_html(label: str, note: str, face: str | None = None) -> Markup:
    return join(tag("span", label, data_face=face), " ", tag("small", note))


def _readout_html(label: str, figure: str) -> Markup:
    parts = tag("span.lt-label-slot", label), " ", tag("span.lt-score-slot", figure)
    return tag("span.lt-readout", parts)
