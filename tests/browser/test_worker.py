"""The solver on Pyodide in a worker, behind the sandbox and large lessons."""

import pytest
from playwright.sync_api import expect

from lasttile import deal, parse_board, solve
from lasttile.same.analysis.questions import SECONDS_ON_REQUEST
from tests.support.reader import Sandbox
from tests.support.thorough import sampled

PATIENT = {"timeout": 90_000}
TRAP = "CCCT/FFFF/FFFT/TFCC"  # only the top chicks keep the clear, and no cheap proof says so


def judged(board, verdict):
    expect(board.root).to_have_attribute("data-verdict", verdict, **PATIENT)


def labelled_truly(board):
    groups = board.position.groups()
    safe = [
        group for group in groups if solve(board.position.take(*group[0])).status == "clearable"
    ]
    labelled = board.root.locator("[data-mark~=keeps], [data-mark~=loses]")
    expect(labelled).to_have_count(sum(map(len, groups)), **PATIENT)
    assert board.cells("[data-mark~=keeps]") == sorted(cell for group in safe for cell in group)
    assert 0 < len(safe) < len(groups)


@pytest.fixture(scope="module")
def warm(reading):
    with reading() as reader:
        sandbox = Sandbox(reader.open("sandbox/"))
        assert [url for url in reader.requests if "pyodide" in url] == []
        sandbox.paste("11")
        expect(sandbox.board.status.get_by_role("progressbar")).to_be_visible()
        assert sandbox.board["verdict"] == "thinking"
        judged(sandbox.board, "clearable")
        yield sandbox


def test_the_warning_and_an_undo_that_costs_nothing(warm):
    board = warm.board
    warm.paste(TRAP)
    judged(board, "clearable")
    board.play((0, 1))
    expect(board.notice).to_contain_text("the marked chick never meets a partner.", **PATIENT)
    expect(board.spoken).to_contain_text("Stuck: chick, column 1, row 2.")
    assert board.cells("[data-mark~=doomed]") == [(0, 1)]
    at_once = board.root.evaluate("""root => ['undo', 'redo'].map(action => {
        root.querySelector(`[data-action=${action}]`).click();
        return root.dataset.verdict;
    })""")
    assert at_once == ["clearable", "impossible"]


def test_a_move_made_before_any_answer_is_still_warned_of(warm):
    warm.paste("11")
    warm.page.evaluate(f"""() => {{
        document.querySelector('textarea').value = '{TRAP}';
        document.querySelector('[data-action=load-text]').click();
        document.querySelector('[data-col="0"][data-row="1"]').click();
    }}""")
    warm.board.root.locator('[data-action="back"]').click()
    assert warm.board.position == parse_board(TRAP)


def test_a_board_that_starts_impossible_says_so_without_a_warning(warm):
    warm.paste("11212")
    judged(warm.board, "impossible")
    expect(warm.board.status).to_contain_text("The marked kennels are walled in", **PATIENT)
    assert warm.board.cells("[data-mark~=blocker]") == [(3, 0)]
    assert warm.board["tone"] is None


@pytest.mark.thorough
def test_following_every_hint_clears_a_wide_deal(warm):
    warm.deal(2)
    judged(warm.board, "clearable")
    warm.board.press("Hint", "Hint", "Hint")
    assert warm.board.cells("[data-mark~=hint]") in deal(2).groups()
    verdicts = warm.board.root.evaluate("""root => {
        const verdicts = [];
        while (root.dataset.verdict === 'clearable' && verdicts.length < 90) {
            const starred = () => root.querySelector('[data-mark~=hint]');
            for (let press = 0; press < 3 && !starred(); press++) {
                root.querySelector('[data-action=hint]').click();
            }
            starred().click();
            verdicts.push(root.dataset.verdict);
        }
        return verdicts;
    }""")
    assert (verdicts[-1], warm.board.position.tiles_left) == ("cleared", 0)


def test_a_new_board_cancels_a_long_question(warm):
    warm.deal(1, rows=40, columns=40)
    warm.board.press("Hint")
    assert warm.board["verdict"] == "thinking"
    warm.paste("11212")
    # The long question would hold the worker for twice this.
    timeout = 1000 * SECONDS_ON_REQUEST / 2
    expect(warm.board.root).to_have_attribute("data-verdict", "impossible", timeout=timeout)


def test_a_hint_waits_for_the_solver_and_then_comes_unasked(warm):
    board = warm.board
    warm.paste("11")
    early = warm.page.evaluate("""() => {
        document.querySelector('textarea').value = 'FOTKCTC/FOTKTKT/KOOCKFC/KFFOOKC/KFFFFKK';
        document.querySelector('[data-action=load-text]').click();
        const root = document.querySelector('.lt-board');
        root.querySelector('[data-action=hint]').click();
        return [root.dataset.verdict, root.dataset.tone];
    }""")
    assert early == ["thinking", None]
    expect(board.root.locator("[data-mark~=rescue]")).to_have_count(1, **PATIENT)


def test_labels_from_the_solver(warm):
    warm.paste("FOTKCTC/FOTKTKT/KOOCKFC/KFFOOKC/KFFFFKT")
    warm.board.press("Label moves")
    labelled_truly(warm.board)
    expect(warm.board.status).to_have_text("✓ 7 safe · ✕ 2 losing")


def test_labels_on_a_lesson_need_no_solver(cards):
    board = cards.board("first-board")
    board.press("Label moves")
    labelled_truly(board)
    board.play((0, 0))
    labelled_truly(board)
    board.press("Label moves")
    assert board.cells("[data-mark~=keeps], [data-mark~=loses]") == []
    assert [url for url in cards.requests if "pyodide" in url] == []


@pytest.mark.thorough
def test_large_lessons_share_one_worker(reader):
    reader.page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', {value: 2})")
    reader.open("extra/")
    clear, score = reader.board("large"), reader.board("large-score")
    assert (clear["verdict"], score["goal"]) == ("clearable", "open")
    clear.play((8, 0))
    score.play((8, 0))
    assert clear["verdict"] == "thinking"
    judged(clear, "clearable")
    expect(score.status).to_have_text("The goal is in reach.", **PATIENT)
    assert len([worker for worker in reader.page.workers if "/worker." in worker.url]) == 1


@pytest.mark.parametrize(
    "file", sampled(["pyodide.asm.wasm", "solver.*.js*", "worker.*.js", "library.*.zip"], 3)
)
def test_play_goes_on_when_the_worker_fails_and_a_retry_mends_it(reader, file):
    reader.page.route(f"**/{file}", lambda route: route.fulfill(status=404, body="Not found"))
    sandbox = Sandbox(reader.open("sandbox/"))
    board = sandbox.board
    sandbox.paste(TRAP)
    expect(board.status).to_contain_text("isn’t working", **PATIENT)
    board.play((0, 1))
    assert (board["state"], board["verdict"], board["score"]) == ("live", "unknown", "128")
    reader.page.unroute(f"**/{file}")
    board.press("Try again")
    judged(board, "impossible")
    reader.faults.clear()
