"""What is said of a game that is being replayed, watched or reviewed."""

from lasttile.core.messages import N_, _, counted, ngettext, paragraph
from lasttile.core.verdict import LOST, MET, OPEN, THINKING, UNKNOWN, VERDICTS, last_with
from lasttile.same.board.view.board import LOSES
from lasttile.same.lesson.view.hints import plan_notice
from lasttile.same.play.best_line import BIG_GROUP, BestLine
from lasttile.same.play.game import FullGame
from lasttile.same.play.record import HINTED, REPEAT
from lasttile.same.play.review import Review
from lasttile.same.play.view.curve import curve_html
from lasttile.same.play.view.names import deal_name, potion_text
from lasttile.same.play.view.playing import setback_notice
from lasttile.same.play.view.screen import set_row
from lasttile.same.play.watch import ComputersGame
from lasttile.same.rules.site import site_rules
from lasttile.same.words import MANY, kind_name, position_report
from lasttile.ui.view.card import Notice, Scene

_STATUSES = {  # at the deal, and after a move
    OPEN: (N_("The deal: clearable."), N_("After move {move}: clearable.")),
    MET: (N_("The deal: clearable."), N_("After move {move}: cleared.")),
    LOST: (N_("The deal: not clearable."), N_("After move {move}: not clearable.")),
    UNKNOWN: (N_("The deal: undecided."), N_("After move {move}: undecided.")),
}
_REVIEW_ROW = ("why", "hint", "practise")  # the first two that apply are shown


def plain_notice(text: str, title: str = "") -> Notice:
    return Notice("over", title, text)


def move_text(game: FullGame, index: int) -> str:
    if index in game.potions:
        return paragraph(_("Move {move}.", move=index), potion_text(game, index))
    if not index:
        return _("The deal.")
    count, tiles = _taken(game, index)
    return counted("Move {move}: took {count} {tiles}.", count, move=index, tiles=tiles)


def status_text(status: str, index: int) -> str:
    return _(_STATUSES[status][min(index, 1)], move=index)


def review_text(review: Review, index: int) -> str:
    """What is proved of the state at `index`, or else what is estimated."""
    status = review.statuses[index]
    if status != UNKNOWN or not review.estimates:
        return status_text(status, index)
    estimate = _("Estimated chance of a clear: {percent}%.", percent=review.estimates[index])
    return paragraph(status_text(status, index), estimate)


def replay_summary(game: FullGame, marks: str, today: str) -> str:
    left = game.state.board.tiles_left
    ending = ngettext("{count} tile left", "{count} tiles left", left) if left else _("cleared")
    notes = [
        deal_name(game.deal, today),
        _("Score {score}", score=game.score) if site_rules().has_score else "",
        ending if game.state.over else _("unfinished"),
        ngettext("{count} undo", "{count} undos", game.undos),
        ngettext("{count} potion", "{count} potions", len(game.potions)),
    ]
    if HINTED in marks:
        notes.append(_("hinted"))
    if REPEAT in marks:
        notes.append(_("a repeat"))
    return " · ".join([note for note in notes if note])


def watch_notice(computer: ComputersGame, index: int, yours: int) -> Notice:
    """`yours` is the reader's score on the deal."""
    game, hint = computer.game, computer.hint_at(index)
    if hint:
        notice = plan_notice(hint)
        notice.title = _("Plan {number}.", number=computer.plan_number(index))
        return notice
    if index < game.history.index:
        return plain_notice(move_text(game, index))
    if game.state.over:
        return plain_notice(_computers_result(game, yours))
    if computer.best_line:
        return _best_line_notice(computer.best_line)
    return plain_notice(_("Looking for a clear…") if index else _("Studying the deal…"))


def review_scene(review: Review, index: int, thinking: bool, has_hint: bool = False) -> Scene:
    """The review's conclusion and what it knows of the state at `index`, or the hint there."""
    game, statuses, turn = review.game, review.statuses, review.turning_point
    status, (title, text) = statuses[index], _conclusion(game, statuses, thinking)
    if status == UNKNOWN and title:
        text = review_text(review, index)
    elif thinking or index != turn:
        text = paragraph(text, status_text(status, index))
    scene, has_why = Scene(plain_notice(text, title)), index == turn and LOST in statuses[index:]
    if status == LOST:
        setback = review.setback_at(index)
        has_why = setback.has_why
        if index != turn:
            scene.notice = setback_notice(setback)
            scene.notice.title = status_text(LOST, index)
    hint = review.hints.shown(game.states[index]) if has_hint else None
    if hint:
        scene.notice = plan_notice(hint)
        set_row(scene, ["leave", "practise"] if hint.move else ["leave", "hint"], "")
    else:
        if statuses[index : index + 2] == [OPEN, LOST]:
            scene.marks[LOSES] = game.cells_played(index + 1)
        offered = {
            "why": has_why,
            "hint": statuses[turn] == OPEN,
            "practise": not game.states[index].over,
        }
        set_row(scene, ["leave"] + [each for each in _REVIEW_ROW if offered[each]][:2], "")
    scene.main = "why" if has_why and index == turn and not hint else scene.controls[-1]
    verdict = THINKING if thinking and status == UNKNOWN else VERDICTS[status]
    scene.attributes.append(("data-verdict", verdict))
    scene.slots["strip"] = curve_html(statuses, review.estimates)
    return scene


def _best_line_notice(best: BestLine) -> Notice:
    kind, size = best.moves[0][1:]
    title = _("Tidying up.")
    if best.saved_kind:
        title = _("Saving the {tiles}.", tiles=kind_name(best.saved_kind, MANY))
    elif size >= BIG_GROUP:
        title = counted("Taking {count} {tiles} at once.", size, tiles=kind_name(kind, size))
    text = N_("No clear found yet; this way ends on {score}.")
    if best.cleared:
        text = N_("A clear is now certain; this way ends on {score}.")
    return plain_notice(_(text, score=best.score) if site_rules().has_score else "", title)


def _computers_result(game: FullGame, yours: int) -> str:
    if not site_rules().has_score:
        return paragraph(_("The computer has finished."), position_report(game.state))
    if not game.state.board.width:
        message = N_("The computer cleared the board, and scored {score} to your {yours}.")
        return _(message, score=game.score, yours=yours)
    return ngettext(
        "The computer left {count} tile, and scored {score} to your {yours}.",
        "The computer left {count} tiles, and scored {score} to your {yours}.",
        game.state.board.tiles_left,
        score=game.score,
        yours=yours,
    )


def _conclusion(game: FullGame, statuses: list[str], thinking: bool) -> tuple[str, str]:
    last_open = last_with(statuses, OPEN, MET)
    if statuses[-1] == MET:
        ending = (
            N_("A potion saved the clear.") if LOST in statuses else N_("You cleared the board.")
        )
        return _(ending), ""
    if last_open is not None and statuses[last_open + 1] == LOST:
        move = last_open + 1
        count, tiles = _taken(game, move)
        took = counted("You took {count} {tiles}.", count, tiles=tiles)
        what = potion_text(game, move) if move in game.potions else took
        if UNKNOWN in statuses[move:]:
            what = paragraph(what, _("Whether a potion brought it back is undecided."))
        return _("Move {move} lost the clear.", move=move), what
    if last_open is not None and LOST in statuses[last_open:]:
        first, last = last_open + 1, statuses.index(LOST, last_open)
        between = N_("The clear was lost between moves {first} and {last}.")
        return _(between, first=first, last=last), _("Narrowing it down…") if thinking else ""
    if thinking:
        return "", _("Looking for the move that lost the clear…")
    if last_open is not None:
        later = _("Last known to be clearable after move {move}.", move=last_open)
        title = later if last_open else _("Last known to be clearable at the deal.")
        return title, _("What follows is too hard to judge.")
    if statuses[0] == LOST:
        return _("This deal can’t be cleared without a potion."), ""
    too_hard = _("No position is known to be clearable: the early ones are too hard to judge.")
    if LOST in statuses:
        return _("No clear was left after move {move}.", move=statuses.index(LOST)), too_hard
    return "", too_hard


def _taken(game: FullGame, index: int) -> tuple[int, str]:
    group = game.cells_played(index)
    tiles = kind_name(game.states[index - 1].board.kind_at(*group[0]), len(group))
    return len(group), tiles
