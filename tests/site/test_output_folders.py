"""No command deletes or overwrites a file that it did not write."""

import re
import sys
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from lasttile.cli.main import main
from lasttile.site.assets import FOLDER, collect_assets
from tests.support.site import run, small_project

LESSON = "format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: Go.\n"
IN_PROCESS = "mkdocs build, with no new process"
# Each writes to `site`. With each: a file that it makes, and a place that it would empty.
COMMANDS = {
    "lasttile build": ("index.html", "blog"),
    IN_PROCESS: ("index.html", "blog"),
    "lasttile embed lessons/first.yml --out site": ("index.html", FOLDER),
    "lasttile prepare site": ("mkdocs.yml", "docs"),
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    files = {"docs/index.md": "@board first\n", "docs/a.css": "", "lessons/first.yml": LESSON}
    monkeypatch.chdir(small_project(tmp_path, files))


def builds_as_mkdocs_does():
    config = load_config()
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    except Abort as error:
        print(error.__context__, file=sys.stderr)
        return False
    finally:
        config.plugins.on_shutdown()
    return True


def succeeds(command):
    program, *arguments = command.split()
    if program == "lasttile":
        return main(arguments) == 0
    if command == IN_PROCESS:
        return builds_as_mkdocs_does()
    done = run(program, *arguments, cwd=".")
    print(done.stderr, file=sys.stderr)
    return not done.returncode


def put(name, text="mine"):
    file = Path("site", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def assert_refused(command, name, capsys):
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in Path("site").rglob("*")}

    before = snapshot()
    capsys.readouterr()
    assert not succeeds(command)
    assert re.search(f"site holds other files.*{name}", capsys.readouterr().err)
    assert snapshot() == before


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.slow
def test_a_file_that_was_there_or_added_or_edited_stops_the_command(command, capsys):
    made, emptied = COMMANDS[command]
    put(made)
    assert_refused(command, made, capsys)
    Path("site", made).unlink()
    assert succeeds(command)
    for name in (f"{emptied}/post.txt", f"{emptied}/.git/HEAD", made):
        added = put(name)
        assert_refused(command, name, capsys)
        added.unlink()
    assert succeeds(command)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_folder_from_before_there_were_records_is_recognised_file_by_file(command, capsys):
    assert succeeds(command)
    [record] = Path("site").glob(".lasttile-*")
    record.rename("site/.lasttile-prepared")
    Path("docs/a.css").write_text("p {}")
    for name in ("post.txt", "index.html"):
        added = put(f"{COMMANDS[command][1]}/{name}")
        assert_refused(command, name, capsys)
        added.unlink()
    assert succeeds(command)


def test_an_embedded_board_is_no_earlier_build(capsys):
    assert succeeds("lasttile embed lessons/first.yml --out site")
    put("sitemap.xml")
    assert_refused("lasttile build", "index.html", capsys)


@pytest.mark.slow
def test_git_stays_and_a_cname_is_published_from_the_pages(capsys):
    head = put(".git/HEAD")
    cname = put("CNAME")
    assert_refused("lasttile build", "CNAME", capsys)
    cname.rename("docs/CNAME")
    assert succeeds("lasttile build")
    put("assets/.DS_Store")
    Path("docs/a.css").unlink()
    assert succeeds("mkdocs build")
    assert (head.read_text(), cname.read_text()) == ("mine", "mine")
    assert not Path("site/a.css").exists()


def test_a_link_is_not_followed_or_deleted(capsys):
    assert succeeds("lasttile build")
    Path("site/photos").symlink_to("../lessons")
    assert_refused("lasttile build", "photos", capsys)


@pytest.mark.slow
def test_a_failed_build_vouches_for_no_later_file(capsys):
    assert succeeds("lasttile build")
    Path("docs/index.md").write_text("@board missing\n")
    assert not succeeds("lasttile build")
    put("post.txt")
    assert_refused("mkdocs build", "post.txt", capsys)


def test_the_offline_copy_may_keep_every_asset_for_good_but_the_notices():
    named = re.compile(r"\.[0-9a-f]{10}\.\w+$|-[\d.-]+/")
    others = [name for name in collect_assets().files if not named.search(name)]
    assert others == [f"{FOLDER}/NOTICES.txt"]
