"""The warning on a lesson board, and the longest warning and hint that its card holds room for."""

from lasttile.core.messages import _, counted, paragraph, with_score
from lasttile.same.analysis.hints import Needed
from lasttile.same.analysis.loss import Loss
from lasttile.same.board.view.board import NEEDED, reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules import causes, proofs
from lasttile.same.rules.board import Board, board_from_key
from lasttile.same.rules.goals import Goal
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.words import MANY, cause_text, kind_name, marks_report, reason_text
from lasttile.ui.view.card import Notice
from lasttile.ui.view.lesson import hint_notice, warning_notice


def loss_notice(attempt: SameAttempt) -> Notice:
    loss, state = attempt.loss(), attempt.state
    needed = None if loss.reason.cells else attempt.hints().needed(state)
    mistake = with_score(attempt.foreseen_mistake(), state.score)
    notice = reason_notice(loss, attempt.lesson.goal, needed, mistake)
    notice.asides.append(("why", _("Why?")) if loss.reason.cells else ("hint", _("Hint")))
    return notice


def reason_notice(loss: Loss, goal: Goal, needed: Needed | None, mistake: str = "") -> Notice:
    """`needed` is for a loss whose proof points at no tiles. `mistake` is an author's own words."""
    notice = warning_notice(goal.is_clear, reason_text(loss.reason, goal))
    if needed:
        add_needed(notice, loss.state.board, needed)
        notice.text = paragraph(notice.text, mistake)
    else:
        notice.text = paragraph(notice.text, mistake or cause_text(loss.cause))
        notice.marks = reason_marks(loss.reason)
        notice.unseen = marks_report(loss.state.board, loss.reason)
    return notice


def add_needed(notice: Notice, board: Board, needed: Needed) -> None:
    notice.text, notice.marks = paragraph(notice.text, needed.text), {NEEDED: needed.cells}
    notice.unseen = marks_report(board, Reason(SEARCHED, blamed=needed.cells))


def longest_warning(lesson: Lesson) -> Notice:
    goal, table, rules = lesson.goal, lesson.table, lesson.board.rules
    kind = _longest_named(lesson.board)
    cause = cause_text(causes.Cause(causes.SPLIT, kind, 10))
    took = cause_text(causes.Cause(causes.TOOK_PARTNERS, kind, 10))
    too_few = board_from_key(str(kind) * (rules.min_group - 1), rules)
    plain = reason_text(proofs.no_partner(too_few, kind), goal)
    texts = [paragraph(plain, took), paragraph(reason_text(Reason(proofs.SEARCHED), goal), cause)]
    texts += [
        paragraph(plain, message)
        for key, message in lesson.mistakes.items()
        if goal.cheap_proof(board_from_key(key, rules))
    ]
    if table and table.complete:
        entries = [entry.split("=") for entry in table.reasons.split()]
    else:  # the solver may give any reason
        widest = Reason(proofs.NEVER_TAKEN, kind, best_score=None if goal.is_clear else 8888)
        entries = [[key, widest.to_text()] for key in [""] + list(lesson.mistakes)]
    for key, text in entries:
        mistake = lesson.mistakes.get(key.split(":")[0], "")
        texts.append(paragraph(reason_text(Reason.from_text(text), goal), mistake or cause))
    return warning_notice(goal.is_clear, max(sorted(texts), key=len))


def usual_hint(board: Board) -> Notice:
    """A plan with one group to take first. Working out the real ones would slow every build."""
    kind = _longest_named(board)
    tiles = kind_name(kind, MANY)
    group = counted("the {count} {tiles}", 10, tiles=tiles)
    moves = _("{group} between it and its partner", group=group)
    return hint_notice(
        paragraph(
            _("That {tile} is alone.", tile=kind_name(kind)),
            _("Take {moves}, and its partner falls beside it.", moves=moves),
            _("Then take the {tiles}.", tiles=tiles),
        )
    )


def _longest_named(board: Board) -> int:
    return max(sorted(board.counts()), key=lambda kind: len(kind_name(kind)))
