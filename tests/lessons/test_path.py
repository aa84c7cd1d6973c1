"""The path to a clear: its stops, and the reader's place among them."""

import re
import shutil
from urllib.parse import urljoin

import pytest
from mkdocs.structure.files import File

from lasttile.authoring.feature import UsageError
from lasttile.core.finished import FinishedBoards
from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.path.build import path_pages, stops_in
from lasttile.same.path.progress import Task, address_of, count_finished, next_task
from lasttile.site.features import DIRECTIVES
from tests.support.medium import Medium
from tests.support.site import ROOT

TASKS = [
    *("boards a b", "boards c", "stage p1 p2 p3 p4", "rung 20", "kinds 3", "boards d"),
    *("rung 35", "rung 50", "kinds 4", "kinds 5"),
]


def next_after(boards="", puzzles="", rungs=(), kinds=()):
    store, tasks = Store(Medium()), [Task(text) for text in TASKS]
    for name in boards.split():
        FinishedBoards(store).add(name)
    for name in puzzles.split():
        Progress(store).award(name, 1)
    for rung in rungs:
        LadderProgress(store).add_clear(rung)
    for count in kinds:
        FirstClears(store).add(count, "")
    before = sorted(store.names())
    count_finished(tasks, store)
    assert sorted(store.names()) == before
    task = next_task(tasks)
    return task and task.text


@pytest.mark.parametrize(
    ("progress", "expected"),
    [
        ({}, "boards a b"),
        ({"boards": "a"}, "boards a b"),
        ({"boards": "a b"}, "boards c"),
        ({"boards": "c", "puzzles": "p1 p4"}, "stage p1 p2 p3 p4"),
        ({"puzzles": "p1 p3 p4"}, "rung 20"),
        ({"boards": "a", "puzzles": "b"}, "boards c"),
        ({"boards": "d"}, "rung 35"),
        ({"rungs": [20]}, "kinds 3"),
        ({"kinds": [3]}, "boards d"),
        ({"boards": "a b", "rungs": [35]}, "rung 50"),
        ({"rungs": [135]}, "kinds 4"),
        ({"rungs": [20], "kinds": [4]}, "kinds 5"),
        ({"kinds": [5]}, None),
    ],
)
def test_the_next_step(progress, expected):
    assert next_after(**progress) == expected


@pytest.fixture(scope="module")
def links():
    return [link for stop in stops_in(ROOT / "lessons") for link in stop.links]


def test_the_path_is_short_with_three_kinds_early_and_five_last(links):
    tasks = [link.task.text for link in links]
    assert (len(tasks) <= 18, tasks.index("kinds 3") < 7, tasks[-1]) == (True, True, "kinds 5")


def test_every_step_but_the_last_has_a_link_to_the_next(links):
    for link in links[:-1]:
        page = (ROOT / "docs" / link.address).read_text("utf-8")
        assert "\n@continue\n" in page, link.address
        assert re.search(r"path\.md\)\{[^}]* data-continue data-path", page), link.address


def test_a_chapter_leads_on_though_its_boards_were_skipped():
    tasks = [Task(text) for text in TASKS]
    assert next_task(tasks, [tasks[1]]) is tasks[2]


def test_a_game_is_dealt_to_fit_the_screen():
    fragments = [
        Task(text).fragment(is_upright=True) for text in ("kinds 3", "rung 50", "boards a")
    ]
    assert fragments == ["n1=upright3c", "r1=50", ""]
    assert Task("kinds 5").fragment(is_upright=False) == "n1=wide5c"


@pytest.mark.parametrize("has_folders", [True, False])
@pytest.mark.parametrize("page", ["play.md", "index.md", "a/b.md#c", "a/index.md#c", "a/README.md"])
def test_a_steps_address_is_the_one_that_mkdocs_gives(page, has_folders):
    def url(name):
        return urljoin("https://a.example/site/", File(name, "docs", "site", has_folders).url)

    name, mark, heading = page.partition("#")
    assert address_of(page, url("path.md")) == url(name) + mark + heading


def test_no_link_that_continue_follows_leads_into_the_manual():
    pages = [page for page in ROOT.glob("docs/**/*.md") if "manual" not in page.parts]
    text = "".join(page.read_text("utf-8") for page in pages)
    targets = re.findall(r"\]\(([^)]+)\)\{[^}]*data-continue", text)
    assert len(targets) > 20
    assert [target for target in targets if "manual" in target] == []


def test_a_stops_boards_are_on_its_page_and_get_ticks_there(links):
    for link in links:
        if link.task.sort == "boards":
            page = (ROOT / "docs" / link.address.split("#")[0]).read_text("utf-8")
            shown = " ".join(
                re.findall(r"(?m)^@(?:board|walkthrough|plans|puzzle) (.*)", page)
            ).split()
            assert set(link.task.names) <= set(shown), link.address
            assert "\n@checklist\n" in page, link.address


@pytest.mark.parametrize(
    ("stop", "cause"),
    [
        ("Falling", "write a link and then"),
        ("[A](a.md) rung 21", "write one of 20, 35"),
        ("[A](a.md) kinds 3 4", "write one of 3, 4, 5"),
        ("[A](a.md) boards welcom", "there is no lesson 'welcom'"),
        ("[A](a.md) boards welcome stage none", "the course has no stage 'none'"),
    ],
)
def test_a_faulty_stop_is_left_for_the_directive_to_explain(tmp_path, stop, cause):
    shutil.copy(ROOT / "lessons/home/welcome.yml", tmp_path)
    (tmp_path / "path").mkdir()
    (tmp_path / "path/map.md").write_text(f"@path\n\n@stop [B](b.md) rung 20\n@stop {stop}\n")
    assert f"@stop {stop}\n" in path_pages(tmp_path)["path.md"]
    with pytest.raises(UsageError, match=cause):
        DIRECTIVES["stop"](tmp_path, stop.split())


def test_a_site_with_no_map_gets_no_page(tmp_path):
    assert path_pages(tmp_path) == {}
    with pytest.raises(UsageError, match="has a @stop"):
        DIRECTIVES["continue"](tmp_path, [])


def test_a_stop_may_bring_a_stage_and_those_after_it(tmp_path):
    shutil.copytree(ROOT / "lessons/practice", tmp_path / "practice")
    (tmp_path / "path").mkdir()
    (tmp_path / "path/map.md").write_text("@stop [A](a.md) boards practice/par-01 stage par\n")
    tasks = [[link.task.names[0] for link in stop.links] for stop in stops_in(tmp_path)]
    assert tasks == [["practice/par-01"] * 2, ["practice/large-01"]]
