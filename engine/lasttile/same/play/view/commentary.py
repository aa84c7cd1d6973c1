"""What is said of a game that is being replayed, watched or reviewed."""

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.core.verdict import LOST, MET, OPEN, THINKING, UNKNOWN, VERDICTS, last_with
from lasttile.same.board.view.board import HINT, LOSES, reason_marks
from lasttile.same.lesson.why import Frame, challenge
from lasttile.same.play.coach import Review
from lasttile.same.play.game import FullGame
from lasttile.same.play.plan import BIG_GROUP, Plan
from lasttile.same.play.record import HINTED, REPEAT
from lasttile.same.play.view.curve import curve_html
from lasttile.same.play.view.remarks import deal_name, potion_text, think_longer_html
from lasttile.same.play.view.screen import PlayScene
from lasttile.same.rules.proofs import Reason
from lasttile.same.words import MANY, cause_text, kind_name, marks_report, reason_text
from lasttile.ui.markup import button_html

_STATUSES = {  # at the deal, and after a move
    OPEN: (N_("The deal: clearable."), N_("After move {move}: clearable.")),
    MET: (N_("The deal: clearable."), N_("After move {move}: cleared.")),
    LOST: (N_("The deal: not clearable."), N_("After move {move}: not clearable.")),
    UNKNOWN: (N_("The deal: undecided."), N_("After move {move}: undecided.")),
}


def move_text(game: FullGame, index: int) -> str:
    if index in game.potions:
        return paragraph(_("Move {move}.", move=index), potion_text(game, index))
    if not index:
        return _("The deal.")
    count, tiles = _taken(game, index)
    return ngettext(
        "Move {move}: took {count} {tiles}.",
        "Move {move}: took {count} {tiles}.",
        count,
        move=index,
        tiles=tiles,
    )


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
        _("Score {score}", score=game.score),
        ending if game.state.over else _("unfinished"),
        ngettext("{count} undo", "{count} undos", game.undos),
        ngettext("{count} potion", "{count} potions", len(game.potions)),
    ]
    return " · ".join(
        notes + [_("hinted")] * (HINTED in marks) + [_("a repeat")] * (REPEAT in marks)
    )


def plan_scene(plan: Plan) -> PlayScene:
    kind, size = plan.moves[0][1:]
    title = _("Tidying up.")
    if plan.saved_kind:
        title = _("Saving the {tiles}.", tiles=kind_name(plan.saved_kind, MANY))
    elif size >= BIG_GROUP:
        title = ngettext(
            "Taking {count} {tiles} at once.",
            "Taking {count} {tiles} at once.",
            size,
            tiles=kind_name(kind, size),
        )
    text = N_("No clear found yet; this line ends on {score}.")
    if plan.cleared:
        text = N_("A clear is now certain; this line ends on {score}.")
    return PlayScene(title, _(text, score=plan.score))


def computers_result(game: FullGame, yours: int) -> str:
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


def review_scene(review: Review, index: int, thinking: bool) -> PlayScene:
    """The review's conclusion, and what it knows of the state at `index`."""
    game, statuses = review.game, review.statuses
    scene, status = PlayScene(*_conclusion(game, statuses, thinking)), statuses[index]
    if status == UNKNOWN and scene.title:
        scene.text = review_text(review, index)
    elif thinking or index != review.turning_point:
        scene.text = paragraph(scene.text, status_text(status, index))
    scene.offer = think_longer_html(review.seconds, thinking) if UNKNOWN in statuses else ""
    scene.verdict = THINKING if thinking and status == UNKNOWN else VERDICTS[status]
    if statuses[index : index + 2] == [OPEN, LOST]:
        _add_choice(scene, review, index)
    elif statuses[index : index + 2] == [OPEN, UNKNOWN] and not thinking:
        _add_good_move(scene, review, index)
    elif status == LOST and index != review.turning_point:
        _add_reason(scene, review, index)
    scene.slots["strip"] = curve_html(statuses, review.estimates)
    scene.enabled["practise"] = not game.states[index].over
    return scene


def frame_scene(frame: Frame) -> PlayScene:
    scene = PlayScene(frame.title, frame.text, button_html("stop", _("Stop")))
    scene.marks.update(reason_marks(frame.marked))
    return scene


def add_challenge(scene: PlayScene, reason: Reason) -> None:
    """In place of frames, the reader may try the lines for themselves."""
    scene.title = challenge(reason)
    scene.offer = button_html("practise", _("Play from here"))


def _add_choice(scene: PlayScene, review: Review, index: int) -> None:
    """The move that lost the clear, and one that would have kept it."""
    scene.marks[LOSES] = review.game.cells_played(index + 1)
    _add_good_move(scene, review, index)
    if index == review.turning_point:
        scene.offer = scene.offer or button_html("why", _("Show me why"))


def _add_good_move(scene: PlayScene, review: Review, index: int) -> None:
    state = review.game.states[index]
    move = review.analysis.good_move(state)
    if move:
        scene.marks[HINT] = state.board.group_at(*move)
        scene.text = paragraph(scene.text, _("The starred group would have worked."))


def _add_reason(scene: PlayScene, review: Review, index: int) -> None:
    loss, turn = review.loss_at(index), review.turning_point
    scene.title = status_text(LOST, index)
    scene.text = paragraph(reason_text(loss.reason, review.analysis.goal), cause_text(loss.cause))
    scene.marks.update(reason_marks(loss.reason))
    scene.unseen = marks_report(loss.state.board, loss.reason)
    if review.statuses[turn] == OPEN:
        scene.offer = button_html("worked", _("What would have worked?"))


def _conclusion(game: FullGame, statuses: list[str], thinking: bool) -> tuple[str, str]:
    last_open = last_with(statuses, OPEN, MET)
    if statuses[-1] == MET:
        return _("A potion saved the clear.") if LOST in statuses else _(
            "You cleared the board."
        ), ""
    if last_open is not None and statuses[last_open + 1] == LOST:
        move = last_open + 1
        count, tiles = _taken(game, move)
        took = ngettext(
            "You took {count} {tiles}.", "You took {count} {tiles}.", count, tiles=tiles
        )
        what = potion_text(game, move) if move in game.potions else took
        doubt = _("Whether a potion brought it back is undecided.") * (UNKNOWN in statuses[move:])
        return _("Move {move} lost the clear.", move=move), paragraph(what, doubt)
    if last_open is not None and LOST in statuses[last_open:]:
        first, last = last_open + 1, statuses.index(LOST, last_open)
        between = N_("The clear was lost between moves {first} and {last}.")
        return _(between, first=first, last=last), _("Narrowing it down…") * thinking
    if thinking:
        return "", _("Looking for the move that lost the clear…")
    if last_open is not None:
        later = _("Last known to be clearable after move {move}.", move=last_open)
        title = later if last_open else _("Last known to be clearable at the deal.")
        return title, _("What follows is too hard to judge.")
    if statuses[0] == LOST:
        return _("No line clears this deal without a potion."), ""
    too_hard = _("No position is known to be clearable: the early ones are too hard to judge.")
    if LOST in statuses:
        return _("No clear was left after move {move}.", move=statuses.index(LOST)), too_hard
    return "", too_hard


def _taken(game: FullGame, index: int) -> tuple[int, str]:
    group = game.cells_played(index)
    tiles = kind_name(game.states[index - 1].board.kind_at(*group[0]), len(group))
    return len(group), tiles
