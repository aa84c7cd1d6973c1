"""Hints, the coach, the review and "Watch it play", on one warm solver."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from lasttile import solve
from tests.support.days import visit_on
from tests.support.player import PlayPage, dealt
from tests.support.reader import BoardOnPage

PATIENT = {"timeout": 120_000}
# Taking the first group every time keeps this deal clearable until move 41.
SHAPE, SEED, LOSING_MOVE = "upright", 3, 41


def careless_line():
    boards, moves = [dealt(SHAPE, SEED)], []
    while groups := boards[-1].groups():
        moves.append(groups[0][0])
        boards.append(boards[-1].take(*moves[-1]))
    return boards, moves


BOARDS, MOVES = careless_line()


@pytest.fixture(scope="module")
def warm(reading):
    with reading() as reader:
        yield PlayPage(reader)


@pytest.fixture
def game(warm):
    if warm["mode"] != "playing":
        warm.tool("Close").click()
    warm.page.evaluate("localStorage.clear()")
    warm.new_game()
    warm.panel.get_by_role("button", name="Upright").click()
    warm.panel.get_by_label("Or a deal by its number").fill(str(SEED))
    warm.press("Deal it")
    return warm


def judged(game, verdict):
    expect(game.root).to_have_attribute("data-verdict", verdict, **PATIENT)


def test_the_deal_is_lost_where_these_tests_say():
    around = BOARDS[LOSING_MOVE - 1 : LOSING_MOVE + 1]
    assert [solve(board).status for board in around] == ["clearable", "impossible"]


def test_the_coach_warns_counts_potions_and_counts_as_a_hint(game):
    game.rush(MOVES[: LOSING_MOVE - 1])
    assert game["verdict"] is None
    said = game.root.evaluate("""root => {
        root.querySelector('[data-action=coach]').click();
        return root.dataset.verdict;
    }""")
    assert said == "thinking"
    judged(game, "clearable")
    game.rush(MOVES[LOSING_MOVE - 1 : LOSING_MOVE + 1])
    judged(game, "impossible")
    expect(game.remark).to_contain_text("No clear without a potion (3 left)")
    game.press("Go back 2 moves (−20)")
    assert (game.position, game["verdict"]) == (BOARDS[LOSING_MOVE - 1], "clearable")
    for _ in range(3):
        game.tool("Potion").click()
        game.play((0, 0))
    truth = solve(game.position).status
    judged(game, truth)
    expect(game.remark).to_contain_text("can still" if truth == "clearable" else "can’t be cleared")
    game.tool("Coach").click()
    score = game.finish()
    assert (game.table("Without hints"), game.table()[0][0]) == ([], score)


def test_the_coach_says_why_and_leads_to_a_move_that_would_have_worked(game):
    game.rush(MOVES[:LOSING_MOVE])
    game.tool("Coach").click()
    expect(game.remark).to_contain_text("but not both. Your move", **PATIENT)
    marked = game.cells("[data-mark~=blamed]")
    assert len({game.position.kind_at(*cell) for cell in marked}) == 2
    game.press("Why?")
    expect(game.remark).to_contain_text(re.compile("Try|Watch"))
    game.press("Stop")
    assert (game.position, game.marked("blamed")) == (BOARDS[LOSING_MOVE], marked)
    game.press("Review")
    assert game.position == BOARDS[LOSING_MOVE - 1]
    while not game.marked("hint"):
        game.hint()
    assert solve(game.position.take(*game.marked("hint")[0])).status == "clearable"
    game.press("Step")
    game.press("Why?")
    expect(game.remark).to_contain_text(re.compile("Try|Watch"))
    expect(game.remark).to_contain_text("but not both.", **PATIENT)
    assert (game.position, game.cells("[data-mark~=blamed]")) == (BOARDS[LOSING_MOVE], marked)
    game.tool("Close").click()
    assert (game["mode"], game.position) == ("playing", BOARDS[LOSING_MOVE])


def test_hint_finds_a_line_and_warns_before_it_gives_a_move_on_a_lost_board(game):
    game.rush(MOVES[: LOSING_MOVE - 1])
    game.hint()
    expect(game.root.locator("[data-mark~=rescue]")).to_have_count(1, **PATIENT)
    game.rush([MOVES[LOSING_MOVE - 1]])
    assert (game["verdict"], game.cells("[data-mark]")) == (None, [])
    game.hint()
    expect(game.button("Go back 1 move")).to_be_visible(**PATIENT)
    assert (game["verdict"], game.marked("hint")) == ("impossible", [])
    game.press("Hint")
    expect(game.remark).to_contain_text("starred", **PATIENT)
    assert game.marked("hint") in game.position.groups()


def test_following_the_hints_for_points_clears_the_board(game):
    game.rush(MOVES[:36])
    game.tool("Hints for points").click()
    expect(game.remark).to_contain_text("starred", **PATIENT)
    game.page.clock.install()
    while not game.position.over:
        starred = game.cells("[data-mark~=hint]")
        assert starred in game.position.groups()
        if saved := re.search(r"Save the (\w+)s", game.remark.inner_text()):
            flagged = game.root.locator(f".lt-counter:has(.lt-k{game['save']})")
            assert saved[1] in flagged.get_attribute("aria-label")
        game.rush(starred[:1])
        assert game.cells("[data-mark~=hint]") == []
        game.page.clock.fast_forward(2500)
    assert (game["verdict"], game.table("Without hints")) == ("cleared", [])


def test_the_review_names_the_losing_move_and_a_retry_touches_no_table(game):
    score = game.finish()
    game.press("Review")
    expect(game.remark).to_contain_text(f"Move {LOSING_MOVE} lost the clear", **PATIENT)
    proved = (
        f"Proved clearable, moves 0 to {LOSING_MOVE - 1}."
        f" Proved lost, moves {LOSING_MOVE} to {len(MOVES)}."
    )
    expect(game.root.get_by_role("img", name=proved)).to_be_visible()
    assert game.position == BOARDS[LOSING_MOVE - 1]
    assert game.cells("[data-mark~=loses]") == game.position.groups()[0]
    game.press("Play from here")
    game.reload()
    assert game.rush(solve(game.position).moves)[-1] > score
    expect(game.result).to_contain_text("Practice")
    assert (game.table("Without hints"), game.table("With hints")) == ([(score, "", 0, 0)], [])
    game.tool("New").click()
    game.press("Same deal again")
    expect(game.remark).to_contain_text("a repeat · hinted")


@pytest.mark.thorough
def test_the_position_that_lost_a_game_comes_back_the_next_day(reader):
    game = PlayPage(reader, f"#d1={SHAPE}-{SEED}")
    game.finish()
    game.press("Review")
    expect(game.remark).to_contain_text("will come back as a puzzle", **PATIENT)
    page = visit_on(reader, datetime.date.today(), 1, "practice/").page
    page.get_by_role("button", name="Try again: a position you missed").click()
    board = BoardOnPage(page.locator('[data-lt="puzzle"][data-state="live"]'))
    assert board.position == BOARDS[LOSING_MOVE - 1]
    board.play(board.position.groups()[0][0])
    expect(board.notice).to_contain_text("can’t be cleared now")
    board.button("Undo").click()
    board.play(solve(board.position).moves[0])
    expect(board.notice).to_contain_text("Right!", **PATIENT)
    reader.open("practice/own/")
    expect(page.locator(".lt-report")).to_contain_text("comes back in 1 day")


@pytest.mark.thorough
def test_watching_it_play_with_pause_step_and_speed(game):
    score = game.finish()
    game.press("Watch it play")
    game.press("Pause")
    expect(game.remark).to_contain_text("Plan 1.", **PATIENT)
    assert game.position == BOARDS[0]
    starred = game.marked("hint")
    assert game.marked("rescue")
    game.press("Step")
    assert game.position == BOARDS[0].take(*starred[0])
    slider = game.root.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 6))
    for _ in range(2):
        game.button("Speed").click()
    expect(game.button("Speed")).to_have_text("Speed 4×")
    game.press("Play")
    expect(game.remark).to_contain_text(f"to your {score}", **PATIENT)
    assert game["verdict"] == "cleared"
    game.tool("Close").click()
    assert (game.position, game.table("Without hints")) == (BOARDS[-1], [(score, "", 0, 0)])
    game.press("Same deal")
    expect(game.remark).to_contain_text("hinted")


def test_a_press_on_pause_counts_though_a_move_is_made_during_it(reader):
    game = PlayPage(reader, "#d1=small-1995")
    game.finish()
    game.tool("Scores").click()
    game.panel.get_by_role("button", name="Watch").first.click()
    game.tool("Pause").hover()
    reader.page.mouse.down()
    expect(game.root).not_to_have_attribute("data-rows", game["rows"])
    reader.page.mouse.up()
    assert game["running"] is None


def test_play_goes_on_when_the_solver_fails(reader):
    reader.page.route("**/solver.*.js*", lambda route: route.abort())
    game = PlayPage(reader)
    for _ in range(2):
        game.tool("Coach").click()
    expect(game.remark).not_to_contain_text("hinted")
    game.tool("Coach").click()
    expect(game.remark).to_contain_text("isn’t working")
    game.rush([game.position.groups()[0][0]])
    assert (game["state"], game["verdict"]) == ("live", "unknown")

    # As after a deploy: the script that this tab runs is no longer on the site.
    position = game.position
    reader.page.route("**/boot.*.js", lambda route: route.fulfill(status=404), times=1)
    with reader.page.expect_event("load"):
        game.press("Try again")
    reader.wait_until_live()
    assert game.position == position
    reader.faults.clear()
