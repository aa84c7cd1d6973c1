"""Chooses the engine's source files that a browser needs, and packs them unchanged."""

from __future__ import annotations

import ast
import functools
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

SOURCE_ROOT = Path(__file__).parents[2]

# Just enough for typed code to import on MicroPython, which never evaluates annotations.
SHIMS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nTypeVar = lambda name: None\nGeneric = {None: object}\n",
}

_WORKER_SCRIPT = """\
from pathlib import Path

for name, source in {sources!r}.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source, "utf-8")

from lasttile.search.worker import Worker
from pyscript import sync

sync.ask = Worker().ask
"""


def sources_for(*modules: str) -> dict[str, str]:
    """These modules and all that they import, by path."""
    # The public API would pull in the whole engine, and nothing in a browser uses it.
    sources = {"lasttile/__init__.py": ""}
    pending = list(modules)
    while pending:
        module = pending.pop()
        path = _path_of(module)
        if path and path not in sources:
            sources[path] = (SOURCE_ROOT / path).read_text("utf-8")
            pending += [module.rpartition(".")[0], *_imports(sources[path])]
    return sources


def pack(sources: dict[str, str]) -> bytes:
    """JSON, because the browser unpacks that far sooner than MicroPython unpacks an archive."""
    return json.dumps(sources, sort_keys=True, ensure_ascii=False).encode()


def worker_script() -> bytes:
    """One file that writes the solver's sources into the worker, and then serves the page."""
    return _WORKER_SCRIPT.format(sources=sources_for("lasttile.search.worker")).encode()


@functools.cache
def engine_stamp() -> str:
    """Changes with anything that the markup and the page's code might disagree about."""
    digest = hashlib.sha256()
    for path in sorted((SOURCE_ROOT / "lasttile").rglob("*")):
        if path.suffix in (".py", ".js", ".css", ".svg"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next(
        (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in all_paths()), None
    )


@functools.cache
def all_paths() -> frozenset[str]:
    files = (SOURCE_ROOT / "lasttile").rglob("*.py")
    return frozenset(path.relative_to(SOURCE_ROOT).as_posix() for path in files)


def _imports(source: str) -> Iterator[str]:
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.ImportFrom) and node.module:
                yield node.module
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
