"""What the card shows of a game in play: which deal it is, a hint or a warning, and the buttons."""

from __future__ import annotations

from lasttile.core.messages import N_, _, counted, ngettext, paragraph
from lasttile.core.verdict import LOST, OPEN, THINKING, UNKNOWN, VERDICTS
from lasttile.same.analysis.questions import SECONDS
from lasttile.same.board.view.board import HINT
from lasttile.same.lesson.view.hints import plan_notice
from lasttile.same.lesson.view.warning import add_needed, reason_notice
from lasttile.same.play.best_line import BestLine
from lasttile.same.play.coach import Coach, Setback
from lasttile.same.play.game import FullGame, potion_cost, undo_cost
from lasttile.same.play.saved_games import COACH, HINTS, PRACTICE, GameSession
from lasttile.same.play.view.names import deal_name, priced
from lasttile.same.play.view.result import onward
from lasttile.same.play.view.screen import ROW, set_caption, set_row
from lasttile.same.rules.board import Board, Cell
from lasttile.same.words import MANY, kind_name
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.lesson import hint_notice

DOUBT = "doubt"  # a notice's tone


def advice_scene(coach: Coach, thinking: bool, paused: bool = True) -> Scene:
    """A hint for points comes unasked, once the reader has `paused`."""
    scene, statuses, state = Scene(), coach.statuses, coach.state
    status = statuses[-1] if statuses else None
    if status:
        verdict = THINKING if thinking and status == UNKNOWN else VERDICTS[status]
        scene.attributes.append(("data-verdict", verdict))
    if state.over:
        return scene
    hint, best = coach.hint, coach.best_line if paused or coach.is_asked else None
    if best:
        scene.notice = _best_line_notice(best, state.board)
        scene.attributes.append(("data-save", str(best.saved_kind) if best.saved_kind else None))
    if coach.has_setback and not (coach.is_asked and coach.wants_best_line):
        scene.marks = scene.all_marks()
        _add_setback(scene, coach, thinking)
    elif hint:
        scene.notice = plan_notice(hint)
    elif coach.is_asked or (coach.is_for_points and paused):
        set_caption(scene, "", _("Looking for a hint…"))
    elif status == OPEN:
        set_caption(scene, _("The board can still be cleared."))
    elif status == UNKNOWN:
        too_hard = _("Too hard to judge: it may or may not clear.")
        set_caption(scene, "", _("Still thinking…") if thinking else too_hard)
    elif coach.is_for_points:
        set_caption(scene, "", _("A hint comes when you pause."))
    return scene


def add_game(
    scene: Scene, session: GameSession, has_potion: bool, today: str, has_path: bool = False
) -> Scene:
    """Add the buttons, and what the game has to say before or in place of any advice."""
    game = session.game
    if has_potion:
        scene.notice, scene.controls = Notice("over", "", _potion_prompt(game)), []
    elif game.state.over:
        scene.notice = _ending_notice(game, has_path)
    elif not (scene.notice or scene.slots):
        set_caption(scene, deal_name(game.deal, today), _game_notes(session))
        if not session.begun:
            scene.slots["tip"] = _tip(game.state.board.rules.min_group)
    scene.labels["hint"] = _("Play hint") if hinted_move(scene) else _("Hint")
    set_row(scene, scene.controls or ROW, "potion" if has_potion else "hint")
    scene.enabled = dict(undo=game.can_undo, potion=game.potions_left > 0, hint=not game.state.over)
    scene.pressed = {option: option in session.options for option in (HINTS, COACH)}
    scene.pressed["potion"] = has_potion
    return scene


def under_more(coach: Coach, thinking: bool) -> list[str]:
    game, always = coach.session.game, ["games", "scores", "share", "about"]
    if game.state.over:
        return always + ["result", "watch", "repeat"] + (["potion"] if game.potions_left else [])
    offered = always + ROW + (["hints"] if game.state.board.rules.has_score else [])
    if coach.statuses[-1:] == [UNKNOWN] and not thinking and coach.seconds == SECONDS:
        offered.append("think")
    if coach.statuses[-1:] == [LOST]:
        offered.append("review")
    return offered


def hinted_move(scene: Scene) -> Cell | None:
    """The move that a hint has given away, which is left for Hint to play."""
    group = scene.notice.marks.get(HINT) if scene.notice else None
    return group[0] if group else None


def setback_notice(setback: Setback) -> Notice:
    """It offers no button."""
    if setback.loss:
        notice = reason_notice(setback.loss, setback.analysis.goal, setback.needed)
        notice.offer = ""
        return notice
    notice = Notice(DOUBT, _("No clear in sight."), _("That is a doubt, not a proof."))
    if setback.needed:
        add_needed(notice, setback.state.board, setback.needed)
    return notice


def _add_setback(scene: Scene, coach: Coach, thinking: bool) -> None:
    setback, moves, potions = coach.setback(), coach.moves_back, coach.session.game.potions_left
    notice = scene.notice = setback_notice(setback)
    if moves and not thinking:  # or going back might cost more than it need
        back = ngettext("Go back {count} move", "Go back {count} moves", moves)
        notice.offer = priced(back, moves * undo_cost())
        notice.asides = [("why", _("Why?"))] if setback.has_why else []
    elif setback.has_why:
        scene.controls = ["hint", "coach", "potion", "why"]
    if moves and thinking:
        reason = setback.needed.text if setback.needed else notice.text
        notice.text = paragraph(reason, _("Finding the way back…"))
    if setback.loss and potions:
        notice.title = counted("No clear without a potion ({count} left).", potions)


def _best_line_notice(best: BestLine, board: Board) -> Notice:
    cell, kind, size = best.moves[0]
    tiles, saved = kind_name(kind, size), kind_name(best.saved_kind, MANY)
    take = counted("Take the {count} starred {tiles}.", size, tiles=tiles)
    save = N_("Save the {saved} for a big group.")
    if best.saved_kind == kind:
        save = N_("Save the other {saved} for a big group.")
    no_clear = N_("No clear was found, so this is for points.")
    if not board.rules.has_score:
        no_clear, saved = N_("No clear was found."), ""
    text = paragraph(
        "" if best.cleared else _(no_clear),
        take,
        _(save, saved=saved) if best.saved_kind and saved else "",
    )
    return hint_notice(text, {HINT: board.group_at(*cell)})


def _tip(least: int) -> str:
    if least > 2:
        return _("Tap {least} or more matching tiles that touch, until none are left.", least=least)
    return _("Tap matching tiles that touch, until none are left.")


def _potion_prompt(game: FullGame) -> str:
    choose = N_("Choose a tile to turn into a random kind. It costs {cost}, with no undo.")
    if not potion_cost():
        choose = N_("Choose a tile to turn into a random kind. There is no undo.")
    left = ngettext("You have {count} potion.", "You have {count} potions.", game.potions_left)
    return paragraph(_(choose, cost=potion_cost()), left)


def _ending_notice(game: FullGame, has_path: bool) -> Notice:
    action, label = onward(game, has_path)
    if not game.state.board.width:
        return Notice("success", _("Cleared!"), "", label, action=action)
    notice = Notice("over", _("Game over."), _("No moves are left."), label, action=action)
    notice.asides.append(("review", _("Review")))
    return notice


def _game_notes(session: GameSession) -> str:
    if PRACTICE in session.options:
        return "· " + _("practice, so the score is not kept")
    notes = [_("a repeat")] if session.repeat else []
    if session.hinted:
        notes.append(_("hinted"))
    return " · ".join([""] + notes).strip()
