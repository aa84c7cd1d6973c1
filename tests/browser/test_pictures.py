"""From a screenshot to a board in the sandbox."""

import base64

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from lasttile import parse_board
from tests.support.pictures import played, renamed, saved, screenshot
from tests.support.reader import Sandbox

BOARD = parse_board("1.2..3/1122.3/331223/213311/221133")
SEND = """([type, content]) => {
    const carried = new DataTransfer();
    const bytes = Uint8Array.from(atob(content), (each) => each.charCodeAt(0));
    carried.items.add(new File([bytes], "shot.png", {type: "image/png"}));
    const options = {bubbles: true, dataTransfer: carried, clipboardData: carried};
    document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture
def sandbox(reader):
    sandbox = Sandbox(reader.open("sandbox/"))
    sandbox.board.press("Warnings")
    return sandbox


def test_from_a_phones_screenshot_to_a_cleared_board(reading):
    with reading(375, has_touch=True) as reader:
        sandbox, page = Sandbox(reader.open("sandbox/")), reader.page
        image = screenshot(BOARD, "balls", cell=180, window=(1170, 2532))
        # A finger's mark hides the third tile of the middle row.
        ImageDraw.Draw(image).ellipse((420, 1190, 570, 1340), "white")
        assert [url for url in reader.requests if "/picture." in url] == []
        sandbox.choose(saved(image, "JPEG"), "image/jpeg")
        unsure = page.locator("[data-unsure]")
        expect(unsure).to_have_attribute("data-square", "2,2")
        expect(sandbox.board.root).to_be_hidden()
        assert [url for url in reader.requests if "pyodide" in url] == []

        page.locator('[data-action="brush"][value="1"]').tap()
        unsure.tap()
        expect(unsure).to_have_count(0)
        sandbox.press("Play this board")
        assert sandbox.board.position == BOARD
        expect(sandbox.board.root).to_have_attribute("data-verdict", "clearable", timeout=120_000)
        sandbox.board.show_the_way()
        expect(sandbox.board.root).to_have_attribute("data-verdict", "cleared", timeout=60_000)
        expect(sandbox.board.notice.get_by_role("button", name="Continue")).to_have_count(0)
        assert not [url for url in reader.requests if "shot" in url]


def test_a_drop_and_a_paste_keep_the_pictures_colours_through_a_reload(sandbox):
    page = sandbox.page
    for seed, way in enumerate(("drop", "paste")):
        board = played(seed, 10, 12 + seed, 9)
        image = screenshot(board, "joined", seed, bars=False)
        page.evaluate(SEND, [way, base64.b64encode(saved(image)).decode()])
        expect(sandbox.message).to_contain_text(f"{12 + seed} columns")
    sandbox.press("Play this board")
    page.reload()
    expect(sandbox.board.root).to_have_attribute("data-rows", renamed(str(board)))
    assert sandbox.colour_at(0, 0) == image.getpixel((20, 380))


def test_a_picture_that_is_not_confirmed_changes_nothing(sandbox):
    before, exif = sandbox.board.position, Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = screenshot(BOARD, "flat").transpose(Image.Transpose.ROTATE_90)
    sandbox.choose(saved(sideways, "JPEG", exif=exif), "image/jpeg")
    expect(sandbox.message).to_contain_text("5 rows, 6 columns")
    sandbox.page.locator(".lt-canvas").press("2")
    sandbox.press("Deal")
    assert sandbox.board.position == before
    expect(sandbox.board.root).to_be_visible()


def test_the_crop_and_the_size_can_be_corrected(sandbox):
    page = sandbox.page
    image = Image.new("RGB", (700, 300), "white")
    image.paste(screenshot(BOARD, "flat", bars=False), (20, 50))
    image.paste(screenshot(played(9, 6, 8, 4), "flat", bars=False), (365, 30))
    sandbox.choose(saved(image))
    expect(sandbox.message).to_contain_text("6 rows, 8 columns")
    sandbox.press("Fix crop or size")
    for key in ["Shift+ArrowLeft"] * 10:
        page.keyboard.press(key)
    photo = page.get_by_role("img", name="Your picture")
    shown = photo.bounding_box()
    place = {"x": shown["width"] * 0.42, "y": shown["height"] * 0.95}
    page.locator('[data-corner="2"]').drag_to(photo, target_position=place, force=True)
    sandbox.press("Read again")
    expect(sandbox.message).to_contain_text("5 rows, 6 columns")
    sandbox.press("Play this board")
    assert sandbox.board.position == BOARD

    # Nothing in this picture shows that each square is four tiles.
    sandbox.choose(saved(screenshot(parse_board("1122/1122/2211/2211"), "joined", bars=False)))
    expect(sandbox.message).to_contain_text("No board")
    for name in ("rows", "columns"):
        page.locator(f'[data-field="crop-{name}"]').fill("4")
    sandbox.press("Read again")
    sandbox.press("Play this board")
    assert sandbox.board["rows"] == "1122/1122/2211/2211"


def test_a_bad_picture_gets_its_cause(sandbox, tmp_path):
    before = sandbox.board.position
    (tmp_path / "huge.png").write_bytes(bytes(30_000_001))
    sandbox.page.locator('[data-field="file"]').set_input_files(tmp_path / "huge.png")
    expect(sandbox.message).to_contain_text("30 MB")
    for content, words in (
        (b"not a picture", "cannot be opened"),
        (saved(Image.new("1", (8000, 7000))), "50 megapixels"),
        (saved(screenshot(BOARD, "drawn"))[:4000], "cannot be opened"),
        (saved(Image.new("RGB", (1, 1))), "No board"),
    ):
        sandbox.choose(content)
        expect(sandbox.message).to_contain_text(words)
        assert sandbox.board.position == before
