"""Every file that a site needs for its boards, named so that no stale copy can be cached."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring.feature import stylesheet
from lasttile.same.setup.game import site_game
from lasttile.same.setup.settings import game_styles
from lasttile.site import bundle, runtime, solver_files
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
_LOADER = (
    "boot.js",
    "drawing.js",
    "input.js",
    "more.js",
    "navigation.js",
    "register.js",
    "search.js",
)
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
    for package in (runtime.PYSCRIPT, runtime.MICROPYTHON):
        for path in sorted(runtime.ensure(package).iterdir()):
            files[f"{package.folder}/{path.name}"] = path

    def add_hashed(stem: str, suffix: str, content: bytes) -> str:
        name = f"{stem}.{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        files[name] = content
        return name

    core = bundle.SHIMS | bundle.sources_for(_CORE)
    built = {
        "bundle": add_hashed("engine", ".json", bundle.pack(core)),
        "widgets": _add_widgets(add_hashed),
        "worker": _add_worker(add_hashed, files),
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


def _add_widgets(add: Callable[[str, str, bytes], str]) -> dict[str, object]:
    """Adds each widget's own files. Gives those that it starts with, and those that can wait."""
    first: dict[str, list[str]] = {}
    later: dict[str, list[str]] = {}
    for kind, widget in site_widgets().items():
        bases = [_CORE, *(WIDGETS[base].module for base in _with_bases(kind)[1:])]
        sources, shared = bundle.sources_for(widget.module), bundle.sources_for(*bases)
        own = {path: sources[path] for path in sources.keys() - shared.keys()}
        held_back = {path: own[path] for path in bundle.later_paths(kind, widget.module)}
        loaded = bundle.imports_at_start(*bases)
        imports = [name for name in bundle.imports_at_start(widget.module) if name not in loaded]
        stand_ins = dict.fromkeys(held_back, bundle.STAND_IN)
        first[kind] = [add(kind, ".json", bundle.pack(own | stand_ins, imports))]
        later[kind] = [add(kind, ".json", bundle.pack(held_back))] if held_back else []
        if widget.script:
            first[kind].append(add(kind, ".js", (STATIC.parents[1] / widget.script).read_bytes()))

    def describe(kind: str) -> dict[str, object]:
        widget, chain = WIDGETS[kind], _with_bases(kind)[::-1]
        now = [name for each in chain for name in first[each]]
        rest = [name for each in chain for name in later[each]]
        held_back = {
            path for each in chain for path in bundle.later_paths(each, WIDGETS[each].module)
        }
        needed = bundle.imports_at_start(widget.module).values()
        if held_back.intersection(needed):
            now, rest = now + rest, []
        return {"module": widget.module, "bundles": now, "later": rest}

    return {kind: describe(kind) for kind in site_widgets()}


def _add_worker(add: Callable[[str, str, bytes], str], files: dict[str, bytes | Path]) -> str:
    """Adds the files that the solver's worker loads, and gives its script."""
    fetched, folder = runtime.ensure(runtime.PYODIDE), runtime.PYODIDE.folder
    library, solver = solver_files.library_and_solver()
    paths = {
        "library": add(f"{folder}/library", ".zip", library),
        "solver": add(f"{folder}/solver", ".zip", solver),
        "pyodide": f"{folder}/pyodide.mjs",
    }
    sizes = {paths["library"]: len(library), paths["solver"]: len(solver)}
    for name in runtime.PYODIDE_LOADS:
        files[f"{folder}/{name}"] = fetched / name
        sizes[f"{folder}/{name}"] = (fetched / name).stat().st_size
    lock = json.loads((fetched / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    settings = {**paths, "sizes": sizes, "lock": lock, "main": solver_files.main_script()}
    return add("worker", ".js", script_with(json.dumps(settings), "worker.js").encode())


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
        "asking": [kind for kind, widget in WIDGETS.items() if widget.asks_the_solver],
        "wasm": f"{micropython}/micropython.wasm",
        **built,
    }
    return script_with(json.dumps(paths), *_LOADER)


def script_with(files: str, *sources: str) -> str:
    """Those static scripts as one, with this JSON as its `FILES`."""
    script = "".join((STATIC / source).read_text("utf-8") for source in sources)
    script = re.sub(r"(?m)^ *//.*\n", "", script)  # no reader needs the comments
    script = script.replace(_FILES_PLACEHOLDER, files)
    # A scope of its own, as a module would have.
    return f'(() => {{\n"use strict";\n{script}}})();\n'
