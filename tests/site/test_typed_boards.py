"""Boards typed into ```lasttile blocks, in an author's own site."""

import markdown
import pytest

from lasttile.cli.main import main
from lasttile.site.extension import BoardExtension

BLOCK = "```lasttile\n.TK\nOOK\nTTK\n```"
LESSON = "```lasttile\nformat: 1\ngame: same\nboard: 1221\ngoal: clear\ncaption: Go.\n```"


def nested(text, margin):
    return "\n".join(margin + line for line in text.split("\n"))


@pytest.mark.parametrize("fences", ["fenced_code", "pymdownx.superfences"])
@pytest.mark.parametrize(
    ("page", "boards"),
    [
        (f"Before.\n{BLOCK}\nAfter.\n\n{LESSON.replace('```', '~~~~')}", 2),
        ("!!! note\n\n" + nested(BLOCK, "    "), 1),
        ("- An item\n\n" + nested(BLOCK, "    "), 1),
        (nested(BLOCK, "> "), 1),
        (LESSON.replace("same", "swap").replace("1221", "FF.F@/....."), 1),
        (f"````markdown\n{BLOCK}\n````", 0),
        ("Text.\n\n" + nested(BLOCK, "    "), 0),
    ],
)
def test_a_block_is_a_board_except_where_it_is_an_example(tmp_path, fences, page, boards):
    html = markdown.markdown(page, extensions=["admonition", fences, BoardExtension(tmp_path)])
    assert html.count(" data-game=") == boards
    assert ("OOK" in html, "\x02" in html) == (not boards, False)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        (BLOCK.replace("OOK", "OXK"), "index.md:11: column 2:"),
        (LESSON.replace("caption", "captoin"), "index.md:14: unknown key 'captoin'; did you mean"),
        (LESSON.replace("1221", "1212"), "index.md:13: the goal cannot be reached"),
        ("```lasttile\n```", "index.md:9: "),
        ("```lasttile\n11", "index.md:9: this block is never closed"),
        ('```lasttile title="Mine"\n11\n```', "index.md:9: write nothing after lasttile"),
        ("```lasttile\n..@.\nFF.F\n..F.\n```", "index.md:10: a board with a dog (@) needs"),
        (
            LESSON.replace("1221", "/".join(["112345" * 5, "234511" * 5, "451123" * 5] * 10)),
            "index.md:13: the board is too large to solve here",
        ),
    ],
    ids=range(8),
)
@pytest.mark.slow
def test_a_fault_in_a_block_names_its_line(tmp_path, monkeypatch, capsys, block, message):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text(f"# Mine\n\n{BLOCK}\n\n{block}\n")
    (tmp_path / "mkdocs.yml").write_text("site_name: Mine\nplugins: [lasttile]\n")
    monkeypatch.chdir(tmp_path)
    assert main(["build"]) == 2
    said = capsys.readouterr().err
    assert (message in said, "Traceback" in said) == (True, False), said
