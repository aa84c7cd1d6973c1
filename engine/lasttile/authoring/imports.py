"""Finds the engine's source files that a module depends on, without running it."""

import ast
import functools
from collections.abc import Callable, Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

SOURCE_ROOT = Path(__file__).parents[2]
# It imports the whole engine, and no other module uses it.
PUBLIC_API = "lasttile/__init__.py"


@functools.cache
def all_paths() -> frozenset[str]:
    files = (SOURCE_ROOT / "lasttile").rglob("*.py")
    return frozenset(path.relative_to(SOURCE_ROOT).as_posix() for path in files)


def source_of(path: str) -> str:
    return (SOURCE_ROOT / path).read_text("utf-8")


@functools.cache
def _paths_of(module: str) -> frozenset[str]:
    """Empty for a name that is none of our modules."""
    stem = module.replace(".", "/")
    return all_paths() & {f"{stem}.py", f"{stem}/__init__.py"} - {PUBLIC_API}


def with_imports(modules: Iterable[str], read: Callable[[str], str] = source_of) -> dict[str, str]:
    """The source of these modules, their packages and all that they import, by path."""
    sources: dict[str, str] = {}
    pending = list(modules)
    while pending:
        module = pending.pop()
        for path in _paths_of(module):
            if path not in sources:
                sources[path] = read(path)
                pending += [module.rpartition(".")[0], *imported_names(path, sources[path])]
    return sources


def import_order(modules: Iterable[str], read: Callable[[str], str]) -> dict[str, str]:
    """The path of each module that importing these runs, after those that it imports."""
    seen: set[str] = set()
    order: dict[str, str] = {}

    def visit(module: str) -> None:
        for path in _paths_of(module) - seen:
            seen.add(path)
            visit(module.rpartition(".")[0])
            for name, is_at_the_top in imported_names(path, read(path)).items():
                if is_at_the_top:
                    visit(name)
            order[module] = path

    for module in modules:
        visit(module)
    return order


@functools.cache
def imported_names(path: str, source: str) -> dict[str, bool]:
    """Every name that might be a module, and whether it is imported at the top level."""
    package, tree = path.rpartition("/")[0].replace("/", "."), ast.parse(source)
    found: dict[str, bool] = {}
    for node in [*tree.body, *statements(tree)]:
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [module, *(f"{module}.{alias.name}" for alias in node.names)]
        else:
            continue
        for name in names:
            found.setdefault(name, node in tree.body)
    return found


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times faster, since it does not enter expressions."""
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield from statements(child)
