"""How long a reader waits: this tree beside a commit. `python -m tests.benchmarks.waiting [COMMIT]`

Name rows after the commit to run only those. Each site is built once, and kept in the cache. The
scripts know the pages only by their data attributes, so that they serve any commit.
"""

import gzip
import hashlib
import io
import json
import random
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from lasttile import deal, parse_board
from lasttile.authoring.cache import cache_root
from tests.benchmarks.report import Report, percentile
from tests.support import chromium
from tests.support.reader import Reader
from tests.support.site import BUILT_URL, ROOT, SUB_PATH, QuietHandler, build, copy_site, served

RELEASE = "1afd997"
SOURCES = ("docs", "engine", "lessons", "mkdocs.yml")
PHONE = {"viewport": {"width": 375, "height": 800}}
SEEDS = (2, 3, 4)  # of Wide deals
LOADS = 3
STALLS = 5
GAMES = 4

VERDICT = """
const board = () => document.querySelector('[data-name=sandbox]');
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
function paste(text) {
    document.querySelector('textarea').value = text;
    document.querySelector('[data-action=load-text]').click();
}
async function verdict() {
    if (board().dataset.verdict !== 'thinking') throw new Error('the solver was not asked');
    while (board().dataset.verdict === 'thinking') await pause(10);
    if (board().dataset.verdict !== 'clearable') throw new Error('the deal was not cleared');
}"""

FIRST_VERDICT = f"""async text => {{ {VERDICT}
    const start = performance.now();
    paste(text);
    await verdict();
    return (performance.now() - start) / 1000;
}}"""

# The Long Tasks API misses a freeze in WebAssembly, so this looks for gaps between timer ticks.
# With warnings off, the deal is drawn before the solver starts.
STALL = f"""async ([text, moves]) => {{ {VERDICT}
    const press = action => board().querySelector(`[data-action=${{action}}]`).click();
    press('warnings');
    paste(text);
    board().scrollIntoView();
    await pause(1000);
    let last = performance.now(), longest = 0;
    setInterval(() => {{
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }}, 4);
    press('warnings');
    await verdict();
    for (const [column, row] of moves) {{
        board().querySelector(`[data-col="${{column}}"][data-row="${{row}}"]`).click();
        await pause(500);
    }}
    press('label');
    await pause(3000);
    return longest;
}}"""

TAPS = """async (root, moves) => {
    const times = [];
    for (const [column, row] of moves) {
        const tile = root.querySelector(`[data-col="${column}"][data-row="${row}"]`);
        await new Promise(requestAnimationFrame);
        tile.dispatchEvent(new Event('pointerover', { bubbles: true }));
        await new Promise(requestAnimationFrame);
        const before = root.dataset.rows, start = performance.now();
        tile.click();
        times.push(performance.now() - start);
        if (root.dataset.rows === before) throw new Error('the tap took nothing');
    }
    return times;
}"""


class Pages(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout


def built_site(commit):
    """With no commit, of the tree as it stands."""
    if commit:
        name = git("rev-parse", commit).decode()[:12]
    else:
        listed = git("ls-files", "-zco", "--exclude-standard", *SOURCES).decode().split("\0")
        files = [(path, (ROOT / path).read_bytes()) for path in listed if (ROOT / path).is_file()]
        name = "tree-" + hashlib.sha256(repr(sorted(files)).encode()).hexdigest()[:12]
    site = cache_root() / "benchmarks" / name
    site.parent.mkdir(parents=True, exist_ok=True)
    if not site.is_dir():
        with tempfile.TemporaryDirectory() as scratch:
            project = Path(scratch) if commit else ROOT
            if commit:
                with tarfile.open(fileobj=io.BytesIO(git("archive", commit, *SOURCES))) as archive:
                    archive.extractall(project)
            engine = {"PYTHONPATH": str(project / "engine")}
            build(project, Path(scratch) / "site", BUILT_URL, env=engine)
            for earlier in site.parent.glob("tree-*") if not commit else ():
                shutil.rmtree(earlier)
            shutil.move(Path(scratch) / "site", site)
    return site


def opened(context, url, path, slowing=1):
    """With no offline copy, which would start the solver before it is asked."""
    context.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
    reader = Reader(context, url)
    reader.page.set_default_timeout(120_000)
    devtools = context.new_cdp_session(reader.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
    return reader.open(path) if path else reader


def random_moves(board, seed):
    draw, moves = random.Random(seed), []
    while groups := board.groups():
        moves.append(draw.choice(groups)[0])
        board = board.take(*moves[-1])
    return moves


def first_verdict(playwright, browser, url):
    """A private window's cache is too small for Pyodide."""
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_with_profile(playwright, profile) as context,
    ):
        reader = opened(context, url, "sandbox/")
        reader.page.evaluate(FIRST_VERDICT, "11")
        return statistics.mean(
            reader.open("sandbox/").page.evaluate(FIRST_VERDICT, str(deal(seed))) for seed in SEEDS
        )


def longest_task(playwright, browser, url):
    """Until the whole page is drawn."""

    def once():
        with browser.new_context(**PHONE) as context:
            reader = opened(context, url, "", slowing=4)
            browser.start_tracing(page=reader.page, categories=["toplevel", "devtools.timeline"])
            reader.open("how-to-play/").page.wait_for_timeout(500)
            events = json.loads(browser.stop_tracing())["traceEvents"]
        page = {(event["pid"], event["tid"]) for event in events if event["name"] == "ParseHTML"}
        return max(event.get("dur", 0) for event in events if (event["pid"], event["tid"]) in page)

    return statistics.median(once() for _ in range(LOADS)) / 1000


def sent(playwright, browser, url):
    """Every response until the boards are live and the network is idle, gzipped at level 6."""
    with browser.new_context() as context:
        reader = opened(context, url, "how-to-play/")
        reader.page.wait_for_load_state("networkidle")
        addresses = [address for address in reader.requests if address.startswith("http")]
        contents = [context.request.get(address).body() for address in addresses]
    return sum(len(gzip.compress(content, 6)) for content in contents) / 1000


def taps(playwright, browser, url, slowing=1, games=GAMES):
    times = []
    for seed in range(games):
        with browser.new_context() as context:
            page = opened(context, url, f"play/#d1=large-{seed}", slowing).page
            root = page.locator(".lt-play")
            moves = random_moves(parse_board(root.get_attribute("data-rows")), seed)
            times += root.evaluate(TAPS, moves)
    return percentile(times, 95)


def slowed_taps(playwright, browser, url):
    return taps(playwright, browser, url, slowing=4, games=2)


def stall(playwright, browser, url):
    """Through the download, the start, eight moves and labelling."""
    board = deal(SEEDS[0])

    def once():
        with browser.new_context() as context:
            page = opened(context, url, "sandbox/").page
            return page.evaluate(STALL, [str(board), random_moves(board, 0)[:8]])

    return statistics.median(once() for _ in range(STALLS))


# Each with its limit: a figure, or a share of the commit's.
ROWS = {
    first_verdict: ("first verdict on a pasted Wide board, runtime cached, s", None, 0.6),
    longest_task: ("longest task as How to play loads, CPU ÷ 4, ms", None, 0.5),
    sent: ("sent before the first tap, KB", 460, None),
    taps: ("a tap on Large, 95th percentile, ms", None, 0.75),
    slowed_taps: ("the same, CPU ÷ 4", None, 0.75),
    stall: ("longest stall while the solver runs, ms", 50, None),
}


def main(commit=RELEASE, *names):
    report, urls = Report(), []
    with ExitStack() as stack:
        for site in (built_site(commit), built_site(None)):
            www = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            urls.append(f"{stack.enter_context(served(www, Pages))}{SUB_PATH}/")
            copy_site(site, www / SUB_PATH, urls[-1])
        playwright = stack.enter_context(sync_playwright())
        browser = chromium.launch(playwright)
        for measure, (label, limit, share) in ROWS.items():
            if measure.__name__ in names or not names:
                before, now = (measure(playwright, browser, url) for url in urls)
                label += f" ({commit}: {before:.1f}; ratio {now / before:.2f})"
                report.at_most(label, now, limit or round(share * before, 2))
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
