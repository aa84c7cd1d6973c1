"""How quick the how-to-play page is, and how heavy the offline copy. Run it alone: `make bench`."""

import gzip
import json
import re
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

from lasttile.authoring.cache import lesson_files
from lasttile.site import runtime
from lasttile.site.assets import SERVICE_WORKER
from lasttile.site.lessons import load_lesson
from tests.benchmarks.report import Report, percentile
from tests.support import chromium
from tests.support.reader import Reader
from tests.support.site import ROOT, SUB_PATH, copy_project, served_site

LOADS = 21
ROUNDS = 5

# PyScript as it comes, told only where its interpreter is.
ONE_BUTTON = f"""# One button

<button id="button">Tap</button>
<mpy-config hidden>
{{"interpreter": "../assets/lasttile/{runtime.MICROPYTHON.folder}/micropython.mjs"}}
</mpy-config>
<script type="module" src="../assets/lasttile/{runtime.PYSCRIPT.folder}/core.js"></script>
<script type="mpy">
from pyscript import document
button = document.querySelector("#button")
button.onclick = lambda event: button.setAttribute("data-tapped", "")
button.setAttribute("data-state", "live")
</script>
"""

TAP_WHEN_LIVE = """
new MutationObserver((_, observer) => {
    const live = document.querySelector('[data-state="live"]:not(.lt-checklist)');
    if (!live) return;
    observer.disconnect();
    setTimeout(() => {
        (live.querySelector('.lt-tile') ?? live).click();
        const answered = live.matches('[data-tapped]') || live.querySelector('[data-motion]');
        if (answered) window.firstTap = performance.now();
    });
}).observe(document, {subtree: true, attributeFilter: ['data-state']});
"""

TIME_LINE = """async (root, moves) => {
    const times = [];
    for (const [column, row] of moves) {
        await new Promise(requestAnimationFrame);
        const tile = root.querySelector(`[data-col="${column}"][data-row="${row}"]`);
        const before = root.dataset.rows, start = performance.now();
        tile.click();
        times.push(performance.now() - start);
        if (root.dataset.rows === before) throw new Error('the tap took nothing');
    }
    root.querySelector('[data-action="restart"]').click();
    return times;
}"""


def first_tap_ms(browser, url, path):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(TAP_WHEN_LIVE)
        page.goto(url + path)
        return page.wait_for_function("window.firstTap", polling=100).json_value()


def tap_times_ms(reader):
    times = []
    for path in lesson_files(ROOT / "lessons/how-to-play") * ROUNDS:
        lesson, board = load_lesson(path), reader.board(path.stem)
        board.root.scroll_into_view_if_needed()
        careless, position = [], lesson.board
        while groups := position.groups():
            careless.append(groups[-1][0])
            position = position.take(*careless[-1])
        # A guided board takes a foreseen wrong move back.
        for line in [lesson.solution] + [careless] * (not lesson.steps):
            times += board.root.evaluate(TIME_LINE, line)
    return times


def measure(browser, url, report):
    with browser.new_context() as context:
        reader = Reader(context, url).open("how-to-play/")
        reader.page.wait_for_load_state("networkidle")
        taps = tap_times_ms(reader)

    pairs = [
        [first_tap_ms(browser, url, path) for path in ("how-to-play/", "one-button/")]
        for _ in range(LOADS)
    ]
    guide, button = map(statistics.median, zip(*pairs, strict=True))
    report.at_most(
        f"first tap, {guide:.0f} ms over one button's {button:.0f} ms",
        statistics.median(ours / theirs for ours, theirs in pairs),
        1.5,
    )
    report.at_most(f"tap to verdict, ms, 95th percentile of {len(taps)}", percentile(taps, 95), 16)


def measure_offline_copy(site, report):
    listed = re.search(r"const FILES = (.*);", (site / SERVICE_WORKER).read_text("utf-8"))
    files = [(site / unquote(path)).read_bytes() for path in json.loads(listed[1])["site"]]
    megabytes = sum(len(gzip.compress(content, 6)) for content in files) / 1e6
    report.figure(f"MB (gzip) in the offline copy's {len(files)} files", megabytes)


def main():
    report = Report()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        project = copy_project(Path(scratch) / "project", {"one-button.md": ONE_BUTTON})
        with served_site(Path(scratch) / "www", project) as url:
            measure(chromium.launch(playwright), url, report)
        measure_offline_copy(Path(scratch) / "www" / SUB_PATH, report)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
