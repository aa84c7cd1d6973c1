"""The card with the reader's next step, and the words and pictures of the path's stops."""

import json

from lasttile.core.messages import _, ngettext
from lasttile.same.path.progress import BOARDS, RUNG, STAGE, Task
from lasttile.same.rules.board import Board, text_rows
from lasttile.same.rules.kinds import OWN_KINDS
from lasttile.ui.markup import Markup, join, offer_html, tag, widget_html

_MOST_COLUMNS_WITH_ART = 9  # beyond that, a tile is too small for more than its colour


def picture_html(board: Board) -> Markup:
    cells = "".join(text_rows(board, board.span, board.height))
    tiles = [tag("i" if sign == "." else "i.lt-k" + sign) for sign in cells]
    size = f"--columns:{board.span};--rows:{board.height}"
    is_plain = board.span > _MOST_COLUMNS_WITH_ART and not OWN_KINDS  # the colours are of our art
    grid = tag("div", tiles, style=size, data_plain=is_plain)
    return tag("div.lt-picture", grid, aria_hidden="true")


def card_html(tasks: list[Task], title: str, picture: Markup) -> Markup:
    """For a reader who has done nothing yet."""
    return widget_html(
        "div.lt-tools.lt-path",
        "path",
        tag("div.lt-next", next_html(tasks[0], title, picture), data_slot="next"),
        tag("div.lt-buttons", offer_html("go", go_label(tasks[0], False))),
        tag("div", tally_html(tasks), data_slot="tally"),
        tag("p.lt-unsaved", data_slot="unsaved"),
        tag("div.lt-notice"),
    )


def onward_html(steps: list[tuple[str, str, str]]) -> Markup:
    """`steps` has each one's task, title and page."""
    notice = tag("div.lt-notice")
    return widget_html("div", "continue", notice, hidden=True, data_steps=json.dumps(steps))


def next_html(task: Task | None, title: str, picture: Markup) -> Markup:
    """With no task, the reader has reached the end."""
    if task:
        above, below = _("Your next step"), _instruction(task)
    else:
        above, below = _("The end of the path"), _("Now try any board, or play for points.")
        title, picture = _("You took the last tile!"), tag("i.lt-dog", data_mood="delighted")
    words = tag("small", above), " ", tag("b", title), " ", tag("span", below)
    return join(picture, tag("p", words))


def go_label(task: Task | None, has_begun: bool) -> str:
    if not task:
        return _("Play again")
    return _("Continue") if has_begun else _("Start")


def tally_html(tasks: list[Task]) -> Markup:
    done = len([task for task in tasks if task.is_done])
    words = ngettext(
        "{done} of {count} step done", "{done} of {count} steps done", len(tasks), done=done
    )
    return join(tag("progress", max=len(tasks), value=done, aria_label=_("Steps done")), words)


def status(task: Task) -> str:
    """A few words to go under its link. A stage goes on counting once it is done."""
    if task.sort == BOARDS:
        return ngettext(
            "{done} of {count} board", "{done} of {count} boards", task.needed, done=task.count
        )
    if task.sort == STAGE:
        if task.is_done:
            return ngettext("{count} puzzle", "{count} puzzles", task.count)
        return ngettext(
            "{done} of {count} puzzle", "{done} of {count} puzzles", task.needed, done=task.count
        )
    return _("Cleared") if task.is_done else _("Not cleared")


def spoken(task: Task, title: str) -> str:
    if task.is_done:
        return _("{title}: {status}, done", title=title, status=status(task))
    return _("{title}: {status}", title=title, status=status(task))


def _instruction(task: Task) -> str:
    left = task.needed - task.count
    if task.sort == BOARDS and task.count:
        return ngettext(
            "Finish {count} more board there.", "Finish {count} more boards there.", left
        )
    if task.sort == BOARDS:
        return ngettext("Finish its board.", "Finish its {count} boards.", left)
    if task.sort == STAGE and task.count:
        return ngettext(
            "Solve {count} more puzzle there.", "Solve {count} more puzzles there.", left
        )
    if task.sort == STAGE:
        return ngettext("Solve {count} puzzle there.", "Solve {count} puzzles there.", left)
    if task.sort == RUNG:
        return _("Finish a real game from here. Undo is free.")
    return _("Clear a full board. There is a way, and Hint can help.")
