"""Makes a built site an app that works offline, whichever tool built it."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from lasttile.site import runtime
from lasttile.site.assets import FOLDER, SERVICE_WORKER, script_with

_NEVER_READ = ("*.map", "*.gz", "*.inv", "*.schema.json", "404.html", ".*", "lunr/*", "lunr/*/*")
_FOR_THE_HOST = ("_headers", "_redirects", "CNAME")
# Without `crossorigin` a browser sends no cookies for a manifest, even to the page's own site.
_MANIFEST_LINK = '<link rel="manifest" href="{}" crossorigin="use-credentials" data-lt-offline>'


def make_app(site: Path, manifest: str, preview: str | None = None) -> None:
    """The paths in the site of its web app manifest, and of a picture that only others fetch."""
    for page in site.rglob("*.html"):
        # The 404 page is served at any depth. A site in several languages comes here for each.
        if page.name != "404.html" and b" data-lt-offline>" not in page.read_bytes():
            root = "../" * (len(page.relative_to(site).parts) - 1)
            link = _MANIFEST_LINK.format(root + quote(manifest))
            page.write_bytes(page.read_bytes().replace(b"</head>", f"{link}</head>".encode(), 1))
    digest = hashlib.sha256()
    pages: list[str] = []
    solver: list[str] = []
    for path in sorted(filter(_is_needed, site.rglob("*"))):
        if preview and path == site / preview:
            continue
        name = path.relative_to(site).as_posix()
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
        (solver if path.parent.name == runtime.PYODIDE.folder else pages).append(quote(name))
    files = {"version": digest.hexdigest()[:12], "site": pages, "solver": solver, "fixed": FOLDER}
    (site / SERVICE_WORKER).write_text(script_with(json.dumps(files), "offline.js"), "utf-8")


def _is_needed(path: Path) -> bool:
    if path.parent.name == runtime.PYSCRIPT.folder:
        return any(path.match(pattern) for pattern in runtime.PYSCRIPT_LOADS)
    unread = path.name in (SERVICE_WORKER, *_FOR_THE_HOST) or any(map(path.match, _NEVER_READ))
    return path.is_file() and not unread
