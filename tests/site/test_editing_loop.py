"""A fault stops a build only if a page shows it, and never stops the server's other boards."""

import logging
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from lasttile.cli.main import main
from lasttile.site import bundle
from lasttile.site.features import WIDGETS
from tests.support.site import small_project

GOOD = "format: 1\ngame: same\nboard: 1221\ngoal: clear\ncaption: Take the kennels.\n"
BAD = GOOD + "show: [<cat>]\nclaims: [{score: 3}]\n"
LARGE = GOOD.replace("1221", "/".join(["11221122112211221122"] * 11))
FAULTY_PAGE = f"@board bad\n\n@bord good\n\n```lasttile\n{BAD}```\n\n@board good\n\nThe end.\n"
MAKES_ONE = re.compile(r"=SolverClient\(|(?<!def)(lesson_of|sandbox_lesson)\(")
FAULTS = ["bad.yml:6: a display", "bad.yml:7: score", "md:3: @bord", "md:11: a dis", "md:12: score"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    def with_page(page):
        files = {"lessons/good.yml": GOOD, "lessons/bad.yml": BAD, "docs/index.md": page}
        monkeypatch.chdir(small_project(tmp_path, files))
        return tmp_path

    return with_page


def test_a_draft_that_no_page_shows_stops_no_build_but_fails_check(project, capsys):
    project("@board good\n")
    assert main(["build"]) == 0
    assert "no page shows lessons/bad.yml" in capsys.readouterr().err
    assert main(["check"]) == 2


@pytest.mark.parametrize("command", ["build", "check", "prepare out"])
def test_all_the_faults_of_a_page_are_named_once_each(project, capsys, command):
    folder = project(FAULTY_PAGE)
    assert main(command.split()) == 2
    said = capsys.readouterr().err
    assert [said.count(fault) for fault in FAULTS] == [1] * len(FAULTS)
    assert not list(folder.rglob("*.html"))


@pytest.mark.parametrize("strict", [False, True])
def test_while_serving_a_fault_stands_in_for_its_board(project, caplog, strict):
    caplog.set_level(logging.INFO, "mkdocs")
    folder = project(FAULTY_PAGE)
    config = load_config(strict=strict)
    config.plugins.on_startup(command="serve", dirty=False)
    build(config)
    html = (folder / "site/index.html").read_text("utf-8")
    assert (html.count('class="lt-faulty"'), html.count('data-lt="board"')) == (3, 1)
    assert all(fault in html and fault in caplog.text for fault in FAULTS)
    assert ("<cat>" in html, "&lt;cat&gt;" in html, "The end." in html) == (False, True, True)


@pytest.mark.parametrize("command", ["build --site-dir out", "prepare out"])
@pytest.mark.parametrize(
    ("page", "ships"),
    [
        ('@board good\n\n@swap six-moves\n\n`<p data-lt="play">`\n', False),
        ("@sandbox\n", True),
        (f"```lasttile\n{LARGE}```\n", True),
    ],
    ids=range(3),
)
@pytest.mark.slow
def test_pyodide_is_shipped_only_if_a_board_can_need_it(project, command, page, ships):
    folder = project(page)
    assert main(command.split()) == 0
    names = {path.name for path in (folder / "out").rglob("*")}
    assert ("micropython.wasm" in names, "pyodide.asm.wasm" in names) == (True, ships)


def test_each_widget_that_makes_a_solver_client_or_an_incomplete_table_says_so():
    """Those of a lesson board do not count: it asks only if its table is incomplete."""
    for kind, widget in WIDGETS.items():
        sources = bundle.sources_for(widget.module)
        own = sources.keys() - bundle.sources_for(WIDGETS["board"].module).keys()
        makes_one = any(MAKES_ONE.search(sources[path].replace(" ", "")) for path in own)
        assert widget.asks_the_solver == makes_one, kind
