"""A user's file is read exactly or refused, and is written whole or not at all."""

import codecs
import errno
import io
import os
import sys
from pathlib import Path

import pytest

from lasttile.authoring import cache
from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.files import decode, write_whole
from lasttile.cli.main import main
from tests.support.site import small_project

LESSON = "format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: Привет\n"
COURSE = {
    "docs/index.md": "# Mine\n",
    "lessons/first.yml": LESSON,
    "lessons/practice/map.md": "@course\n\n## Falling\n\n@stage falling\n",
    "lessons/path/map.md": "@path\n\n@stop [Start](index.md) boards first\n",
}


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(small_project(tmp_path, COURSE))
    assert main(["generate", "falling", "--seed", "1", "--out", "lessons/practice"]) == 0


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_with_its_mark_is_read_with_any_line_ends(encoding, end):
    assert decode(("\ufeff" + LESSON.replace("\n", end)).encode(encoding), "a") == LESSON


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (LESSON.encode("cp1251"), 5),
        (LESSON.replace("\n", "\r").encode("koi8-r"), 5),
        (codecs.BOM_UTF8 + b"a\r\n\xff", 2),
        (LESSON.encode()[:-2], 5),
        (LESSON.encode("utf-16")[:-1], 5),
        (LESSON.encode("utf-16-le"), 1),
        (LESSON.encode("utf-32"), 1),
    ],
)
def test_anything_else_is_refused_at_its_line(data, line):
    with pytest.raises(MalformedLessonError, match=f"^a:{line}: .*Save As.*UTF-8"):
        decode(data, "a")


@pytest.mark.parametrize("command", ["check", "build", "prepare out"])
@pytest.mark.parametrize("name", [*COURSE, "mkdocs.yml"])
@pytest.mark.slow
def test_a_bad_byte_in_any_file_stops_the_command(site, capsys, name, command):
    Path("docs/board.md").write_text("@board first\n")
    text = Path(name).read_bytes()
    Path(name).write_bytes(text + b"# caf\xe9\n")
    assert main(command.split()) == 2
    line = len(text.splitlines()) + 1
    assert f"{name.removeprefix('docs/')}:{line}: this is not UTF-8" in capsys.readouterr().err


def test_a_bad_byte_on_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"11\n# caf\xe9\n")))
    assert main(["solve", "-"]) == 2
    assert "-:2: this is not UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize("path", ["lessons", "lessons/path/map.md"])
def test_a_map_is_checked_as_the_page_that_it_becomes(site, capsys, path):
    assert main(["check", path]) == 0
    with Path("lessons/path/map.md").open("a") as file:
        file.write("\n@stop [Next](index.md) boards frist\n")
    assert main(["check", path]) == 2
    assert "map.md:5: @stop [Next]" in capsys.readouterr().err


def test_maps_need_no_markdown_extension_to_be_named(site):
    assert main(["build"]) == 0
    assert 'data-puzzle="practice/falling-01"' in Path("site/practice/index.html").read_text()
    assert '<a data-status="' in Path("site/path/index.html").read_text()


def test_daily_with_no_puzzles_gives_a_command_that_makes_them(site, capsys):
    Path("docs/index.md").write_text("@daily\n")
    assert main(["check"]) == 2
    command, file = capsys.readouterr().err.split("`")[1].split(" > ")
    assert main([*command.split()[1:], "--count", "2", "--seed", "1"]) == 0
    Path(file).write_text(capsys.readouterr().out, "utf-8")
    assert main(["check"]) == 0


@pytest.mark.parametrize("command", ["translate fr", "generate falling --out lessons", "new other"])
def test_a_full_disk_leaves_every_file_as_it_was(site, monkeypatch, capsys, command):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_whole(Path("locales/fr.po"), 'msgid "Undo"\nmsgstr "Annuler"\n')
    before = files()
    monkeypatch.setattr(os, "fsync", full)
    assert main(command.split()) == 2
    assert ("No space left" in capsys.readouterr().err, files()) == (True, before)


def test_a_rewritten_file_keeps_its_link_and_its_mode(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o640)
    link.symlink_to(file)
    write_whole(link, "new")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_proof_is_kept_under_the_code_of_its_own_prover(tmp_path, monkeypatch):
    def proved_in(module):
        def prove(text):
            return module

        prove.__module__ = module
        return cache.cached("a lesson", prove)

    monkeypatch.setenv("LASTTILE_CACHE", str(tmp_path))
    modules = ["lasttile.site.lessons", "lasttile.cli.main"]
    assert list(map(proved_in, modules)) == modules
