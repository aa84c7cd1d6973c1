"""What a page is sent: which modules, and what is left of each."""

import ast
import gzip
import json

import pytest

from lasttile.authoring.imports import all_paths, import_order, source_of, with_imports
from lasttile.site import bundle
from lasttile.site.assets import FOLDER, collect_assets
from lasttile.site.features import WIDGETS, site_widgets
from lasttile.site.minify import minified
from tests.support.site import run

SAMPLE = '''\
"""Unsent."""
from __future__ import annotations
from dataclasses import dataclass
from fractions import Fraction as Unsent
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from nowhere import Unsent

UnsentList: TypeAlias = list[Unsent]

class UnsentRole(Protocol):
    def act(self) -> Unsent: ...

frog: Unsent = "🐸 # kept"  # Unsent 🐸
TEXT = """one

# two"""

class Empty:
    """Unsent."""
    field: Unsent

@dataclass
class Point:
    x: int
    y: int = 2

class Pair(NamedTuple):
    left: int

def nothing() -> Unsent:
    """Unsent."""

def gather(é: Unsent, /, b: Unsent = "é", *c: Unsent, d: Unsent = 4, **e: Unsent) -> Unsent:
    # Unsent.
    try:
        def inner(value: Unsent) -> Unsent:
            return f"{value!r:>4}"
    finally:
        total: Unsent = inner(é)
    return total, b, c, d, e

result = frog, TEXT, vars(Point(1)), Pair(3).left, nothing(), gather(1, 2, 3, z=5)
'''


def result_of(source):
    names = {}
    exec(source, names)
    return names["result"]


def test_minified_code_does_the_same_without_its_comments_docstrings_and_types():
    assert result_of(minified(SAMPLE)) == result_of(SAMPLE)
    assert "Unsent" not in minified(SAMPLE)


class Untyped(ast.NodeTransformer):
    """A second minifier, on the tree. It strips more, so it is applied to both sides."""

    def visit(self, node):
        match node:
            case ast.Expr(ast.Constant(str())) | ast.Pass() | ast.AnnAssign(value=None):
                return None
            case ast.If(ast.Name("TYPE_CHECKING" | "UNBUNDLED")) | ast.ImportFrom(col_offset=0):
                return None
            case ast.ClassDef(bases=[ast.Name("Protocol")]):
                return None
            case ast.AnnAssign(
                annotation=ast.Name("TypeAlias"), value=ast.Subscript() | ast.Name() | ast.BinOp()
            ):
                return None
            case ast.AnnAssign(target, _, value):
                return ast.Assign([target], value)
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
        return self.generic_visit(node)


@pytest.mark.slow
def test_minifying_changes_no_statement_of_the_engine():
    def statements(source):
        return ast.dump(Untyped().visit(ast.parse(source)))

    for path in all_paths():
        assert statements(bundle.shipped(path)) == statements(source_of(path)), path


def test_what_is_imported_late_is_not_also_imported_at_the_start():
    for path in all_paths():
        tree = ast.parse(bundle.shipped(path))
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        early = {name.name for node in imports if node in tree.body for name in node.names}
        late = {name.name for node in imports if node not in tree.body for name in node.names}
        assert not early & late, path


def test_minifying_leaves_no_name_undefined(tmp_path):
    for number, path in enumerate(all_paths()):
        (tmp_path / f"shipped_{number}.py").write_text(bundle.shipped(path), "utf-8")
    checked = run(
        "ruff", "check", "--isolated", "--target-version=py311", "--select=F821", tmp_path
    )
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize(
    "statement",
    [
        "import lasttile.core.chance",
        "from lasttile.core import chance",
        "from lasttile.core.chance import SplitMix64",
        "from . import chance",
        "from ..core.chance import SplitMix64",
        "def late():\n    try:\n        pass\n    except OSError:\n        from . import chance",
    ],
)
def test_each_way_to_import_is_followed(statement):
    sources = {"lasttile/core/history.py": statement}
    found = with_imports(["lasttile.core.history"], lambda path: sources.get(path, ""))
    assert found.keys() == {*sources, "lasttile/core/__init__.py", "lasttile/core/chance.py"}


@pytest.fixture(scope="module")
def sent():
    """For each kind of widget, the bundles that its page starts with, and those that come later."""
    assets = collect_assets()
    script = assets.files[assets.boot_script].decode()
    files = json.JSONDecoder().raw_decode(script, script.index('{"site":'))[0]

    def read(names):
        return {name: assets.files[f"{FOLDER}/{name}"] for name in names if name.endswith(".json")}

    return {
        kind: (read([files["bundle"], *widget["bundles"]]), read(widget["later"]))
        for kind, widget in files["widgets"].items()
    }


def paths_in(bundles):
    files = [json.loads(content)["files"] for content in bundles.values()]
    return [path for each in files for path in each if each[path] != bundle.STAND_IN]


@pytest.mark.parametrize("kind", site_widgets())
def test_a_page_gets_all_of_its_widget_once_and_nothing_of_the_other_game(sent, kind):
    first, later = map(paths_in, sent[kind])
    assert bundle.sources_for(WIDGETS[kind].module).keys() <= {*first, *later}
    assert set(bundle.imports_at_start(WIDGETS[kind].module).values()) <= set(first)
    assert len(first + later) == len({*first, *later})
    other = "lasttile/same/" if kind.startswith("swap") else "lasttile/swap/"
    assert [path for path in first + later if path.startswith(other)] == []


def test_a_lesson_starts_without_its_hints_and_within_its_budget(sent):
    """If this fails, add what a first tap does not need to `bundle.LATER`."""
    first = {}
    for kind in ("checklist", "board", "guided", "slider"):
        first |= sent[kind][0]
    assert not set(bundle.LATER["board"]) & set(paths_in(first))
    assert sum(len(gzip.compress(content, 6)) for content in first.values()) < 56_000


def test_a_module_is_imported_after_those_that_it_imports():
    sources = {
        "lasttile/core/history.py": "from . import chance\ndef late():\n    from . import steps",
        "lasttile/core/chance.py": "import lasttile.core.digits",
    }
    order = import_order(["lasttile.core.history"], lambda path: sources.get(path, ""))
    assert [name.split(".")[-1] for name in order] == ["core", "digits", "chance", "history"]
