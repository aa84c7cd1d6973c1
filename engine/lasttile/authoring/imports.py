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


def with_imports(modules: Iterable[str], read: Callable[[str], str] = source_of) -> dict[str, str]:
    """The source of these modules, their packages and all that they import, by path."""
    sources: dict[str, str] = {}
    pending = list(modules)
    while pending:
        module = pending.pop()
        stem = module.replace(".", "/")
        for path in all_paths() & {f"{stem}.py", f"{stem}/__init__.py"}:
            if path not in sources and path != PUBLIC_API:
                sources[path] = read(path)
                pending += [module.rpartition(".")[0], *imported_names(path, sources[path])]
    return sources


def import_order(modules: Iterable[str], read: Callable[[str], str]) -> dict[str, str]:
    """The path of each module that importing these runs, after those that it imports."""
    seen: set[str] = set()
    order: dict[str, str] = {}

    def visit(module: str) -> None:
        stem = module.replace(".", "/")
        for path in all_paths() & {f"{stem}.py", f"{stem}/__init__.py"} - seen - {PUBLIC_API}:
            seen.add(path)
            for name in (module.rpartition(".")[0], *imported_names(path, read(path), late=False)):
                visit(name)
            order[module] = path

    for module in modules:
        visit(module)
    return order


@functools.cache
def imported_names(path: str, source: str, late: bool = True) -> list[str]:
    """Every name that might be a module. A `late` import is any below the top level."""
    package, found, tree = path.rpartition("/")[0].replace("/", "."), [], ast.parse(source)
    for node in statements(tree) if late else tree.body:
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            found += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    return found


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times faster, since it does not enter expressions."""
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield from statements(child)
