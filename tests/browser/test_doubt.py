"""The coach's doubt, its use of idle time and of a second worker, and the review's curve."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_play_advice import LOSING_MOVE, MOVES, PATIENT, SEED, SHAPE, judged
from tests.support import chromium
from tests.support.player import PlayPage
from tests.support.reader import Reader

DEVICE = """for (const [name, value] of Object.entries({hardwareConcurrency: %d, deviceMemory: 8}))
    Object.defineProperty(navigator, name, {value});"""

# Notes each question with its worker, and each answer with its question.
LISTEN = """() => {
    const solver = lastTile.solver, start = solver.start, texts = {};
    window.asked = [];
    window.answers = [];
    let ask;
    Object.defineProperty(solver, 'ask', {
        set: real => ask = real,
        get: () => (number, text, seconds, worker) => {
            asked.push(text);
            texts[number] = {question: text && JSON.parse(text), worker};
            ask(number, text, seconds, worker);
        },
    });
    solver.start = (changed, answered) => start.call(solver, changed, (number, text) => {
        if (text) answers.push(texts[number]);
        answered(number, text);
        window.afterAnswer?.();
    });
}"""

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""

TAP = """(root, [column, row]) => {
    root.querySelector(`[data-col="${column}"][data-row="${row}"]`).click();
    return [root.dataset.verdict, root.dataset.tone, root.querySelector('.lt-spoken').textContent];
}"""


def coached(reader, cores, moves):
    reader.page.add_init_script(DEVICE % cores)
    game = PlayPage(reader, f"#d1={SHAPE}-{SEED}")
    game.page.evaluate(LISTEN)
    game.rush(MOVES[:moves])
    assert [url for url in reader.requests if "pyodide" in url] == []
    game.tool("Coach").click()
    return game


def solvers(page):
    return [worker for worker in page.workers if "/worker." in worker.url]


def test_no_doubt_while_the_tab_is_hidden_and_a_verdict_with_the_move_after_a_pause(reader):
    game, losing = coached(reader, 2, LOSING_MOVE - 1), MOVES[LOSING_MOVE - 1]
    page = game.page
    # Hidden at the first answer, before any move has been judged.
    page.evaluate(f"() => {{ window.afterAnswer = () => ({SET_HIDDEN})(true) }}")
    judged(game, "clearable")
    verdict, tone, spoken = game.root.evaluate(TAP, losing)
    assert (verdict, tone, "Go back" in spoken) == ("thinking", None, False)
    game.root.locator("[data-action=undo]").click()
    assert (game["verdict"], game["tone"]) == ("clearable", None)
    assert page.evaluate("[answers.length, asked.at(-1)]") == [1, ""]

    page.evaluate("window.afterAnswer = null")
    page.evaluate(SET_HIDDEN, False)
    assert game["verdict"] == "clearable"
    page.wait_for_function(
        "move => answers.some(({question}) => String(question[4]) === String(move))",
        arg=losing,
        **PATIENT,
    )
    assert game.root.evaluate(TAP, losing)[:2] == ["impossible", "warning"]
    assert len(solvers(page)) == 1

    game.press("Review")
    curve = game.root.get_by_role("img", name=f"Proved clearable, moves 0 to {LOSING_MOVE - 1}.")
    expect(curve.locator("polyline")).to_have_count(1, **PATIENT)
    assert len(curve.locator("polyline").get_attribute("points").split()) == LOSING_MOVE + 1


@pytest.fixture
def reader_with_cache(playwright, site_url, tmp_path):
    """A private window's cache is too small for Pyodide."""
    with chromium.launch_with_profile(playwright, tmp_path) as context:
        context.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
        reader = Reader(context, site_url)
        yield reader
        assert reader.faults == []


@pytest.mark.thorough
def test_a_device_with_room_gets_a_second_worker_and_no_second_download(reader_with_cache):
    game = coached(reader_with_cache, 8, 0)
    page = game.page
    page.wait_for_function("window.answers.length", **PATIENT)
    for move in MOVES[:20]:  # so that there is work to do, however slowly the second one starts
        if page.evaluate("answers.some(answer => answer.worker)"):
            break
        game.rush([move])
        page.wait_for_timeout(4000)
    page.wait_for_function("answers.some(answer => answer.worker)")
    downloaded = """() => performance.getEntriesByType('resource')
        .filter(entry => entry.name.includes('pyodide')).map(entry => entry.transferSize)"""
    [_, second] = solvers(page)
    sizes = second.evaluate(downloaded)
    assert sizes
    assert sum(sizes) < 5000  # at most, the headers of "not modified"
