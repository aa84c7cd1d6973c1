"""The rules of the full game in a few words, true under the site's own."""

from lasttile.core.messages import _, paragraph, signed
from lasttile.same.play.game import potion_cost, undo_cost
from lasttile.same.rules.rules import CLASSIC, STANDARD, STANDARD_CLEAR_BONUS, Rules, group_gain

_MANY = 10  # tiles, in an example


def facts(rules: Rules) -> list[tuple[str, str]]:
    """Each is a heading and its words. One that does not apply has no words."""
    undo, potion = (
        _("The curved arrow, or U."),
        _("Turns a tile into a random kind, with no undo. You get three a game."),
    )
    hint = _("Marks a lone tile to rescue. Press again for its partner, and then for the move.")
    look = _("Point at a group, or press and hold it, to see what it is worth.")
    return [
        (_("Move"), _move(rules)),
        (_("Score"), paragraph(_groups(rules), _tiles_left(rules)) if rules.has_score else ""),
        (_("Bonus"), _bonus(rules)),
        (_("New"), _("Fewer kinds are easier, and so is a deal that can be cleared.")),
        (_("Look"), look if rules.has_score else ""),
        (_("Undo"), paragraph(undo, _each_costs(undo_cost()))),
        (_("Potion"), paragraph(potion, _each_costs(potion_cost()))),
        (_("Hint"), hint),
        (_("Coach"), _("Warns you when the board can no longer be cleared.")),
        (_("Keys"), _("Tab to the board. Arrows move, and Enter takes.")),
    ]


def _move(rules: Rules) -> str:
    tap = _("Tap a group of matching tiles that touch. Tiles fall, and empty columns close.")
    least = _("Only a group of {least} or more can be taken.", least=rules.min_group)
    return paragraph(tap, least if rules.min_group > 2 else "")


def _groups(rules: Rules) -> str:
    few, many = rules.min_group, max(_MANY, 2 * rules.min_group)
    pays = group_gain if rules.scoring == CLASSIC else rules.points
    figures = dict(few=few, many=many, small=signed(pays(few)), large=signed(pays(many)))
    return _("A group of {few} pays {small}, and a group of {many} pays {large}.", **figures)


def _tiles_left(rules: Rules) -> str:
    if rules.scoring == CLASSIC:
        return _("Each tile left costs 1.")
    if rules.scoring == STANDARD:
        return _("Each kind that is left costs what its tiles would pay as one group.")
    one, many = [signed(rules.score(0, {1: tiles}, 1)) for tiles in (1, _MANY)]
    words = _("Tiles left count too: {one} for one, and {many} for ten.", one=one, many=many)
    return words if rules.left else ""


def _bonus(rules: Rules) -> str:
    if rules.scoring == CLASSIC:
        return _("Clearing a kind pays 100, and each kind after it pays double.")
    clear = STANDARD_CLEAR_BONUS if rules.scoring == STANDARD else rules.clear
    return _("Clearing the board pays {bonus}.", bonus=clear) if clear else ""


def _each_costs(cost: int) -> str:
    return _("Each costs {cost}.", cost=cost) if cost else ""
