"""`lasttile embed`: a board in an iframe, on a plain page of another origin."""

import pytest
from playwright.sync_api import expect

from lasttile.cli.main import main
from tests.support.axe import violations
from tests.support.reader import BoardOnPage
from tests.support.site import ROOT, served

LESSONS = [
    "lessons/how-to-play/gravity.yml",
    "lessons/swap/carry-line.yml",
    "lessons/practice/whole-board-10.yml",
    "examples/edelsteine/lessons/dreier.yml",
]
OVERFLOW = """() => [document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""


@pytest.fixture
def blog(tmp_path, capsys, visiting):
    """Embeds a lesson, and gives the frame that the printed markup makes on another origin."""
    (tmp_path / "boards").mkdir()
    (tmp_path / "blog").mkdir()
    with (
        served(tmp_path / "boards") as boards,
        served(tmp_path / "blog") as blog,
        visiting(boards) as reader,
    ):
        blog = blog.replace("127.0.0.1", "localhost")

        def embed(lesson, sandbox=None, state="live"):
            out = tmp_path / "boards/my board"
            assert main(["embed", str(ROOT / lesson), "--out", str(out)]) == 0
            iframe = capsys.readouterr().out.replace('src="', f'src="{boards}')
            if sandbox is not None:
                iframe = iframe.replace("<iframe", f'<iframe sandbox="{sandbox}"')
            head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
            (tmp_path / "blog/index.html").write_text(f"{head}<h1>My blog</h1>{iframe}", "utf-8")
            # An address of its own, or a page written within the same second comes from the cache.
            reader.page.goto(f"{blog}?{state}")
            reader.faults.remove(f"third-party request: {blog}?{state}")
            frame = reader.page.locator("iframe").element_handle().content_frame()
            expect(frame.locator("[data-lt]")).to_have_attribute("data-state", state)
            if state == "static":  # the browser reports each script that it blocks
                reader.faults[:] = [said for said in reader.faults if "allow-scripts" not in said]
            return frame

        yield embed


def test_it_warns_undoes_and_clears(blog):
    frame = blog(LESSONS[0])
    board = BoardOnPage(frame.locator("[data-lt]"))
    board.press("Label moves")
    frame.locator('[data-mark~="loses"]').first.click()
    assert board["verdict"] == "impossible"
    assert frame.evaluate(OVERFLOW) == [0, 0]
    board.press("Undo")
    board.show_the_way()
    expect(board.root).to_have_attribute("data-verdict", "cleared")
    assert violations(frame) == []


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_frame_fits_its_board_on_a_desktop_and_a_phone(blog, lesson):
    frame = blog(lesson)
    for width in (1280, 320):
        frame.page.set_viewport_size({"width": width, "height": 800})
        frame.wait_for_function("width => innerWidth < 320 == (width == 320)", arg=width)
        assert frame.evaluate(OVERFLOW) == [0, 0]


def test_a_sandboxed_frame_says_what_it_lacks_and_plays_once_it_has_that(blog):
    frame = blog(LESSONS[0], sandbox="", state="static")
    assert "allow-scripts allow-same-origin" in frame.locator("body").inner_text()
    frame = blog(LESSONS[0], sandbox="allow-scripts", state="failed")
    expect(frame.locator(".lt-notice")).to_contain_text("allow-same-origin")
    expect(frame.locator("[data-retry]")).to_have_count(0)
    frame = blog(LESSONS[0], sandbox="allow-scripts allow-same-origin")
    assert "allow-" not in frame.locator("body").inner_text()
