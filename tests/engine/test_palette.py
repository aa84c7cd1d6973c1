"""The sandbox keeps the colours and letters of a board from elsewhere."""

import pytest

from lasttile import deal
from lasttile.same.sandbox import sharing
from lasttile.same.sandbox.palette import Palette, read_palette


def nouns_of(palette):
    return [palette.nouns()[kind](2) for kind in range(1, len(palette.faces) + 1)]


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("🟥🟥🟦\n🟩🟩🟦", ["red tiles", "blue tiles", "green tiles"]),
        ("pink pink brown\nwhite white brown", ["pink tiles", "brown tiles", "white tiles"]),
        ("RRB\nGGB", ["“R” tiles", "“B” tiles", "“G” tiles"]),
        ("BBA\nDDA", ["“A” tiles", "“B” tiles", "“C” tiles", "“D” tiles"]),
        ("🍎🍎🍇\n🟡🟡🍇", ["“🍎” tiles", "“🍇” tiles", "yellow tiles"]),
        ("blue blue navy\nred red navy", ["kind-1 tiles", "kind-2 tiles", "red tiles"]),
        ("112\n332", []),
        ("FFK\nOOK", []),
    ],
)
def test_kinds_go_by_what_the_writer_used_and_a_link_keeps_that(text, nouns):
    reading, palette = sharing.read_with_palette(text)
    assert (nouns_of(palette), reading.notes) == (nouns, [])
    link = "https://example.org/sandbox/#" + sharing.write_link(reading.board, palette)
    again, its_palette = sharing.read_with_palette(link)
    assert (again.board, its_palette.faces) == (reading.board, palette.faces)


def test_the_sites_own_names_keep_its_art():
    assert sharing.read_with_palette("frog frog orange\ntulip tulip orange")[1].faces == []


def test_letters_that_are_all_initials_of_colours_get_those_colours():
    letters, words = (sharing.read_with_palette(text)[1] for text in ("RRB/YYB", "🟥🟥🟦/🟨🟨🟦"))
    assert [face[0] for face in letters.faces] == [face[0] for face in words.faces]


def test_link_format_2_never_changes():
    link = "b2=e5484d_3e7be0x42-r2c2-01-22"
    assert str(sharing.read_link(link)) == ".1\n22"
    assert sharing.palette_of_link(link).faces == [("e5484d", ""), ("3e7be0", "B")]
    for length in range(len("b2="), len(link)):
        with pytest.raises(ValueError, match="cut short"):
            sharing.read_link(link[:length])


def test_the_largest_board_and_palette_fit_a_link():
    board, palette = (
        deal(1, rows=40, columns=40, kinds=9),
        Palette([("123456", "\U0010fffd" * 4)] * 9),
    )
    assert sharing.read_link(sharing.write_link(board, palette)) == board


@pytest.mark.parametrize(
    "text",
    ["red", "12345", "123456x", "123456xd800", "123456x0", "123456}", "_".join(["123456"] * 10)],
)
def test_a_damaged_palette_is_refused(text):
    with pytest.raises(ValueError, match="damaged"):
        read_palette(text)


def test_every_kind_is_drawn_and_no_sign_can_leave_its_style():
    for palette, first in ((Palette(), 6), (Palette([("123456", '"<)}')]), 1)):
        styles = palette.styles()
        assert [kind for kind in range(1, 10) if f".lt-k{kind}::" in styles] == [*range(first, 10)]
        assert "<" not in styles
        assert styles.count('"') == 2 * (10 - first)
