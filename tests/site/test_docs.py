"""The manual's examples run, and the guide's figures are the engine's."""

import doctest
import re

import pytest
from markdown import markdown

from lasttile.authoring.cache import lesson_files
from lasttile.cli.main import main
from lasttile.same.rules.goals import GOALS
from lasttile.same.rules.rules import bonus_total, group_gain, group_points
from lasttile.site.features import BLOCKS, DIRECTIVES
from lasttile.site.lessons import lesson_from_text
from lasttile.site.plugin import LastTileConfig
from tests.support.api_page import api_page
from tests.support.course import ALL_STAGES
from tests.support.site import ROOT

MANUAL = sorted((ROOT / "docs/manual").glob("*.md"))
RELEASED_PAGES = """api architecture benchmarks board commands course first-chapter formats hosting
index ladder languages lessons own-game own-site path reasons search swap tests"""


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def table_after(heading):
    table = page("how-to-play.md").split(f"| {heading} |")[1].split("\n\n")[0]
    rows = table.replace(",", "").splitlines()[2:]
    return [[int(number) for number in re.findall(r"\d+", row)] for row in rows]


def test_the_api_examples_run():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page("manual/api.md"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 10) == (0, True)


def test_the_api_page_is_the_docstrings():
    assert page("manual/api.md") == api_page(), "run `python -m tests.support.api_page`"


def test_the_example_lessons_are_true():
    pages = "".join(page(f"manual/{name}.md") for name in ("lessons", "first-chapter", "own-game"))
    examples = re.findall(r"```yaml\n(format:.*?)```", pages, re.DOTALL)
    assert examples
    for example in examples:
        assert lesson_from_text(example).solution


def test_every_released_page_of_the_manual_keeps_its_address():
    assert set(RELEASED_PAGES.split()) <= {path.stem for path in MANUAL}


@pytest.mark.parametrize("name", ["README.md", "docs/manual/index.md"])
def test_the_contents_list_every_page_of_the_manual(name):
    linked = re.findall(r"([\w-]+\.md)[#)]", (ROOT / name).read_text("utf-8"))
    assert {path.name for path in MANUAL} - {"index.md"} <= set(linked)


def test_the_readmes_links_lead_somewhere():
    links = re.findall(r"\]\(([^):#]+)#?([^):]*)\)", (ROOT / "README.md").read_text("utf-8"))
    assert links
    for name, anchor in links:
        assert (ROOT / name).is_file()
        if anchor:
            html = markdown((ROOT / name).read_text("utf-8"), extensions=["attr_list", "toc"])
            assert f'id="{anchor}"' in html


def test_the_source_files_that_the_manual_names_exist():
    text = "".join(path.read_text("utf-8") for path in MANUAL)
    names = re.findall(r"`((?:core|ui|authoring|same|swap|custom|site|cli)/[\w./-]*)`", text)
    assert names
    assert [name for name in names if not (ROOT / "engine/lasttile" / name).exists()] == []


def test_the_manual_has_every_command_and_option(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return capsys.readouterr().out

    manual = page("manual/commands.md")
    commands = re.findall(r"(?m)^    ([a-z]+)\b", help_of())
    assert set(commands) == set(re.findall(r"(?m)^lasttile (\w+)", manual))
    option = re.compile(r"--[a-z][a-z-]+")
    options = {name for command in commands for name in option.findall(help_of(command))}
    assert options - {"--help"} == set(option.findall(manual))


def test_the_manual_has_every_directive_goal_and_setting():
    text = "".join(path.read_text("utf-8") for path in MANUAL)
    assert {*DIRECTIVES, *BLOCKS} <= set(re.findall(r"`@([a-z-]+)", text))
    assert set(GOALS) <= set(re.findall(r"(?m)^\| `{?(\w+)", page("manual/lessons.md")))
    assert set(LastTileConfig()) <= set(re.findall(r"`(\w+)`", page("manual/hosting.md")))


def test_the_table_of_group_values():
    rows = table_after("Group of")
    assert len(rows) > 4
    assert rows == [[size, size, group_points(size), group_gain(size)] for size, *_ in rows]


def test_the_table_of_bonuses():
    totals = [bonus_total(gone) for gone in range(6)]
    assert table_after("Kind cleared") == [
        [totals[n + 1] - totals[n], totals[n + 1]] for n in range(5)
    ]


def test_every_lesson_is_on_a_page():
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md"))
    pages = re.sub(r"```.*?```", "", pages, flags=re.DOTALL)
    shown = set(" ".join(re.findall(r"^@[a-z-]+ (.*)", pages, re.MULTILINE)).split())
    shown |= {f"practice/{name}" for stage in ALL_STAGES for name in stage.puzzles}
    for path in lesson_files(ROOT / "lessons"):
        name = path.relative_to(ROOT / "lessons").with_suffix("")
        # A directive may show a whole folder of levels.
        assert {name.as_posix(), name.parent.as_posix()} & shown, name
