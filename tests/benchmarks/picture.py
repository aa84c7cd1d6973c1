"""How long the sandbox takes to read a phone's screenshot, and how long the page stalls."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.report import Report
from tests.support import chromium
from tests.support.pictures import STYLES, played, saved, screenshot
from tests.support.reader import Reader, Sandbox
from tests.support.site import lean_project, served_site

# From the file being chosen to the board being shown, the reader's own download included.
WATCH = """() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({type: "longtask"});
    addEventListener("change", () => { window.chosen = performance.now() }, true);
    const tools = document.querySelector(".lt-tools");
    new MutationObserver(() => {
        if (tools.dataset.mode === "check") window.taken ??= performance.now() - chosen;
    }).observe(tools, {attributes: true});
}"""


def main():
    report, times, stalls = Report(), [], []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        project = lean_project(Path(scratch) / "project", "sandbox.md")
        browser = chromium.launch(playwright)
        with served_site(Path(scratch), project) as url:
            for seed, style in enumerate(STYLES):
                board = played(seed, 20, 12, 5, 0.8)
                image = screenshot(board, style, seed, (20, 12), 92, window=(1170, 2532))
                reader = Reader(browser.new_context(service_workers="block"), url).open("sandbox/")
                reader.page.evaluate(WATCH)
                Sandbox(reader).choose(saved(image))
                times.append(reader.page.wait_for_function("window.taken").json_value())
                stalls.append(reader.page.evaluate("longest"))
    report.at_most("ms to read a screenshot of 1170 by 2532, at worst", max(times), 2000)
    report.figure("ms of the longest stall", max(stalls))
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
