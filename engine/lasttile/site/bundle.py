"""Chooses the engine's source files that a browser needs, and packs them."""

import functools
import hashlib
import json
from collections.abc import Iterable

from lasttile.authoring.cache import cached_for_any_site
from lasttile.authoring.imports import (
    PUBLIC_API,
    SOURCE_ROOT,
    import_order,
    source_of,
    with_imports,
)
from lasttile.same.rules.kinds import OWN_KINDS
from lasttile.same.rules.rules import DEFAULT_RULES
from lasttile.same.rules.site import site_rules
from lasttile.site.minify import minified

# Just enough for typed code to import on MicroPython, which never evaluates annotations.
SHIMS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nTypeVar = lambda name: None\nGeneric = {None: object}\n",
}

# By widget, the modules that its first tap seldom needs. They and what only they import are sent
# once the reader stirs. Import them inside a function, or the page will wait for them.
LATER = {
    "board": (
        "lasttile/same/analysis/hints.py",
        "lasttile/same/lesson/view/hints.py",
        "lasttile/same/lesson/widget/advice.py",
        "lasttile/same/lesson/widget/why.py",
    ),
}
# In each one's place until it arrives.
STAND_IN = """\
from lasttile.ui.widget.browser import loader
if not loader.tryCall(loader, "fetchNow"):
    raise ImportError(__name__)
with open(__file__) as _file:
    exec(_file.read())
"""


def own_settings() -> dict[str, str]:
    """The statements that give a module the site's own game, by the module's path."""
    settings = {}
    if OWN_KINDS:
        settings["lasttile/same/rules/kinds.py"] = f"use_kinds({OWN_KINDS!r})"
    if site_rules() != DEFAULT_RULES:
        settings["lasttile/same/rules/site.py"] = (
            f"from lasttile.same.rules.rules import Rules\nuse_rules(Rules{site_rules().fields()})"
        )
    return settings


def sources_for(*modules: str) -> dict[str, str]:
    """These modules and all that they import, by path."""
    sources = {PUBLIC_API: ""} | with_imports(modules, shipped)
    for path, setting in own_settings().items():
        if path in sources:
            sources[path] += f"\n{setting}\n"
    return sources


def later_paths(kind: str, module: str) -> set[str]:
    held_back = LATER.get(kind, ())
    first = with_imports([module], lambda path: "" if path in held_back else shipped(path))
    return (sources_for(module).keys() - first.keys() - {PUBLIC_API}) | set(held_back)


def imports_at_start(*modules: str) -> dict[str, str]:
    """The path of each module that these import as they load, in an order to import them in."""
    return {name: path for name, path in import_order(modules, shipped).items() if shipped(path)}


@functools.cache
def shipped(path: str) -> str:
    """A file's source as a browser gets it. Minifying would be most of a small site's build."""
    return cached_for_any_site(source_of(path), minified)


def pack(sources: dict[str, str], imports: Iterable[str] = ()) -> bytes:
    """JSON, because the browser unpacks that far sooner than MicroPython unpacks an archive."""
    bundle = {"files": sources, "imports": list(imports)}
    return json.dumps(bundle, sort_keys=True, ensure_ascii=False).encode()


@functools.cache
def engine_stamp() -> str:
    """Changes with anything that the markup and the page's code might disagree about."""
    digest = hashlib.sha256()
    for path in sorted((SOURCE_ROOT / "lasttile").rglob("*")):
        if path.suffix in (".py", ".js", ".css", ".svg"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
