"""The main game in words: its kinds, its goals, why a goal is lost, and what a move did.

An author gives a kind only a name and a plural, so no sentence may need its gender, its article or
another case. Here and elsewhere, `{tile}`, `{tiles}`, `{others}` and `{saved}` are filled with the
bare noun. Where a language would bend the words round it, a translation bends them round its own
word for "tile" and sets the name beside that, as in "Der markierte Stein ({tiles})".
"""

from collections.abc import Callable

from lasttile.core.messages import (
    N_,
    _,
    as_clause,
    capitalised,
    counted,
    ngettext,
    paragraph,
    signed,
)
from lasttile.core.verdict import CLEARABLE, UNKNOWN
from lasttile.same.rules import causes, proofs
from lasttile.same.rules.board import Board, Cell, Group
from lasttile.same.rules.goals import ClearBoard, Goal
from lasttile.same.rules.kinds import OWN_KINDS
from lasttile.same.rules.state import GameState, gain_of

_KINDS = (
    lambda count: ngettext("frog", "frogs", count),
    lambda count: ngettext("kennel", "kennels", count),
    lambda count: ngettext("orange", "oranges", count),
    lambda count: ngettext("tulip", "tulips", count),
    lambda count: ngettext("chick", "chicks", count),
)
_GOALS = {
    "clear": N_("Clear the board"),
    "free": N_("Free play"),
    "group": N_("Take a group of {target}"),
    "column": N_("Empty a column"),
    "kind": N_("Clear the {tiles}"),
}
# By the reason's code, or by the goal's name where only a search shows that it is lost.
_REASONS = {
    proofs.NO_MOVES: N_("No moves are left."),
    proofs.NO_PARTNER: N_("One {tile} is left, and it has no partner."),
    proofs.KIND_STAYS: N_("The {tiles} can’t all go: at least one is always left over."),
    proofs.NOT_BOTH: N_("You can clear the {tiles} or the {others}, but not both."),
    proofs.NOT_ALL: N_("Whatever you take, some of the marked tiles stay."),
    proofs.COLUMNS_STAY: N_("Whatever you take, every column keeps a marked tile."),
    proofs.GROUPS_TOO_SMALL: N_("The marked tiles can’t gather: no group will grow past {size}."),
    "clear": N_("Whatever you take, you get stuck."),
    "free": N_("Whatever you take, you get stuck."),
    "group": N_("There is no way left to make a group of {target}."),
    "column": N_("There is no way left to empty a column."),
    "kind": N_("Whatever you take, some {tiles} will stay."),
    "score": N_("There are too few points left to win."),
}
_MOST_SPOKEN = 4  # tiles; the cursor tells of the rest
# What the sandbox calls the kinds of a board from elsewhere, in place of the site's own names.
BOARD_NOUNS: dict[int, Callable[[int], str]] = {}
MANY = 100  # a count that asks for the plain plural


def kind_name(kind: int, count: int = 1) -> str:
    """The noun for so many tiles of a kind. A kind that the site lacks has only a number."""
    if kind in BOARD_NOUNS:
        return BOARD_NOUNS[kind](count)
    if 0 < kind <= len(OWN_KINDS):
        # An author's catalogue may translate these. A brace in one is not a slot.
        forms = [name.replace("{", "{{").replace("}", "}}") for name in OWN_KINDS[kind - 1]]
        return ngettext(forms[1], forms[2], count)
    if 0 < kind <= len(_KINDS) and not OWN_KINDS:
        return _KINDS[kind - 1](count)
    return ngettext("kind-{kind} tile", "kind-{kind} tiles", count, kind=kind)


def goal_title(goal: Goal) -> str:
    if goal.name == "score":
        return ngettext("Reach {count} point", "Reach {count} points", goal.target)
    if goal.name == "tiles_left":
        return ngettext("Leave at most {count} tile", "Leave at most {count} tiles", goal.target)
    return _(_GOALS[goal.name], target=goal.target, tiles=kind_name(goal.target, MANY))


def reason_text(reason: proofs.Reason, goal: Goal) -> str:
    best = reason.best_score
    limit = "" if best is None else _("You can’t score more than {score}.", score=best)
    return paragraph(_tiles_at_fault(reason, goal), limit)


def _tiles_at_fault(reason: proofs.Reason, goal: Goal) -> str:
    count = len(reason.doomed)
    if reason.code == proofs.WALLED_IN:
        return ngettext(
            "The marked {tiles} is walled in by tiles that can never go.",
            "The marked {tiles} are walled in by tiles that can never go.",
            count,
            tiles=kind_name(reason.kind, count),
        )
    if reason.code == proofs.NEVER_TAKEN:
        return ngettext(
            "Whatever you take, the marked {tiles} never meets a partner.",
            "Whatever you take, the marked {tiles} never meet a partner.",
            count,
            tiles=kind_name(reason.kind, count),
        )
    if reason.code == proofs.NEVER_IN_A_GROUP:
        return ngettext(
            "Whatever you take, the marked {tiles} never joins a group of {least}.",
            "Whatever you take, the marked {tiles} never join a group of {least}.",
            count,
            tiles=kind_name(reason.kind, count),
            least=reason.number,
        )
    if reason.code == proofs.TOO_FEW_FOR_A_GROUP:
        return ngettext(
            "Only {count} {tiles} is left, and a group needs {least}.",
            "Only {count} {tiles} are left, and a group needs {least}.",
            count,
            tiles=kind_name(reason.kind, count),
            least=reason.number,
        )
    if reason.code == proofs.TOO_FEW_TILES:
        return ngettext(
            "No kind has {count} tile left.", "No kind has {count} tiles left.", goal.target
        )
    if goal.name == "tiles_left" and reason.code != proofs.NO_MOVES:
        return ngettext(
            "Whatever you take, at least {count} tile stays.",
            "Whatever you take, at least {count} tiles stay.",
            max(reason.number, goal.target + 1),
        )
    if reason.code == proofs.KIND_SCATTERED:
        tiles = kind_name(reason.kind, reason.number)
        return counted("At most {count} {tiles} can go together.", reason.number, tiles=tiles)
    return _(
        _REASONS[goal.name if reason.code == proofs.SEARCHED else reason.code],
        target=goal.target,
        size=reason.number,
        tile=kind_name(reason.kind),
        tiles=kind_name(reason.kind or goal.target, MANY),
        others=kind_name(reason.number, MANY),
    )


def cause_text(cause: causes.Cause | None) -> str:
    if not cause:
        return ""
    count, tiles = cause.count, kind_name(cause.kind, cause.count)
    if cause.code == causes.DROPPED:
        return ngettext(
            "Your move dropped one {tiles}.",
            "Your move dropped {count} of the {tiles}.",
            count,
            tiles=tiles,
        )
    if cause.code == causes.TOOK_PARTNERS:
        return counted("Your move took the other {count}.", count)
    if cause.code == causes.TOO_SOON:
        return counted("Your move took {count} {tiles} too soon.", count, tiles=tiles)
    if cause.code == causes.SPENT:
        return counted("Your move used up {count} {tiles}.", count, tiles=tiles)
    if count == 2:
        return _("Your move split a pair of {tiles}.", tiles=tiles)
    return counted("Your move split a group of {count} {tiles}.", count, tiles=tiles)


def marks_report(board: Board, reason: proofs.Reason) -> str:
    """Where the marked tiles are, for a reader who cannot see them."""
    if reason.code == proofs.NO_MOVES:
        return ""
    places = []
    for message, cells in (
        (N_("Stuck: {tile}."), reason.doomed),
        (N_("In the way: {tile}."), reason.blockers),
        (N_("Marked: {tile}."), reason.blamed),
    ):
        places += [(message, cell) for cell in cells]
    more = len(places) - _MOST_SPOKEN
    told = [
        _(message, tile=tile_label(board.kind_at(*cell), cell))
        for message, cell in places[:_MOST_SPOKEN]
    ]
    if more > 0:
        told.append(ngettext("{count} more is marked.", "{count} more are marked.", more))
    return paragraph(*told)


def verdict_reason(board: Board, status: str) -> str:
    """The clause that the Python API and the commands give with a verdict."""
    if status == CLEARABLE:
        return _("this line clears the board") if board.width else _("the board is already clear")
    if status == UNKNOWN:
        return _("the search ran out of time, with neither a line nor a proof")
    reason = proofs.cheap_proof(board) or proofs.Reason(proofs.SEARCHED)
    return as_clause(reason_text(reason, ClearBoard()))


def starred_move(board: Board, move: Cell) -> str:
    return _(
        "Take the starred {tiles}, in column {column}, row {row}.",
        tiles=kind_name(board.kind_at(*move), MANY),
        column=move[0] + 1,
        row=move[1] + 1,
    )


def group_label(board: Board, group: Group) -> str:
    """An empty group stands for a tile that cannot be taken."""
    least = board.rules.min_group
    if not group:
        return _("Needs {least} or more", least=least) if least > 2 else _("Lone tile")
    if board.rules.has_score:
        return gain_label(len(group), gain_of(board, group))
    return ngettext("{count} tile", "{count} tiles", len(group))


def gain_label(size: int, gain: int) -> str:
    return ngettext("{count} tile, {gain}", "{count} tiles, {gain}", size, gain=signed(gain))


def refusal(board: Board) -> str:
    least = board.rules.min_group
    if least > 2:
        return _("Only a group of {least} or more can be taken.", least=least)
    return _("A lone tile can’t be taken.")


def tile_label(kind: int, cell: Cell) -> str:
    """People count from 1."""
    return tile_labeller(kind)(cell)


def tile_labeller(kind: int) -> Callable[[Cell], str]:
    """For the many tiles that one move shifts, since wording each anew would slow the tap."""
    name = kind_name(kind) if kind else _("empty")
    label = _("{tile}, column {column}, row {row}", tile=name, column="\x01", row="\x02")
    label = (
        label.replace("{", "{{").replace("}", "}}").replace("\x01", "{0}").replace("\x02", "{1}")
    )
    return lambda cell: label.format(cell[0] + 1, cell[1] + 1)


def cursor_report(board: Board, cell: Cell) -> str:
    tile = capitalised(tile_label(board.kind_at(cell[0], cell[1]), cell))
    return _("{tile}. {group}.", tile=tile, group=group_label(board, board.group_at(*cell)))


def position_report(state: GameState, score: int | None = None) -> str:
    """Give `score` where undos and potions have cost points."""
    if not state.board.rules.has_score:
        return tiles_left_report(state.board.tiles_left)
    return ngettext(
        "Score {score}. {count} tile left.",
        "Score {score}. {count} tiles left.",
        state.board.tiles_left,
        score=state.score if score is None else score,
    )


def tiles_left_report(count: int) -> str:
    return ngettext("{count} tile left.", "{count} tiles left.", count)


def move_report(before: Board, state: GameState, score: int | None = None) -> str:
    size, closed = len(state.group), before.width - state.board.width
    tiles = kind_name(before.kind_at(*state.group[0]), size)
    took = counted("Took {count} {tiles}.", size, tiles=tiles)
    if before.rules.has_score:
        gain = signed(gain_of(before, state.group))
        took = counted("Took {count} {tiles}, {gain}.", size, tiles=tiles, gain=gain)
    return paragraph(
        took,
        _("Bonus +{bonus}.", bonus=state.bonus) if state.bonus else "",
        ngettext("{count} column closed.", "{count} columns closed.", closed)
        if closed and state.board.width
        else "",
        position_report(state, score),
    )
