"""The ladder's row of rungs, and the card of a position to finish."""

import json

from lasttile.core.messages import _, ngettext, number, paragraph
from lasttile.core.verdict import MET
from lasttile.same.analysis.tablebase import Entry, Tablebase
from lasttile.same.ladder.climb import Climb, from_stock
from lasttile.same.ladder.rungs import RUNGS, RungPosition, rung_above
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.advice import status_html
from lasttile.same.lesson.view.board import (
    add_lesson_buttons,
    add_status,
    lesson_card,
    lesson_scene,
)
from lasttile.same.rules.board import key_of
from lasttile.same.rules.goals import ClearBoard
from lasttile.ui.markup import Markup, aria, button_html, join, tag, widget_html
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.dialog import other_games_html

UP, ANOTHER = "up", "deal"  # the actions that leave a position


def ladder_html(stock: list[tuple[int, str]]) -> Markup:
    rungs = [_rung_button(rung) for rung in RUNGS]
    ladder = widget_html(
        "div.lt-ladder",
        "ladder",
        tag("div.lt-rungs", rungs, role="group", aria_label=_("Rungs")),
        tag("p.lt-fault", data_slot="fault", role="alert"),
        tag("div.lt-notice"),
        data_stock=json.dumps(stock),
    )
    return join(ladder, tag("div.lt-rung-board", position_html(from_stock(stock, RUNGS[0], 0))))


def others_html(climb: Climb) -> Markup:
    return other_games_html(
        [
            (
                id,
                _title(place.position),
                ngettext("{count} move", "{count} moves", len(place.moves)),
            )
            for id, place in climb.progress.others(climb.rung)
        ]
    )


def rungs_scene(climb: Climb, fault: str) -> Scene:
    scene = Scene()
    scene.slots["fault"] = fault
    for rung in RUNGS:
        scene.slots[f"rung-{rung}"] = _rung_html(rung, climb.progress.clears(rung))
        scene.pressed[f"rung-{rung}"] = rung == climb.rung
    return scene


def position_html(position: RungPosition, lens: str = "") -> Markup:
    attempt = SameAttempt(_lesson(position, lens))
    card = lesson_card("board", "ladder", attempt, lesson_scene(attempt), _title(position))
    add_status(card, status_html(attempt))
    another = ANOTHER, card.button(ANOTHER, _("Another"))
    add_lesson_buttons(card, attempt.lesson, [another], has_lens=True)
    card.after = tag("div.lt-others", data_slot="others")
    card.hold_room_for([_ending(position.rung, 1), _ending(position.rung, 0)])
    return card.html()


def add_ending(scene: Scene, climb: Climb, attempt: SameAttempt) -> None:
    if attempt.status == MET:
        scene.notice = _ending(climb.rung, climb.progress.clears(climb.rung) * climb.is_counted)


def _title(position: RungPosition) -> str:
    return ngettext("Clear all {count}", "Clear all {count}", position.board.tiles_left)


def _rung_button(rung: int) -> Markup:
    return button_html(
        f"rung-{rung}",
        _rung_html(rung, 0),
        value=rung,
        data_slot=f"rung-{rung}",
        aria_pressed=aria(rung == RUNGS[0]),
        style=f"--step:{RUNGS.index(rung)}",
    )


def _rung_html(rung: int, clears: int) -> Markup:
    size = ngettext("{count} tile", "{count} tiles", rung)
    label = _("{size}, not cleared yet", size=size)
    if clears:
        label = ngettext("{size}, {count} clear", "{size}, {count} clears", clears, size=size)
    below = f"✓ {number(clears)}" if clears else ngettext("tile", "tiles", rung)
    figures = tag("b", str(rung)), tag("small", below)
    return tag("span", figures, role="img", aria_label=label, data_clears=clears)


def _lesson(position: RungPosition, lens: str) -> Lesson:
    """Its table holds the known line. Any other position is a question for the solver."""
    entries: dict[str, Entry] = {
        key_of(board): (move, None) for board, move in zip(position.boards, position.line)
    }
    origin = _("Take over a real Wide game, and finish it.")
    if position.rung == RUNGS[-1]:
        origin = _("Clear a whole Wide deal.")
    return Lesson(
        board=position.board,
        goal=ClearBoard(),
        caption=paragraph(origin, _("Undo is free.")),
        show=["counters", "dog"],
        success="",
        solution=position.line,
        mistakes={},
        table=Tablebase.of(entries, complete=False),
        can_be_lost=True,
        deal_kinds=0,
        lens=lens,
    )


def _ending(rung: int, clears: int) -> Notice:
    """`clears` is 0 for a clear that does not count."""
    above, offer, action = rung_above(rung), _("Another board"), ANOTHER
    words = _("The hint played for you, so this one doesn’t count. Now try one yourself.")
    if clears and above:
        words = ngettext(
            "You have {count} clear on this rung.", "You have {count} clears on this rung.", clears
        )
        offer, action = ngettext("Next rung: {count} tile", "Next rung: {count} tiles", above), UP
    elif clears:
        words = _("You cleared a whole Wide deal, from the first move to the last tile.")
    return Notice("success", _("Cleared!"), words, offer, action=action)
