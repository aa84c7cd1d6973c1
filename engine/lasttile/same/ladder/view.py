"""The card of a position to finish, and the choice of rung under it."""

import json

from lasttile.core.messages import _, counted, ngettext, paragraph
from lasttile.core.verdict import MET
from lasttile.same.analysis.tablebase import Entry, Tablebase
from lasttile.same.ladder.climb import Climb, from_stock
from lasttile.same.ladder.rungs import RUNGS, WIDE, RungPosition
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import (
    add_lesson_buttons,
    add_status,
    lesson_card,
    lesson_scene,
    status_html,
)
from lasttile.same.rules.board import key_of
from lasttile.same.rules.goals import ClearBoard
from lasttile.ui.markup import Content, Markup, join, tag, widget_html
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.dialog import other_games_html

ONWARD, ANOTHER = "onward", "deal"  # the actions that leave a position


def ladder_html(stocks: dict[str, list[tuple[int, str]]]) -> Markup:
    """`stocks` are by shape. The widget keeps its board in the element before it."""
    choice = tag("select", rungs_html([]), data_slot="rungs", aria_label=_("Start from"))
    ladder = widget_html(
        "div.lt-ladder",
        "ladder",
        tag("label", _("Start from"), choice),
        tag("p.lt-fault", data_slot="fault", role="alert"),
        tag("div.lt-notice"),
        data_stock=json.dumps(stocks),
    )
    return join(tag("div", position_html(from_stock(stocks[WIDE], RUNGS[0], 0))), ladder)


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


def rungs_html(cleared: list[int]) -> Content:
    return [
        tag("option", _size(rung), " ✓" if rung in cleared else "", value=rung) for rung in RUNGS
    ]


def position_html(position: RungPosition, lens: str = "") -> Markup:
    attempt = SameAttempt(_lesson(position, lens))
    card = lesson_card("board", "ladder", attempt, lesson_scene(attempt), _title(position))
    add_status(card, status_html(attempt))
    another = ANOTHER, card.button(ANOTHER, _("New board"))
    add_lesson_buttons(card, attempt.lesson, [another], has_lens=True)
    card.attributes.append(("data-lazy", ""))  # the one that the build draws is never played
    card.after = tag("div.lt-others", data_slot="others")
    card.hold_room_for([_ending(position.rung, 1), _ending(position.rung, 0)])
    return card.html()


def add_ending(scene: Scene, climb: Climb, attempt: SameAttempt) -> None:
    if attempt.status == MET:
        scene.notice = _ending(climb.rung, climb.progress.clears(climb.rung) * climb.is_counted)


def _title(position: RungPosition) -> str:
    return counted("Clear all {count}", position.board.tiles_left)


def _size(rung: int) -> str:
    if rung == RUNGS[-1]:
        return _("A whole board")
    return ngettext("{count} tile", "{count} tiles", rung)


def _lesson(position: RungPosition, lens: str) -> Lesson:
    """Its table holds the known line. Any other position is a question for the solver."""
    entries: dict[str, Entry] = {
        key_of(board): (move, None) for board, move in zip(position.boards, position.line)
    }
    origin = _("This is a real game. Finish it, one lone tile at a time.")
    if position.rung == RUNGS[-1]:
        origin = _("Clear a whole board, one lone tile at a time.")
    lesson = Lesson(
        position.board, ClearBoard(), ["counters", "dog"], paragraph(origin, _("Undo is free."))
    )
    lesson.solution = position.line
    lesson.table = Tablebase.of(entries, complete=False)
    lesson.can_be_lost = True
    lesson.lens = lens
    return lesson


def _ending(rung: int, clears: int) -> Notice:
    """`clears` is 0 for a clear that does not count."""
    words = _("The hint played for you, so this one doesn’t count. Now try one yourself.")
    if clears == 1 and rung == RUNGS[-1]:
        words = _("You cleared a whole board, from the first move to the last tile.")
    elif clears:
        words = ngettext(
            "You have finished {count} real game of this size.",
            "You have finished {count} real games of this size.",
            clears,
        )
    return Notice(
        "success", _("Cleared!"), words, _("Continue"), action=ONWARD if clears else ANOTHER
    )
