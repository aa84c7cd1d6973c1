"""The swap games in words: items, goals, complications, why a goal is lost, and what happened."""

from collections.abc import Callable
from typing import TypeAlias

from lasttile.core.messages import N_, _, capitalised, counted, ngettext, paragraph
from lasttile.swap.rules import goals, items
from lasttile.swap.rules.board import DIRECTIONS, Board
from lasttile.swap.rules.goals import Goal
from lasttile.swap.rules.rules import BOMBS, GEMS, IRONS, PLUMS, SKULLS, STAMPERS, WILDS
from lasttile.swap.rules.world import CASHED_OUT, NO_STEPS, SKULLED, GameEvent, World

Plural: TypeAlias = Callable[[int], str]

_COLOURS: dict[str, Plural] = {
    "F": lambda count: ngettext("frog", "frogs", count),
    "K": lambda count: ngettext("kennel", "kennels", count),
    "O": lambda count: ngettext("orange", "oranges", count),
    "T": lambda count: ngettext("tulip", "tulips", count),
    "C": lambda count: ngettext("chick", "chicks", count),
    "P": lambda count: ngettext("plum", "plums", count),
}
_ITEMS = {
    items.WILD: N_("wild"),
    items.BOMB: N_("bomb"),
    items.STAR: N_("star"),
    items.GEM: N_("gem"),
    items.SKULL: N_("skull"),
    items.STAMPER: N_("stamper"),
    items.IRON: N_("iron stamper"),
    items.EMPTY: N_("empty"),
    items.PLAYERS[0]: N_("dog"),
    items.PLAYERS[1]: N_("cat"),
}
_WAYS = {"U": N_("up"), "D": N_("down"), "L": N_("left"), "R": N_("right")}
_BESIDE = (N_("Up, {item}."), N_("Down, {item}."), N_("Left, {item}."), N_("Right, {item}."))
_DANGERS = {
    "U": N_("A step up would bring the skulls on the {player}."),
    "D": N_("A step down would bring the skulls on the {player}."),
    "L": N_("A step left would bring the skulls on the {player}."),
    "R": N_("A step right would bring the skulls on the {player}."),
}
_GOALS: dict[str, Plural] = {
    "free": lambda count: _("Free play"),
    "clear": lambda count: _("Clear the board"),
    "score": lambda count: ngettext("Reach {count} point", "Reach {count} points", count),
    "matches": lambda count: ngettext("Make a match", "Make {count} matches", count),
    "line": lambda count: counted("Match {count} in a line", count),
    "junctions": lambda count: ngettext("Make a junction", "Make {count} junctions", count),
    "chain": lambda count: counted("Make a chain of {count}", count),
    "gems": lambda count: ngettext("Collect a gem", "Collect {count} gems", count),
}
FATES = {
    NO_STEPS: N_("Out of steps."),
    SKULLED: N_("The skulls got you."),
    CASHED_OUT: N_("Cashed out."),
}
COMPLICATIONS = {
    WILDS: N_("Wilds! Four in a line now leaves one. It matches any colour."),
    BOMBS: N_("Bombs! An L or a T leaves one, and five in a line leaves a star."),
    GEMS: N_("Gems! They never match. Bring one to the floor for 100 points."),
    SKULLS: N_("Skulls! Three in a line beside you end the game. A cross warns you."),
    PLUMS: N_("Plums! With one more colour, matches are further apart."),
    STAMPERS: N_("Stampers! They never match. Make a match beside one to break it."),
    IRONS: N_("Iron stampers! No match or blast moves these. The end is near."),
}
COMPLICATION_NAMES = {
    WILDS: N_("Wilds"),
    BOMBS: N_("Bombs"),
    GEMS: N_("Gems"),
    SKULLS: N_("Skulls"),
    PLUMS: N_("Plums"),
    STAMPERS: N_("Stampers"),
    IRONS: N_("Irons"),
}


def item_name(item: str, count: int = 1) -> str:
    return _COLOURS[item](count) if item in _COLOURS else _(_ITEMS[item])


def player_name(who: int) -> str:
    return item_name(items.PLAYERS[who])


def step_label(who: int, direction: str) -> str:
    return capitalised(_("{player} {way}", player=player_name(who), way=_(_WAYS[direction])))


def goal_title(goal: Goal) -> str:
    return _GOALS[goal.name](goal.target)


def reason_text(code: str, count: int, colour: str = "") -> str:
    """`count` is the items of the `colour` that is to blame, or else the steps left."""
    name = item_name(colour, count) if colour else ""
    if code == goals.TOO_FEW:
        return ngettext(
            "Only {count} {item} is left, and a match needs three.",
            "Only {count} {item} are left, and a match needs three.",
            count,
            item=name,
        )
    if code == goals.TOO_FEW_WITH_WILD:  # a wild would be enough for two
        return _("Only 1 {item} is left, and one wild is not enough.", item=name)
    if code == goals.NO_MATCH_IN_REACH:
        return ngettext(
            "With {count} step left, no walk reaches a match.",
            "With {count} steps left, no walk reaches a match.",
            count,
        )
    if code == goals.NO_SAFE_MATCH:
        return ngettext(
            "With {count} step left, no walk reaches a safe match.",
            "With {count} steps left, no walk reaches a safe match.",
            count,
        )
    if code == goals.TOO_FEW_STEPS:
        return ngettext(
            "With {count} step left, no walk can do it.",
            "With {count} steps left, no walk can do it.",
            count,
        )
    return _("No walk from here can do it.") if code == goals.SEARCHED else _(FATES[code])


def cell_label(board: Board, cell: int, message: str = "") -> str:
    """People count from 1."""
    column, row = board.place_of(cell)
    message = message or N_("{item}, column {column}, row {row}")
    return _(message, item=item_name(board.items[cell]), column=column + 1, row=row + 1)


def pointer_text() -> str:
    return _("Follow the pointer. It is the way to take the marked items.")


def path_report(path: str) -> str:
    return _("Hint: {ways}.", ways=", ".join([_(_WAYS[direction]) for direction in path]))


def danger_report(who: int, direction: str) -> str:
    return _(_DANGERS[direction], player=player_name(who))


def surroundings_report(world: World, who: int) -> str:
    if world.players[who].fate:
        return ""
    board, cell, steps = world.board, world.cell_of(who), world.players[who].steps
    parts = [capitalised(cell_label(board, cell, N_("{item}, column {column}, row {row}.")))]
    if world.rules.steps:
        parts.append(ngettext("{count} step left.", "{count} steps left.", steps))
    for direction, message in zip(DIRECTIONS, _BESIDE):
        other = board.beside(cell, direction)
        parts.append(_(message, item=_("wall") if other is None else item_name(board.items[other])))
    return paragraph(*parts)


def board_report(board: Board, marks_originals: bool) -> str:
    def name(cell: int) -> str:
        item = board.items[cell]
        is_marked = marks_originals and board.is_original(cell) and item not in items.PLAYERS
        return _("marked {item}", item=item_name(item)) if is_marked else item_name(item)

    def row_report(row: int) -> str:
        names = ", ".join([name(cell) for cell in board.row(row)])
        return _("Row {row}: {items}.", row=row + 1, items=names)

    return paragraph(*[row_report(row) for row in range(board.height - 1, -1, -1)])


def event_report(event: GameEvent) -> str:
    if event.name == "complication":
        return _(COMPLICATIONS[event.what])
    if event.name == "out":
        player = capitalised(player_name(event.who))
        return _("{player}: {sentence}", player=player, sentence=_(FATES[event.what]))
    item, count, points = item_name(event.what), len(event.cells), event.points
    if event.name == "reward":
        return _("A {item} appeared.", item=item)
    if event.name == "sink" and points:
        return _("A {item} reached the floor, +{points}.", item=item, points=points)
    if event.name == "sink":
        return _("A {item} reached the floor.", item=item)
    if event.name == "blast" and points:
        return counted("The {item} took {count}, +{points}.", count, item=item, points=points)
    if event.name == "blast":
        return counted("The {item} took {count}.", count, item=item)
    if points:
        return counted("Matched {count}, +{points}.", count, points=points)
    return counted("Matched {count}.", count)
