"""The manual's examples run, and the guide's figures are the engine's."""

import doctest
import re

from lasttile.authoring.library import lesson_files
from lasttile.same.rules.rules import bonus_total, group_gain, group_points
from lasttile.site.lessons import lesson_from_text
from tests.support.api_page import api_page
from tests.support.course import ALL_STAGES
from tests.support.site import ROOT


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
    pages = page("manual/lessons.md") + page("manual/first-chapter.md")
    examples = re.findall(r"```yaml\n(format:.*?)```", pages, re.DOTALL)
    assert examples
    for example in examples:
        assert lesson_from_text(example).solution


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
