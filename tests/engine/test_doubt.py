"""What the coach and a review say of a game that is only partly decided."""

import pytest

from lasttile.core.store import Store
from lasttile.core.verdict import Finding
from lasttile.same.play.best_line import EstimateQuestion
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.review import Review
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view.commentary import review_scene
from lasttile.same.play.view.curve import curve_html, curve_text
from lasttile.same.play.view.playing import advice_scene, under_more
from lasttile.same.search.budget import advance
from lasttile.same.search.promise import promise
from lasttile.same.worker import Worker
from tests.engine.test_current_game import Tab
from tests.support.medium import Medium


@pytest.fixture
def current():
    """25 moves into a Wide deal, with the coach on and nothing known."""
    current = CurrentGame(SavedGames(Store(Medium()), lambda limit: 0), Tab(), {})
    current.begin(Deal("wide", 2))
    current.flip("coach")
    for _ in range(25):
        current.move(current.game.state.board.groups()[0][0])
    return current


def careless_line(board):
    """It stands in for a line that clears."""
    line = []
    while groups := board.groups():
        line.append(groups[-1][0])
        board = board.take(*line[-1])
    return line


def know(current, index, status):
    state = current.game.states[index]
    line = careless_line(state.board) if status == "clearable" else []
    current.coach.analysis.record(state, None, Finding(status, line, 6))


def test_the_coach_offers_no_undo_that_a_search_could_still_show_to_be_needless(current):
    know(current, 23, "clearable")
    scene = advice_scene(current.coach, thinking=True, paused=True)
    assert (scene.notice, scene.attributes) == (None, [("data-verdict", "thinking")])
    know(current, 25, "unknown")
    assert current.coach.doubts
    assert (current.coach.next_question(), current.coach.spare_questions(None)) == (None, [])
    current.coach.think_longer()
    assert not current.coach.doubts


def test_a_doubt_offers_the_last_sure_position(current):
    know(current, 23, "clearable")
    know(current, 25, "unknown")
    scene = advice_scene(current.coach, thinking=False, paused=True)
    attributes = dict(scene.all_attributes())
    assert (attributes["data-tone"], attributes["data-verdict"]) == ("doubt", "unknown")
    assert [button[0] for button in scene.row()] == ["back", "why"]
    assert scene.notice.offer == "Go back 2 moves (−20)"
    assert "think" in under_more(current.coach, thinking=False)
    assert list(scene.all_marks()) == ["needed"]


def test_a_doubt_needs_a_clear_that_was_in_sight_and_ends_with_a_proof(current):
    know(current, 25, "unknown")
    assert not current.coach.doubts
    know(current, 23, "clearable")
    assert current.coach.doubts
    know(current, 25, "impossible")
    scene = advice_scene(current.coach, thinking=False, paused=True)
    assert dict(scene.all_attributes())["data-tone"] == "warning"


def test_only_the_coach_looks_ahead_and_its_answer_belongs_to_the_move(current):
    coach, state = current.coach, current.game.state
    know(current, 25, "clearable")
    question = coach.spare_questions(None)[0]
    coach.record(question, Finding("impossible"))
    assert coach.statuses[-1] == "open"
    current.move(question.move)
    assert (coach.statuses[-2:], question.state) == (["open", "lost"], state)
    current.undo(1)
    current.flip("coach")
    assert coach.spare_questions(None) == []


def test_a_review_gives_the_range_that_it_knows_and_a_move_that_worked(current):
    know(current, 17, "clearable")
    know(current, 21, "impossible")
    review = Review(current.game, current.coach.analysis)
    scene = review_scene(review, review.turning_point, thinking=False)
    assert scene.notice.title == "The clear was lost between moves 18 and 21."
    later = review_scene(review, 22, thinking=False)
    assert scene.controls == later.controls == ["leave", "why", "hint"]
    assert later.all_marks()["needed"]


def test_estimates_come_first_and_never_become_a_verdict(current):
    review = Review(current.game, current.coach.analysis)
    know(current, 17, "clearable")
    know(current, 21, "impossible")
    question = review.question_to_ask(0)
    answer = advance(Worker().job_for(question.to_json()), lambda: True)
    review.record(question, question.read_answer(answer))
    assert review.estimates == [round(100 * promise(at.board)) for at in current.game.states]
    scene = review_scene(review, 19, thinking=False)
    assert scene.attributes == [("data-verdict", "unknown")]
    assert f"undecided. Estimated chance of a clear: {review.estimates[19]}%." in scene.notice.text
    assert review.question_to_ask(0).state is current.game.states[19]


def test_a_review_with_nothing_to_prove_starts_no_download_for_its_curve(current):
    know(current, 25, "clearable")
    review = Review(current.game, current.coach.analysis)
    assert review.question_to_ask(0) is None
    assert [type(question) for question in review.spare_questions(None)] == [EstimateQuestion]


def test_the_curve_in_words_and_its_bands_under_the_slider():
    statuses, estimates = ["open", "open", "unknown", "lost", "lost"], [90, 80, 30, 10, 0]
    assert curve_text(statuses, estimates) == (
        "Proved clearable, moves 0 to 1. Undecided at move 2. Proved lost, moves 3 to 4."
        " The estimated chance of a clear fell most at move 2: 80% to 30%."
    )
    markup = str(curve_html(statuses, estimates))
    assert [part[0] for part in markup.split("flex-grow:")[1:]] == ["3", "2", "3"]
    assert '<polyline points="0,10 1,20 2,70 3,90 4,100">' in markup
    assert "<svg" not in str(curve_html(statuses, []))


def test_a_review_shows_why_by_playing_the_losing_move_again(current):
    shown = 0
    for seed in range(6):
        current.begin(Deal("small3", seed))
        while groups := current.game.state.board.groups():
            current.move(groups[0][0])
        review = Review(current.game, current.coach.analysis)
        if "lost" in review.statuses:
            index = review.statuses.index("lost")
            [frame] = review.setback_at(index).frames()  # a plain loss: the move again
            marked = frame.marked.blamed
            assert frame.states == current.game.states[:index]
            assert frame.move in current.game.cells_played(index)
            assert len(marked) == len(review.setback_at(index).cells) > 0
            shown += 1
    assert shown
