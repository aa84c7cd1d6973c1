"""What a tab holds after 300 page changes, against the same pages with no boards in them."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.play import WATCH_WASM
from tests.benchmarks.report import Report
from tests.support import chromium
from tests.support.memory import ROUND, follow, held
from tests.support.reader import Reader
from tests.support.site import served_site

WARM_UP_ROUNDS = 4
ROUNDS = 50
LOOKS = 3  # MicroPython's collector is conservative, and may keep a page for a round more
LIMITS = {"listeners": 30, "nodes": 1000, "widgets": 5, "MB": 5, "Python's MB": 5}
# Stands in for the loader, so that what is left is Material's own growth. It empties the sidebars
# as the loader does, or the memory saved by that would hide a leak of ours.
NO_BOARDS = """addEventListener('DOMContentLoaded', () => document$.subscribe(() => {
    for (const part of document.querySelectorAll('[data-lt], [data-lt-engine]')) part.remove();
    for (const part of window.sidebars ?? []) part.remove();
    window.sidebars = document.querySelectorAll('.md-sidebar, .md-sidebar__inner');
}))"""


def before_and_after(url, live):
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        context = browser.new_context(service_workers="block", reduced_motion="reduce")
        context.add_init_script(WATCH_WASM)
        if not live:
            context.route("**/boot.*.js", lambda route: route.fulfill(body=NO_BOARDS))
        reader = Reader(context, url).open("", wait=live)
        reader.page.wait_for_load_state("networkidle")
        samples = []
        for rounds in (WARM_UP_ROUNDS, ROUNDS):
            follow(reader, ROUND * (rounds - LOOKS), live)
            # Python can free a widget only once the browser has collected its callbacks.
            held(reader)
            looks = []
            for _ in range(LOOKS):
                follow(reader, ROUND, live)
                looks.append(held(reader))
            least = min(looks, key=lambda look: look["nodes"])
            python = reader.page.evaluate("(window.wasmMemory?.buffer.byteLength ?? 0) / 1e6")
            samples.append(least | {"Python's MB": python})
            print("      ", "boards" if live else "no boards", samples[-1], flush=True)
        assert reader.faults == []
        return samples


def main():
    report = Report()
    with (
        tempfile.TemporaryDirectory() as scratch,
        served_site(Path(scratch)) as url,
        ThreadPoolExecutor() as pool,
    ):
        ours, bare = pool.map(before_and_after, (url, url), (True, False))
    for name, limit in LIMITS.items():
        growth = ours[1][name] - ours[0][name] - (bare[1][name] - bare[0][name])
        report.at_most(f"{name} gained in {ROUNDS * len(ROUND)} page changes", growth, limit)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
