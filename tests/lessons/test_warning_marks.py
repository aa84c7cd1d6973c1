"""What a lesson's warning marks and says, where no browser is needed to see it."""

from lasttile import solve
from lasttile.core.verdict import IMPOSSIBLE, Finding
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.warning import loss_notice
from lasttile.site.lessons import load_lesson
from tests.support.site import ROOT


def test_with_no_proof_to_show_it_marks_what_the_known_line_needed():
    lesson, offers = load_lesson(ROOT / "lessons/strategy/whole-game.yml"), []
    attempt = SameAttempt(lesson)
    for move in lesson.solution:
        board = attempt.state.board
        for group in board.groups() if board.tiles_left <= 45 else []:
            if solve(board.take(*group[0])).status == IMPOSSIBLE:
                attempt.analysis.record(attempt.state, group[0], Finding(IMPOSSIBLE))
                attempt.take(group)
                notice = loss_notice(attempt)
                assert any(notice.marks.values())
                if needed := notice.marks.get("needed"):
                    assert len({attempt.state.board.kind_at(*cell) for cell in needed}) == 1
                    assert notice.unseen
                    offers += [action for action, _ in notice.asides]
                attempt.go_to(attempt.history.index - 1)
        attempt.take(board.group_at(*move))
    assert set(offers) == {"hint"}  # there is nothing for Why? to play


def test_the_authors_words_on_a_move_stand_in_for_ours():
    lesson = load_lesson(ROOT / "lessons/how-to-play/walled-in.yml")
    attempt = SameAttempt(lesson)
    attempt.take(lesson.board.group_at(1, 0))
    message, told = attempt.foreseen_mistake(), loss_notice(attempt).text
    lesson.mistakes = {}
    ours = loss_notice(attempt).text
    assert told.endswith(message)
    assert ours not in told
