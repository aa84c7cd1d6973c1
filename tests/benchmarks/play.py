"""The full game: script time for pointing, tapping and a hint, and memory over 50 games."""

import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from lasttile.same.deals.stock import proved_lines
from tests.benchmarks.report import Report, percentile
from tests.support import chromium
from tests.support.player import PlayPage
from tests.support.reader import Reader
from tests.support.site import served_site

TIMED_GAMES = 4
WARM_UP_GAMES = 10
GAMES = 50
HINTED_GAMES = 5

WATCH_WASM = """
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiateStreaming(...args);
    const exported = Object.values(made.instance.exports);
    window.wasmMemory = exported.find(each => each instanceof WebAssembly.Memory);
    return made;
};
"""

PLAY = """async (root, [moves, paced]) => {
    const times = { point: [], tap: [] };
    async function time(name, action) {
        await new Promise(paced ? requestAnimationFrame : setTimeout);
        const start = performance.now();
        action();
        times[name].push(performance.now() - start);
    }
    for (const [column, row] of moves) {
        const tile = root.querySelector(`[data-col="${column}"][data-row="${row}"]`);
        const before = root.dataset.rows;
        await time('point', () => tile.dispatchEvent(new Event('pointerover', { bubbles: true })));
        if (!tile.matches('.lt-lit')) throw new Error('pointing lit nothing');
        await time('tap', () => tile.click());
        if (root.dataset.rows === before) throw new Error('the tap took nothing');
    }
    return times;
}"""

# Presses Hint until the board is clear, and times each press that starts a plan.
FOLLOW_HINTS = """async root => {
    const times = [];
    while (root.dataset.verdict !== 'cleared') {
        await new Promise(requestAnimationFrame);
        const isFirstStep = root.dataset.tone !== 'hint', start = performance.now();
        root.querySelector('.lt-controls [data-action="hint"]').click();
        if (isFirstStep) times.push(performance.now() - start);
        if (isFirstStep && root.dataset.tone !== 'hint') throw new Error('no hint came');
    }
    return times;
}"""


def play_a_game(game, number, paced):
    game.page.evaluate(f"location.hash = 'd1=large-{number}'")
    game.remark.get_by_text(f"Large deal {number}").wait_for()
    draw, board, moves = random.Random(number), game.position, []
    while groups := board.groups():
        moves.append(draw.choice(groups)[0])
        board = board.take(*moves[-1])
    times = game.root.evaluate(PLAY, [moves, paced])
    game.result.wait_for()
    return times


def measure_time(game, devtools, report):
    for slowing, limit in ((1, 16), (4, 50)):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        games = [play_a_game(game, 100 * slowing + n, paced=True) for n in range(TIMED_GAMES)]
        for name in ("point", "tap"):
            times = [time for each in games for time in each[name]]
            label = f"{name}, CPU ÷ {slowing}, ms, 95th percentile of {len(times)}"
            report.at_most(label, percentile(times, 95), limit)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def measure_hints(game, devtools, report):
    """The stock's deals come with their lines."""
    times = []
    for seed in sorted(proved_lines("wide5c"))[:HINTED_GAMES]:
        game.page.evaluate(f"location.hash = 'd2=wide5c-{seed}'")
        game.remark.get_by_text(f"Wide deal {seed}").wait_for()
        times += game.root.evaluate(FOLLOW_HINTS)
    report.figure("first step of a hint on Wide, ms, median", percentile(times, 50))
    report.at_most(f"first step of a hint on Wide, ms, slowest of {len(times)}", max(times), 300)


def measure_memory(game, devtools, report):
    def megabytes_and_nodes():
        devtools.send("HeapProfiler.collectGarbage")
        used = devtools.send("Runtime.getHeapUsage")["usedSize"]
        used += game.page.evaluate("wasmMemory.buffer.byteLength")
        return used / 1e6, devtools.send("Memory.getDOMCounters")["nodes"]

    samples = []
    for number in range(WARM_UP_GAMES + GAMES):
        play_a_game(game, number, paced=False)
        if number % 10 == 9:
            samples.append(megabytes_and_nodes())
    print("       MB and DOM nodes, every 10 games:", [(round(mb, 1), n) for mb, n in samples])
    report.at_most(
        f"memory after {GAMES} more games, as a ratio", samples[-1][0] / samples[0][0], 1.1
    )
    report.at_most("DOM nodes, likewise", samples[-1][1] / samples[0][1], 1.5)


def main():
    report = Report()
    with (
        tempfile.TemporaryDirectory() as scratch,
        served_site(Path(scratch)) as url,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for measure in (measure_time, measure_hints, measure_memory):
            with browser.new_context() as context:
                context.add_init_script(WATCH_WASM)
                game = PlayPage(Reader(context, url))
                measure(game, context.new_cdp_session(game.page), report)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
