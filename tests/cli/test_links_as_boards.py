"""Each kind of the site's links gives its board or the cause, in the sandbox and in a command."""

import json

import pytest

from lasttile import BoardTextError, deal, parse_board
from lasttile.cli.main import main
from lasttile.same.sandbox.sharing import read_pasted
from tests.engine.test_full_game import RELEASED_LINK

SITE = "https://example.org/last-tile/"
BOARD = parse_board(".42/332/442")


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (SITE + "sandbox/#b1=r3c3-042-332-442", BOARD),
        (f"Try this one:\r\n<{SITE}sandbox/#b1%3D042-332-442>.\r\n", BOARD),
        (f"Try [this]({SITE}sandbox/#b1=042-332-442) today", BOARD),
        ("#b1=042-332-442", BOARD),
        (SITE + "play/#d1=wide-1995", deal(1995)),
        (SITE + "play/#d2=wide4c-1000", deal(1000, kinds=4)),
        (SITE + "play/#g2=wide3-7-0-0-0-0", deal(7, kinds=3)),
        (f"{SITE}play/#{RELEASED_LINK}", deal(1995, columns=16)),
        (f"# {SITE}play/#d1=wide-1995\n.42/332/442", BOARD),
        (f"{SITE}play/#d1=wide-1995\n.42\n332\n442", BOARD),
    ],
)
def test_a_link_gives_its_board(text, board):
    assert read_pasted(text).board == board


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("play/#n1=wide4c", "holds no one board"),
        ("practice/finish/#r1=50", "holds no one board"),
        ("sandbox/#b1=r3c3-042-33", "cut short"),
        ("sandbox/#b1=11-01", "floating"),
        ("play/#d3=wide-1", "newer version"),
        ("play/#rules", "this is a link"),
    ],
)
def test_a_link_with_no_board_gives_the_cause(link, cause):
    with pytest.raises(BoardTextError, match=cause):
        read_pasted(SITE + link)


def test_a_command_takes_a_link_itself_or_in_a_file(tmp_path, capsys):
    link = SITE + "sandbox/#b1=r3c3-042-332-442"
    (tmp_path / "link.txt").write_text(link + "\n")
    assert main(["solve", "--json", link, str(tmp_path / "link.txt")]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["verdict"], each["rows"]) for each in answers] == [("clearable", 3)] * 2
