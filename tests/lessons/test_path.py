"""The path to a clear: its stops, and the reader's place among them."""

import re
import shutil

import pytest

from lasttile.authoring.feature import UsageError
from lasttile.authoring.library import UnknownLessonError
from lasttile.core.finished import FinishedBoards
from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.rungs import RUNGS
from lasttile.same.path.build import FEATURE, stops_in
from lasttile.same.path.progress import Task, count_finished, next_task
from tests.support.course import STAGES
from tests.support.medium import Medium
from tests.support.site import ROOT

TASKS = [
    *("boards a b", "boards c", "stage p1 p2 p3 p4", "boards d"),
    *("rung 20", "rung 35", "rung 50", "kinds 3", "kinds 4", "kinds 5"),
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
        ({"puzzles": "p1 p3 p4"}, "boards d"),
        ({"boards": "d"}, "rung 20"),
        ({"boards": "d", "rungs": [35]}, "rung 50"),
        ({"boards": "d", "rungs": [50], "kinds": [4]}, "kinds 5"),
        ({"rungs": [20], "kinds": [3]}, "boards a b"),
        ({"kinds": [5]}, None),
    ],
)
def test_the_next_step(progress, expected):
    assert next_after(**progress) == expected


@pytest.fixture(scope="module")
def links():
    return [link for stop in stops_in(ROOT / "lessons") for link in stop.links]


def test_the_path_has_every_stage_and_rung_in_order_and_ends_on_five_kinds(links):
    def firsts(sort):
        return [link.task.names[0] for link in links if link.task.sort == sort]

    assert firsts("stage") == [f"practice/{stage.puzzles[0]}" for stage in STAGES]
    assert firsts("rung") == [str(rung) for rung in RUNGS]
    assert [link.task.text for link in links[-3:]] == ["kinds 3", "kinds 4", "kinds 5"]


def test_a_stops_boards_are_on_its_page_and_get_ticks_there(links):
    for link in links:
        if link.task.sort == "boards":
            page = (ROOT / "docs" / link.address.split("#")[0]).read_text("utf-8")
            shown = " ".join(re.findall(r"(?m)^@(?:board|walkthrough) (.*)", page)).split()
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
    assert f"@stop {stop}\n" in FEATURE.pages(tmp_path)["path.md"]
    with pytest.raises((UsageError, UnknownLessonError), match=cause):
        FEATURE.directives["stop"](tmp_path, stop.split())


def test_a_site_with_no_map_gets_no_page(tmp_path):
    assert FEATURE.pages(tmp_path) == {}
