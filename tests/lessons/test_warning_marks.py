"""What a lesson's warning marks and says, where no browser is needed to see it."""

from lasttile.core.verdict import IMPOSSIBLE, Finding
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.warning import loss_notice
from lasttile.site.lessons import load_lesson
from tests.support.course import puzzle
from tests.support.site import ROOT


def test_with_no_proof_to_show_it_marks_what_the_known_line_needed():
    offers = []
    for number in range(1, 11):
        lesson = puzzle(f"large-{number:02}")
        for trap in map(tuple, lesson.puzzle["traps"]):
            attempt = SameAttempt(lesson)
            attempt.analysis.record(attempt.state, trap, Finding(IMPOSSIBLE))
            attempt.take(lesson.board.group_at(*trap))
            notice = loss_notice(attempt)
            if needed := notice.marks.get("needed"):
                assert len({attempt.state.board.kind_at(*cell) for cell in needed}) == 1
                assert notice.unseen
                offers += [action for action, _ in notice.asides]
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
