"""Claims, prompts, and the chapter's figures."""

import re

import pytest

from lasttile.authoring.errors import FalseClaimError, MalformedLessonError
from lasttile.authoring.languages import Language, translated, using_language
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.build import budgets
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view import line
from lasttile.swap.lesson.view.lesson import lesson_scene

HEAD = "format: 1\ngame: swap\nboard: ..../FF../..@F\nsteps: 6\ngoal: clear\ncaption: Go.\n"


def shipped(more):
    return SwapLesson.from_json(lesson_from_text(HEAD + more).to_json())


def test_true_claims_and_quotes_pass():
    claims = (
        "[{par: 4, nearest_match: 4}, {moves: RULD, score: 30, steps_left: 2, line: 3, par: 0}]"
    )
    assert shipped(f"success: That is 30 points.\nclaims: {claims}").par == 4


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("claims: [{par: 3}]", "par at the start is 4, not 3"),
        ("claims: [{moves: R, nearest_match: 1}]", "nearest_match after these moves is 3, not 1"),
        ("claims: [{moves: RULD, score: 40}]", "is 30, not 40"),
        ("claims: [{moves: R, steps_left: 6}]", "is 5, not 6"),
        ("claims: [{moves: LLL, score: 0}]", "a wall is in the way"),
        ("claims: [{moves: LLU, par: 9}]", "there is no par"),
        ("success: That is 40 points.\nclaims: [{par: 4}]", "quotes '40 points'"),
        ("success: That is 40 points.", "quotes '40 points'"),
        ("prompts: [{say: Gain +40., expect: R}]", "quotes '+40'"),
        ("prompts: [{say: Go., wrong: {R: No.}}]", "keeps the goal"),
        ("prompts: [{say: Go., expect: D}]", "a wall is in the way"),
        ("prompts: [{say: Go., expect: L}, {say: On., expect: U}]", "after L, the expected move U"),
        (
            "prompts: [{say: Go., expect: R, wrong: {R: No.}}]",
            "move R is one that is expected",
        ),
        ("prompts: [{say: Go., expect: R, wrong: {L: No., U L: No.}}]", "has a reply already"),
        ("prompts: [{say: Go., expect: R, mark: '0,0'}]", "the mark at 0,0 is on no item"),
        ("prompts: [{say: Go., expect: R, mark: '7,0'}]", "the mark at 7,0 is on no item"),
        ("prompts: [{say: Go., expect: R, arrow: R R}]", "a wall is in the way"),
        ("solution: URDLUR\nprompts: [{say: Go., expect: R}]", "solution"),
    ],
)
def test_a_false_claim_or_prompt_is_refused_at_its_line(more, words):
    with pytest.raises(FalseClaimError, match=re.escape(words)) as caught:
        shipped(more)
    assert caught.value.line == 7


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("claims: [{moves: R}]", "a claim needs one of"),
        ("claims: [{scor: 3}]", "did you mean 'score'"),
        ("prompts: [{expect: R}]", "needs the key 'say'"),
        ("prompts: []", "prompts is empty"),
        ("prompts: [{say: Go., mark: 0,1}]", "put quotes round cells"),
        ("prompts: [{say: Go., expect: R, mark: frog}]", "write column,row"),
    ],
)
def test_a_malformed_claim_or_prompt(more, words):
    with pytest.raises(MalformedLessonError, match=re.escape(words)):
        shipped(more)


def test_prompts_reply_to_a_wrong_step_and_notice_when_they_are_left():
    prompts = "[{say: Pull., expect: R, mark: '3,0'}, {say: Up., expect: U, wrong: {L: Not back.}}]"
    attempt = SwapAttempt(shipped(f"prompts: {prompts}"))
    assert lesson_scene(attempt).marks == {"target": [(3, 0)]}
    assert (attempt.play("R"), attempt.play("L"), attempt.state.line) == (True, False, "R")
    assert lesson_scene(attempt).notice.text == "Not back.\nUp."
    assert attempt.play("U")
    assert lesson_scene(attempt).slots["caption"] == "Now finish on your own."
    attempt.go_to(0)
    assert attempt.play("L")
    assert lesson_scene(attempt).notice.title == "You have left the steps."


def test_a_reply_is_translated():
    prompts = "prompts: [{say: Go., expect: R, wrong: {L: No.}, wrong.es: {L: Así no.}}]"
    lesson = lesson_from_text(HEAD + prompts)
    with using_language(Language("es")):
        assert translated(lesson).steps[0]["wrong"] == [("L", "Así no.")]


def test_a_prompt_with_no_expect_accepts_each_step_that_keeps_the_goal():
    lesson = shipped("prompts: [{say: One.}, {say: Two.}, {say: Three.}]")
    for steps, status in (("RU", "open"), ("LU", "lost")):
        attempt = SwapAttempt(lesson)
        assert all(map(attempt.play, steps))
        assert (attempt.status, bool(attempt.prompter.step)) == (status, status == "open")


def test_show_me_keeps_to_the_prompts_though_there_is_a_shorter_way():
    lesson = shipped("prompts: [{say: Left., expect: L}]")
    assert (lesson.par, lesson.solution) == (4, "LRRULD")


def test_the_budgets_figures_are_the_engines_and_bear_out_the_chapter():
    figures = dict(enumerate(budgets.measured(), 1))
    assert budgets.measure(5) == figures[5]
    assert min(budget for budget, each in figures.items() if each["early"] < 50) == 6
    assert round(figures[6]["matches"] / (figures[7]["matches"] - figures[6]["matches"])) == 5
    assert figures[7]["walks"] > 2 * figures[6]["walks"] > 2000


def test_the_masks_are_as_the_chapter_gives_them():
    assert str(line.sum_html("AAW", 0)) == "001 &amp; 001 &amp; 111 = <b>001</b>"
    assert str(line.sum_html("XAWB", 1)) == "001 &amp; 111 &amp; 010 = <b>000</b>"
