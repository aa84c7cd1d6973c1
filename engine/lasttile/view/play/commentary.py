"""What is said of a game that is being watched or reviewed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET, OPEN
from lasttile.game.play.outlook import last_open
from lasttile.game.play.record import HINTED, REPEAT
from lasttile.game.verdict import UNKNOWN
from lasttile.same.kinds import kind_name
from lasttile.view.play.remarks import (
    WORTH_SAVING,
    costs_words,
    deal_words,
    points,
    saved_kind,
    turn_words,
)
from lasttile.view.words import counted

if TYPE_CHECKING:
    from lasttile.game.play.game import FullGame, Turn
    from lasttile.game.play.plan import Plan

STANDINGS = {OPEN: "clearable", MET: "cleared", LOST: "not clearable", UNKNOWN: "undecided"}


def place_words(turns: list[Turn], index: int) -> str:
    if not index:
        return "The deal"
    return f"Move {index}: {turn_words(turns[index - 1], turns[index])}"


def replay_words(game: FullGame, marks: str, today: str) -> str:
    left = game.now.step.board.tiles_left
    ending = f"{counted(left, 'tile')} left" if left else "cleared"
    notes = [ending if game.now.over else "unfinished", costs_words(game.undos, game.now.potions)]
    notes += ["hinted"] * (HINTED in marks) + ["a repeat"] * (REPEAT in marks)
    return f"{deal_words(game.deal, today)}, score {points(game.score)}: {', '.join(notes)}."


def plan_words(plan: Plan) -> str:
    _, kind, size = plan.moves[0]
    saved = saved_kind(plan)
    if saved:
        doing = f"Saving the {kind_name(saved)}s"
    elif size >= WORTH_SAVING:
        doing = f"Taking {size} {kind_name(kind)}s at once"
    else:
        doing = "Tidying up"
    outlook = "A clear is now certain" if plan.cleared else "No clear found yet"
    return f"<b>{doing}.</b> {outlook}; this line ends on {points(plan.score)}."


def ending_words(computer: FullGame, players_score: int) -> str:
    left = computer.now.step.board.tiles_left
    did = f"left {counted(left, 'tile')}" if left else "cleared the board"
    return (
        f"The computer {did}, and scored {points(computer.score)} to your {points(players_score)}."
    )


def review_words(turns: list[Turn], standings: list[str], thinking: bool) -> str:
    alive = last_open(standings)
    if standings[-1] == MET:
        rescued = LOST in standings
        return "<b>A potion saved the clear.</b>" if rescued else "<b>You cleared the board.</b>"
    if alive is not None and standings[alive + 1] == LOST:
        what = turn_words(turns[alive], turns[alive + 1])
        doubt = " Whether a potion brought it back is undecided." * (UNKNOWN in standings[alive:])
        you = "you " * what.startswith("took")
        return f"<b>Move {alive + 1} lost the clear:</b> {you}{what}.{doubt}"
    if thinking:
        return "Looking for the move that lost the clear…"
    if alive is not None:
        when = f"after move {alive}" if alive else "at the deal"
        return f"<b>Last known to be clearable {when}.</b> What follows is too hard to judge."
    if standings[0] == LOST:
        return "<b>No line clears this deal</b> without a potion."
    return "No position is known to be clearable: the early ones are too hard to judge."


def strip_html(standings: list[str]) -> str:
    return "".join([f'<i data-standing="{standing}"></i>' for standing in standings])
