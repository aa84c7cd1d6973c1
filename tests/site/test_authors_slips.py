"""What an author writes is shown as meant, or gets a message; `check` sees what a build would."""

import json
import logging
import re

import markdown
import pytest

from lasttile.authoring.errors import MalformedLessonError
from lasttile.cli.main import main
from lasttile.site.extension import BoardExtension
from lasttile.site.lessons import lesson_from_text

LESSON = "format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: {}\n"
PLAIN = LESSON.format("Go.")
PUZZLE = PLAIN + "puzzle: {hint: Look.}\n"
NOTES = PLAIN + "solution: 2,0 0,0\nnotes: [{after: 1, text: Together.}]\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "mkdocs")
    monkeypatch.chdir(tmp_path)
    files = {"boards/fall.yml": PLAIN, "boards/puzzle.yml": PUZZLE, "boards/notes.yml": NOTES}
    files["mkdocs.yml"] = "site_name: Mine\nplugins: [{lasttile: {lessons: boards}}]\n"
    files["docs/index.md"] = "# Mine\n\n@board fall\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def drawn(page):
    return markdown.markdown(page, extensions=[BoardExtension("boards")])


def fenced(text):
    return f"```lasttile\n{text}\n```\n"


def test_a_bare_board_need_not_be_clearable():
    assert 'data-verdict="impossible"' in drawn(fenced("TTO"))
    assert "You scored {score}." in drawn(fenced("TTOO"))


def test_a_block_is_shown_as_its_keys_say():
    assert 'data-lt="walkthrough"' in drawn(fenced(NOTES))
    puzzles = [drawn(fenced(text)) for text in (PUZZLE, PUZZLE.replace("11221", "22112"))]
    names = {re.search(r'data-lt="puzzle" data-name="(.*?)"', html)[1] for html in puzzles}
    assert len(names) == 2  # or they would share their stars


@pytest.mark.parametrize(("key", "directive"), [("puzzle", "@puzzle"), ("notes", "@walkthrough")])
def test_the_build_says_what_a_plain_board_leaves_out(caplog, key, directive):
    assert 'data-lt="board"' in drawn(f"@board {key}")
    assert f"'{key}'; {directive} shows that" in caplog.text


@pytest.mark.parametrize(
    "page",
    ["@bord fall", "@Board fall", "@ board fall", "@board: fall", "@sandbx", "```lastile\n11\n```"],
)
def test_a_misspelt_directive_is_a_fault(page):
    with pytest.raises(ValueError, match="did you mean"):
        drawn(page)


@pytest.mark.parametrize(
    ("line", "is_noted"), [("@ann fall", False), ("@player thanks!", True), ("@bord fal", True)]
)
def test_a_line_that_may_be_a_mention_stays_text(caplog, line, is_noted):
    html = drawn(f"{line}\n@board fall")
    assert (f"<p>{line}</p>" in html, html.count("data-game=")) == (True, 1)
    assert ("did you mean" in caplog.text) == is_noted


@pytest.mark.parametrize("name", ["../boards/fall", "./fall", "x" * 300, "fall.yml"], ids=range(4))
def test_a_lesson_has_one_name(name):
    with pytest.raises(ValueError, match=r"@board"):
        drawn(f"@board {name}")


@pytest.mark.parametrize(
    "caption",
    [
        "Take group # 2 first",
        "Press the # key",
        "Take group\n  #2 first",
        "Good. #1 is next.",
        "!Hola amigos",
        "! Hola",
        "!!Hola amigos",
        "&c and so on",
    ],
)
def test_text_that_yaml_would_cut_is_refused_and_whole_in_quotes(caption):
    for lesson in (LESSON, PLAIN + "puzzle:\n hint: {}\n"):
        with pytest.raises(MalformedLessonError, match="quote it"):
            lesson_from_text(lesson.format(caption))
    assert lesson_from_text(LESSON.format(f'"{caption}"')).caption == " ".join(caption.split())


@pytest.mark.parametrize(
    ("written", "caption"),
    [
        ("Go. # a comment", "Go."),
        ("Go  # 2 moves", "Go"),
        ("Go\n# 2 moves", "Go"),
        ('"Go" # a comment', "Go"),
        ("> # a comment\n  !Go # 2", "!Go # 2"),
        ("!!str Go", "Go"),
        ("&words Go\nsuccess: *words", "Go"),
    ],
)
def test_real_comments_tags_and_anchors_are_read(written, caption):
    assert lesson_from_text(LESSON.format(written)).caption == caption


def test_check_follows_the_lessons_setting_and_counts_blocks(project, capsys, monkeypatch):
    (project / "docs/more.md").write_text(fenced("1221") + fenced(PLAIN))
    monkeypatch.chdir(project / "docs")
    assert (main(["check"]), capsys.readouterr().out) == (0, "5 lessons proved.\n")


@pytest.mark.parametrize("paths", [[], ["docs"], ["docs/index.md"]])
@pytest.mark.parametrize(
    ("text", "code", "line", "cause"),
    [
        (fenced(PLAIN.replace("11221", "12")), 1, 7, "the goal cannot be reached"),
        (fenced(PLAIN + "sohw: [dog]"), 2, 9, "unknown key"),
        ("@board fal", 2, 3, "did you mean 'fall'"),
    ],
    ids=range(3),
)
def test_check_finds_a_fault_in_a_page(project, capsys, paths, text, code, line, cause):
    (project / "docs/index.md").write_text(f"# Mine\n\n{text}\n")
    assert main(["check", "--json", *paths]) == code
    out, err = capsys.readouterr()
    page = json.loads(out.splitlines()[-1])
    assert (page["file"], page["errors"][0]["line"]) == ("docs/index.md", line)
    assert cause in err


def test_a_false_lesson_that_a_page_shows_is_still_exit_1(project):
    (project / "boards/fall.yml").write_text(PLAIN.replace("11221", "12"))
    assert main(["check"]) == main(["check", "docs/index.md"]) == 1


@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_missing_plugin_is_named(project, capsys, command):
    (project / "mkdocs.yml").write_text("site_name: Mine\n")
    assert main([command]) == 2
    assert "add lasttile to the plugins" in capsys.readouterr().err


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PLAIN.replace("format: ", "format:_"), 1),
        (PLAIN.replace("game: ", "game:_"), 2),
        (PLAIN.replace("goal: ", "goal_: "), 4),
        (PLAIN.replace("caption: ", "caption:_"), 5),
        (PLAIN.replace(" 11221", " |\n__11221"), 4),
        (PLAIN.replace("clear", "{score:_3}"), 4),
        (PLAIN + "puzzle:\n  hint:_Look.\n", 7),
        (PLAIN + "mistakes:\n  -_moves: 0,0\n    message: No.\n", 7),
    ],
    ids=range(8),
)
def test_a_pasted_space_that_yaml_cannot_read_is_named(text, line, space):
    with pytest.raises(MalformedLessonError) as raised:
        lesson_from_text(text.replace("_", space))
    assert re.search(rf":{line}: .*non-breaking", str(raised.value))


def test_a_non_breaking_space_in_prose_is_no_fault():
    assert lesson_from_text(LESSON.format("|\n  Note:\u00a0go\u00a0!")).caption == "Note: go !"
    with pytest.raises(MalformedLessonError, match="put quotes"):
        lesson_from_text(LESSON.format("Go\u00a0on: now"))


@pytest.mark.parametrize("path", [".", "mkdocs.yml", "docs/.."])
def test_check_takes_a_sites_folder_for_the_site(project, capsys, path):
    (project / ".github").mkdir()
    (project / ".github/pages.yml").write_text("name: Pages\n")
    assert (main(["check", path]), capsys.readouterr().out) == (0, "3 lessons proved.\n")
    (project / "docs/index.md").write_text("@board fal\n")
    assert main(["check", path]) == 2
    assert "did you mean 'fall'" in capsys.readouterr().err


def test_check_finds_a_site_from_outside_it(project, capsys):
    files = list(project.iterdir())
    (project / "mine").mkdir()
    for file in files:
        file.rename(project / "mine" / file.name)
    assert (main(["check", "mine"]), capsys.readouterr().out) == (0, "3 lessons proved.\n")
    assert main(["check", "."]) == 2
    assert "name mine itself" in capsys.readouterr().err
