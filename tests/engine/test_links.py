"""Links, as they arrive after a messenger or a mail program has handled them."""

from urllib.parse import quote

import pytest

from lasttile import deal, parse_board
from lasttile.same.play import record
from lasttile.same.sandbox import sharing as sandbox
from lasttile.same.sandbox.editable import EditableBoard, read_painting
from tests.engine.test_full_game import RELEASED_LINK

BOARD = parse_board(".42/332/442")
ENDINGS = [*".),?!\"'”>", ").", "%22", "%E2%80%9D", "&utm_source=x", "?a=b", "&x=" + "y" * 3000]


@pytest.mark.parametrize("escape", [str, quote, lambda text: quote(quote(text))])
@pytest.mark.parametrize("ending", ["", *ENDINGS], ids=lambda ending: ending[:15])
def test_every_kind_of_link_is_tidied_alike(escape, ending):
    assert sandbox.read_link(escape("b1=042-332-442") + ending) == BOARD
    assert sandbox.read_link(escape(sandbox.write_link(BOARD)) + ending) == BOARD
    assert record.read_link(escape("d1=wide-1995") + ending).name == "wide-1995"
    assert record.game_link(record.read_link(escape(RELEASED_LINK) + ending)) == RELEASED_LINK


@pytest.mark.parametrize("board", [BOARD, parse_board("1122"), deal(1, rows=12, columns=11)])
def test_a_sandbox_link_cut_anywhere_is_refused(board):
    link = sandbox.write_link(board)
    for length in range(len("b1="), len(link)):
        with pytest.raises(ValueError, match=r"cut short|no board"):
            sandbox.read_link(link[:length])


def test_the_largest_board_fits_a_link():
    board = deal(1, rows=40, columns=40)
    assert sandbox.read_link(sandbox.write_link(board)) == board


def test_a_zero_in_a_link_is_always_a_gap():
    with pytest.raises(ValueError, match="floating"):
        sandbox.read_link("b1=11-10")


@pytest.mark.parametrize("fragment", ["", "=", "board-text", "b=1", "x1=1", "100%"])
def test_a_heading_is_no_link(fragment):
    assert (sandbox.read_link(fragment), record.read_link(fragment)) == (None, None)


def test_a_painting_is_stored_with_its_floating_tiles():
    painting = EditableBoard(BOARD)
    painting.paint((1, 0), 0)
    assert painting.text() == "402-332-042"
    assert read_painting("402-332-042").text() == "402-332-042"
    assert [read_painting(text) for text in ("", "12-1", "1x", "1" * 41)] == [None] * 4
