"""What a guided lesson does round a wrong move."""

from lasttile.site.lessons import lesson_from_text
from tests.lessons.test_steps import LESSON, attempt_at, reply_to, scene_of


def test_a_reply_and_the_prompt_each_have_a_line():
    attempt = attempt_at(lesson_from_text(LESSON))
    scene = scene_of(attempt, reply=reply_to(attempt, (0, 0)))
    assert scene.notice.text.splitlines() == ["It needed those.", "Take the oranges."]


def test_a_tap_on_the_board_that_a_wrong_move_left_counts_only_if_its_tile_is_right():
    attempt = attempt_at(lesson_from_text(LESSON))
    wrong = attempt.state.board.group_at(0, 0)
    cells = [(column, row) for column in range(3) for row in range(3)]
    meant = {cell: move for cell in cells if (move := attempt.move_meant(wrong, cell))}
    assert meant == {(0, 0): (0, 1), (1, 0): (1, 1)}  # the oranges, which have dropped a row
