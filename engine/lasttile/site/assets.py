"""Every file that a site needs for its boards, named so that no stale copy can be cached."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from lasttile.site import bundle, runtime

STATIC = Path(__file__).parent / "static"
FOLDER = "assets/lasttile"
STYLESHEETS = ("art.css", "tiles.css", "card.css", "advice.css", "slider.css", "sandbox.css")

_FILES_PLACEHOLDER = "/* filled in by the build */ {}"


@dataclass(frozen=True)
class Assets:
    """Paths are from the site's root. A file is its content, or where to copy it from."""

    files: dict[str, bytes | Path]
    stylesheet: str
    boot_script: str


def collect_assets() -> Assets:
    files: dict[str, bytes | Path] = {"NOTICES.txt": STATIC / "NOTICES.txt"}
    for package in runtime.PACKAGES:
        for path in sorted(runtime.ensure(package).iterdir()):
            files[f"{package.folder}/{path.name}"] = path

    def add_hashed(stem: str, suffix: str, content: bytes) -> str:
        name = f"{stem}.{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        files[name] = content
        return name

    page_sources = bundle.SHIMS | bundle.sources_for("lasttile.widget.page")
    built = {
        "bundle": add_hashed("engine", ".json", bundle.pack(page_sources)),
        "worker": add_hashed("worker", ".py", bundle.worker_script()),
        "download": add_hashed("download", ".js", (STATIC / "download.js").read_bytes()),
        "solver": add_hashed("solver", ".js", (STATIC / "solver.js").read_bytes()),
    }
    stylesheet = add_hashed("boards", ".css", _stylesheet().encode())
    boot_script = add_hashed("boot", ".js", _boot_script(built, files).encode())
    return Assets(
        {f"{FOLDER}/{name}": content for name, content in files.items()},
        f"{FOLDER}/{stylesheet}",
        f"{FOLDER}/{boot_script}",
    )


def _stylesheet() -> str:
    """With the art inlined: first paint needs one request, and a new mood never flickers."""

    def inline(reference: re.Match[str]) -> str:
        svg = " ".join((STATIC / reference[1]).read_text("utf-8").split()).replace('"', "'")
        return 'url("data:image/svg+xml,' + quote(svg, safe=" '=/:,") + '")'

    css = "\n".join((STATIC / name).read_text("utf-8") for name in STYLESHEETS)
    return re.sub(r'url\("(art/[\w-]+\.svg)"\)', inline, css)


def _boot_script(built: dict[str, str], files: dict[str, bytes | Path]) -> str:
    pyscript, micropython = runtime.PYSCRIPT.folder, runtime.MICROPYTHON.folder
    interpreter = f"{micropython}/micropython.mjs"
    chunks = [name for name in files if re.fullmatch(rf"{pyscript}/(core|error)-.*\.js", name)]
    paths = {
        "site": "../" * len(FOLDER.split("/")),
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
    script = (STATIC / "boot.js").read_text("utf-8").replace(_FILES_PLACEHOLDER, json.dumps(paths))
    # A scope of its own, as a module would have.
    return f'(() => {{\n"use strict";\n{script}}})();\n'
