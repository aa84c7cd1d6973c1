"""Every file that a site needs for its boards, named so that no stale copy can be cached."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring.styles import stylesheet
from lasttile.same.setup.game import site_game
from lasttile.same.setup.tiles import game_styles
from lasttile.site import bundle, runtime
from lasttile.site.features import WIDGETS, site_widgets

STATIC = Path(__file__).parent / "static"
# The order matters: a later file overrides an earlier one.
ON_EVERY_PAGE = (
    "ui/styles/art.css",
    "ui/styles/tiles.css",
    "ui/styles/card.css",
    "ui/styles/stage.css",
    "ui/styles/notices.css",
    "ui/styles/controls.css",
    "ui/styles/layout.css",
    "ui/styles/static.css",
    "ui/styles/guide.css",
    "same/board/shapes.css",
    "same/board/marks.css",
    "ui/styles/print.css",
)
FOLDER = "assets/lasttile"
# At the site's root. It keeps one name: a browser finds a new deploy by asking for it again.
SERVICE_WORKER = "lasttile-offline.js"
_CORE = "lasttile.ui.widget.page"
_FILES_PLACEHOLDER = "/* filled in by the build */ {}"


@dataclass(frozen=True)
class Assets:
    """Paths are from the site's root. A file is its content, or where to copy it from."""

    files: dict[str, bytes | Path]
    stylesheet: str
    boot_script: str

    def part(self, for_the_solver: bool) -> dict[str, bytes | Path]:
        """The files that only the solver needs, or all the others."""
        starts = (f"{FOLDER}/{runtime.PYODIDE.folder}/", f"{FOLDER}/worker.")
        files = self.files.items()
        return {path: file for path, file in files if path.startswith(starts) == for_the_solver}


def collect_assets() -> Assets:
    files: dict[str, bytes | Path] = {"NOTICES.txt": STATIC / "NOTICES.txt"}
    for package in runtime.PACKAGES:
        for path in sorted(runtime.ensure(package).iterdir()):
            files[f"{package.folder}/{path.name}"] = path

    def add_hashed(stem: str, suffix: str, content: bytes) -> str:
        name = f"{stem}.{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        files[name] = content
        return name

    core = bundle.SHIMS | bundle.sources_for(_CORE)
    own = {}
    for kind, widget in site_widgets().items():
        shared = bundle.sources_for(*(WIDGETS[base].module for base in _with_bases(kind)[1:]))
        sources = bundle.sources_for(widget.module)
        added = {path: sources[path] for path in sources.keys() - core.keys() - shared.keys()}
        own[kind] = [add_hashed(kind, ".json", bundle.pack(added))]
        if widget.script:
            script = (STATIC.parents[1] / widget.script).read_bytes()
            own[kind].append(add_hashed(kind, ".js", script))
    built = {
        "bundle": add_hashed("engine", ".json", bundle.pack(core)),
        "widgets": {
            kind: {
                "module": widget.module,
                "bundles": [name for each in _with_bases(kind) for name in own[each]],
            }
            for kind, widget in site_widgets().items()
        },
        "worker": add_hashed("worker", ".py", bundle.worker_script()),
        "download": add_hashed("download", ".js", (STATIC / "download.js").read_bytes()),
        "solver": add_hashed("solver", ".js", (STATIC / "solver.js").read_bytes()),
    }
    styles = add_hashed(
        "boards", ".css", (stylesheet(ON_EVERY_PAGE) + game_styles(site_game())).encode()
    )
    boot_script = add_hashed("boot", ".js", _boot_script(built, files).encode())
    return Assets(
        {f"{FOLDER}/{name}": content for name, content in files.items()},
        f"{FOLDER}/{styles}",
        f"{FOLDER}/{boot_script}",
    )


def _with_bases(kind: str) -> list[str]:
    return [kind, *_with_bases(WIDGETS[kind].builds_on)] if kind else []


def _boot_script(built: Mapping[str, object], files: dict[str, bytes | Path]) -> str:
    pyscript, micropython = runtime.PYSCRIPT.folder, runtime.MICROPYTHON.folder
    interpreter = f"{micropython}/micropython.mjs"
    chunks = [name for name in files if re.fullmatch(rf"{pyscript}/(core|error)-.*\.js", name)]
    paths = {
        "site": "../" * len(FOLDER.split("/")),
        "versioned": bool(os.environ.get("MIKE_DOCS_VERSION")),
        "engine": bundle.engine_stamp(),
        "serviceWorker": SERVICE_WORKER,
        "pyscript": f"{pyscript}/core.js",
        "micropython": interpreter,
        "pyodide": f"{runtime.PYODIDE.folder}/pyodide.mjs",
        "modules": [*chunks, interpreter],
        "wasm": f"{micropython}/micropython.wasm",
        "workerSizes": {
            name: file.stat().st_size if isinstance(file, Path) else len(file)
            for name, file in files.items()
            if name.startswith(runtime.PYODIDE.folder) or name == built["worker"]
        },
        **built,
    }
    return script_with(STATIC / "boot.js", json.dumps(paths))


def script_with(source: Path, files: str) -> str:
    """The script, with this JSON as its `FILES`."""
    script = source.read_text("utf-8").replace(_FILES_PLACEHOLDER, files)
    script = re.sub(r"(?m)^ *//.*\n", "", script)  # no reader needs the comments
    # A scope of its own, as a module would have.
    return f'(() => {{\n"use strict";\n{script}}})();\n'
