"""The longest warning that a lesson can give, and a hint, for its card to hold room for."""

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules import causes, proofs
from lasttile.same.rules.board import Board, board_from_key
from lasttile.same.rules.proofs import Reason
from lasttile.same.words import MANY, cause_text, kind_name, reason_text
from lasttile.ui.view.card import Notice
from lasttile.ui.view.lesson import hint_notice, warning_notice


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
    group = ngettext("the {count} {tiles}", "the {count} {tiles}", 10, tiles=tiles)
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
