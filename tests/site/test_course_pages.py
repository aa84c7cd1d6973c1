"""The pages that the build makes for the course."""

import json
import re
import uuid

import pytest

from lasttile.cli.main import main
from tests.support.site import copy_project, run

pytestmark = pytest.mark.slow

PUZZLE = "format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: Go.\npuzzle: {hint: Look.}\n"
CONFIG = "site_name: Mine\nplugins: [lasttile]\nmarkdown_extensions: [attr_list]\n"


@pytest.fixture
def own_site(tmp_path):
    """An author's own course, with nothing of ours in it."""
    files = {
        "mkdocs.yml": CONFIG,
        "docs/index.md": "[Practise](practice/index.md)\n",
        "lessons/practice/map.md": '@course\n\n## The "first" {one}\n\nHello.\n\n@stage mine\n',
        **{f"lessons/practice/mine-{number}.yml": PUZZLE for number in ("10", "2", "2b")},
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_an_authors_course_is_in_order_of_number(own_site):
    done = run("mkdocs", "build", "--strict", cwd=own_site)
    assert done.returncode == 0, done.stderr
    course_map = (own_site / "site/practice/index.html").read_text("utf-8")
    assert re.findall(r'data-puzzle="practice/(.*?)"', course_map) == [
        "mine-2",
        "mine-2b",
        "mine-10",
    ]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("lessons/practice/map.md", "## Two\n\n@stage mien\n", "@stage mien: a stage goes under"),
        ("lessons/practice/mine-2.yml", PUZZLE.split("puzzle")[0], "has no 'puzzle' key"),
        ("docs/index.md", "@walkthrough practice/mine-2\n", "has no 'notes'"),
        ("docs/index.md", "@chart wide scores top\n", "did you mean 'score'?"),
        ("docs/index.md", "@chart wide score top\n", "does not hold these figures"),
    ],
)
def test_a_fault_stops_the_build_with_its_cause(own_site, monkeypatch, capsys, file, text, cause):
    (own_site / file).write_text(text)
    monkeypatch.chdir(own_site)
    assert main(["build"]) == 2
    said = capsys.readouterr().err
    assert (cause in said, "Traceback" in said) == (True, False), said


@pytest.mark.thorough
def test_without_directory_urls_and_a_rebuild_that_solves_one_lesson(tmp_path):
    project = copy_project(tmp_path / "project")
    with (project / "mkdocs.yml").open("a") as config:
        config.write("use_directory_urls: false\n")
    assert run("lasttile", "check", cwd=project).returncode == 0  # it fills the cache
    edited = project / "lessons/practice/pair-03.yml"
    edited.write_text(edited.read_text("utf-8") + f"# {uuid.uuid4()}\n", "utf-8")
    (project / "spy.py").write_text(
        "from lasttile.cli.main import main\nfrom lasttile.same.lesson.build import prove\n"
        "real = prove.prove\n"
        "prove.prove = lambda game, *rest: print(game.draft.puzzle.idea) or real(game, *rest)\n"
        "raise SystemExit(main(['build']))\n"
    )
    done = run("spy", cwd=project)
    assert (done.returncode, done.stdout) == (0, "pair\n"), done.stderr

    site = project / "site"
    for page in ("practice/index.html", "practice/pair-03.html", "strategy/pairs.html"):
        article = (site / page).read_text("utf-8").split("<article")[1].split("</article")[0]
        links = re.findall(r'href="([^"#]+)', article)
        assert len(links) > 1
        assert all(((site / page).parent / link).is_file() for link in links)
    index = json.loads((site / "search/search_index.json").read_text("utf-8"))
    elsewhere = [entry["location"] for entry in index["docs"]]
    elsewhere.append((site / "how-to-play.html").read_text("utf-8"))
    assert [text for text in elsewhere if "pair-03" in text] == []
