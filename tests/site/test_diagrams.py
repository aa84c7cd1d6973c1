"""`@diagram`, from Markdown to markup."""

import re
from functools import partial

import pytest
from markdown import Markdown

from lasttile.authoring.errors import LessonError
from lasttile.site.extension import BoardExtension, placed
from tests.support.site import ROOT

PAGE = """\
# Title

@diagram The tulip <b>falls</b>.
T . K
. . K
T . K
mark: 0,2
arrow: 0,2 0,1
fade: 2,0+

More text.
"""


def html_of(text):
    extension = BoardExtension(ROOT / "lessons", partial(placed, "page.md", text))
    return Markdown(extensions=["admonition", "tables", "fenced_code", extension]).convert(text)


def tiles_of(html):
    return re.findall(r'lt-k(\d)[^>]*data-col="(\d+)"[^>]* data-row="(\d+)"', html)


def test_tiles_stay_where_they_are_put_and_no_widget_is_made():
    html = html_of(PAGE)
    assert ["".join(tile) for tile in tiles_of(html)] == ["400", "402", "220", "221", "222"]
    assert [html.count(part) for part in ('"focus"', "<polygon", "lt-faded")] == [1, 1, 3]
    assert "<figcaption>The tulip &lt;b&gt;falls&lt;/b&gt;.</figcaption>" in html
    assert ("data-lt" in html, html.endswith("<p>More text.</p>")) == (False, True)


def test_the_text_alternative():
    html = html_of(PAGE)
    assert "Row 3: tulip, empty, faded kennel. Row 2: empty, empty, faded kennel." in html
    assert "Circled: tulip, column 1, row 3. An arrow runs from tulip" in html
    assert 'aria-label="A &quot;fall&quot;."' in html_of(
        PAGE.replace("fade: 2,0+", 'alt: A "fall".')
    )


@pytest.mark.parametrize("rows", ["T.K/..K/T.K", "4.2\n..2\n402", "  t . k  \n  . . k\n  t . k"])
def test_other_spellings_of_the_board(rows):
    assert html_of(PAGE.replace("T . K\n. . K\nT . K", rows)) == html_of(PAGE)


def test_side_by_side_in_an_admonition():
    html = html_of("!!! note\n\n    @diagram One.\n    FF\n    @diagram Two.\n    KK\n")
    assert (html.count('"lt-diagrams"'), html.count("<figure")) == (1, 2)


def test_a_position_of_a_lesson():
    html = html_of("@diagram Then.\nlesson: how-to-play/last-kind\nafter: 1\n")
    assert [kind for kind, *_ in tiles_of(html)] == ["2"] * 8


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (" The tulip <b>falls</b>.", "", 3, "write the caption"),
        ("</b>.\n", "</b>.\n\n", 3, "with no blank line"),
        ("@diagram", "@digram", 3, "did you mean @diagram"),
        (". . K", ". K", 5, "this row is 2 wide, and the first is 3"),
        (". . K", ". X K", 5, "'X' is not a tile"),
        ("mark: 0,2", "mark: 0,1", 7, "no tile to mark at 0,1"),
        ("mark: 0,2", "marks: 0,2", 7, "did you mean 'mark'"),
        ("0,2 0,1", "0,2 0,3", 8, "leaves the board"),
        ("fade: 2,0+", "mark: 0,0", 9, "give 'mark' once"),
        ("+\n\n", "+\n", 10, "leave a blank line after"),
        ("T . K\n. . K\nT . K", "lesson: how-to-play/gravty", 4, "did you mean"),
        ("T . K\n. . K\nT . K", "lesson: how-to-play/gravity\nafter: 9", 5, "from 0 to 3"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(LessonError) as raised:
        html_of(PAGE.replace(old, new))
    assert cause in raised.value.cause
    assert (raised.value.file, raised.value.line) == ("page.md", line)
