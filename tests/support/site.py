"""Builds the site and serves it as Pages would: under a sub-path, with no special headers."""

import functools
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lasttile.site.output import Output

ROOT = Path(__file__).parents[2]
SUB_PATH = "some-repo"
BUILT_URL = f"http://127.0.0.1:1/{SUB_PATH}/"


def run(*arguments, cwd=ROOT, env=None):
    """Run a Python module's command line."""
    return subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def copy_project(folder, extra_pages=None):
    for name in ("docs", "lessons"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    for name, text in (extra_pages or {}).items():
        (folder / "docs" / name).write_text(text, "utf-8")
    if extra_pages:  # which no nav lists
        (folder / "mkdocs.yml").rename(folder / "base.yml")
        settings = "INHERIT: base.yml\nvalidation: {omitted_files: ignore}\n"
        (folder / "mkdocs.yml").write_text(settings)
    return folder


def short_project(folder):
    """The whole site but for the puzzles that no page names, which share one template."""
    copy_project(folder)
    pages = "".join(page.read_text("utf-8") for page in folder.rglob("*.md"))
    for puzzle in folder.glob("lessons/practice/*-[0-9]*.yml"):
        if not puzzle.stem.endswith("-01") and puzzle.stem not in pages:
            puzzle.unlink()
    return folder


def lean_project(folder, *pages):
    """This site's theme and settings, with only those pages, their lessons and one puzzle."""
    copy_project(folder)
    for page in (folder / "docs").rglob("*.md"):
        if page.relative_to(folder / "docs").as_posix() not in pages:
            page.unlink()
    text = "".join((folder / "docs" / page).read_text("utf-8") for page in pages)
    for lesson in (folder / "lessons").glob("*/**/*.*"):
        if lesson.relative_to(folder / "lessons").with_suffix("").as_posix() not in text:
            lesson.unlink()
    shutil.copy(ROOT / "lessons/practice/falling-01.yml", folder / "lessons/practice")
    (folder / "lessons/practice/map.md").write_text("@course\n\n## Falling\n\n@stage falling\n")
    if "@continue" in text:
        (folder / "lessons/path/map.md").write_text("@path\n\n@stop [Play](play.md) kinds 3\n")
    settings = (folder / "mkdocs.yml").read_text("utf-8").partition("validation:")[0]
    settings += "validation: {not_found: ignore}\n"
    (folder / "mkdocs.yml").write_text(settings, "utf-8")
    return folder


def small_project(folder, files):
    """An author's own site, from the text of each file by its path."""
    for name, text in {
        "mkdocs.yml": "site_name: Mine\nplugins: [search, lasttile]\n",
        **files,
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # the default drops some of a browser's parallel connections

    def handle_error(self, *_):
        """A page that closes in mid-download is no fault."""


@contextmanager
def served(folder, handler=QuietHandler):
    """Yields the URL of the folder, as a domain's root."""
    with Server(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def build(project, folder, url, *flags, env=None):
    target = ["--site-dir", folder, "--site-url", url]
    built = run("lasttile", "build", *target, *flags, cwd=project, env=env)
    assert built.returncode == 0, built.stderr


@contextmanager
def served_site(folder, project=ROOT, handler=QuietHandler):
    """Yields the site's URL."""
    with served(folder, handler) as root:
        build(project, folder / SUB_PATH, f"{root}{SUB_PATH}/")
        yield f"{root}{SUB_PATH}/"


def copy_site(built, folder, url):
    """Put a site that was built for BUILT_URL at another address, which spares a build."""
    assert url.endswith(f"/{SUB_PATH}/")  # the 404 page holds the path alone
    shutil.copytree(built, folder)
    for file in [*folder.rglob("*.html"), folder / "sitemap.xml"]:
        file.write_bytes(file.read_bytes().replace(BUILT_URL.encode(), url.encode()))
    Output(folder, "build", bool).record()  # so that a later build accepts those changes


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def home_link(target):
    """The words of the home page's first link to that page."""
    home = (ROOT / "docs/index.md").read_text("utf-8")
    return re.search(rf"\[([^]]+)\]\({re.escape(target)}\)", home)[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def page_at(url):
    try:
        return urllib.request.urlopen(url, timeout=30).read().decode()
    except OSError:
        return ""


@contextmanager
def running(*arguments, cwd, log, env=None):
    """Runs a Python module, and yields a function that waits for `read()` to hold some words."""

    def eventually(read, words):
        deadline = time.monotonic() + 240
        while words not in read():
            assert time.monotonic() < deadline, log.read_text()
            assert process.poll() is None, log.read_text()
            time.sleep(0.2)

    command, env = [sys.executable, "-m", *map(str, arguments)], {**os.environ, **(env or {})}
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=cwd, env=env, stdout=output, stderr=output)
    try:
        yield eventually
    finally:
        process.terminate()
        process.wait()
