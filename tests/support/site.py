"""Builds the site and serves it as Pages would: under a sub-path, with no special headers."""

import functools
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
SUB_PATH = "some-repo"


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
    if extra_pages:
        with (folder / "mkdocs.yml").open("a") as config:
            config.write("not_in_nav: |\n" + "".join(f"  {name}\n" for name in extra_pages))
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # the default drops some of a browser's parallel connections

    def handle_error(self, *_):
        """A page that closes in mid-download is no fault."""


@contextmanager
def served_site(folder, project=ROOT, handler=QuietHandler):
    """Yields the site's URL."""
    with Server(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as server:
        url = f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        target = ["--site-dir", folder / SUB_PATH, "--site-url", url]
        built = run("lasttile", "build", *target, cwd=project)
        assert built.returncode == 0, built.stderr
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield url
        finally:
            server.shutdown()
