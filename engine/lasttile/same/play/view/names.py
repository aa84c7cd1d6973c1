"""What deals and potions are called, and what an action costs."""

from lasttile.core.messages import N_, _, ngettext
from lasttile.same.deals.variant import Variant
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.words import kind_name

SHAPE_NAMES = dict(wide=N_("Wide"), upright=N_("Upright"), small=N_("Small"), large=N_("Large"))


def deal_name(dealt: Deal, today: str) -> str:
    if dealt.name == Deal.of_day(today).name:
        return _("Deal of the day")
    variant = dealt.variant
    shape = _(SHAPE_NAMES[variant.shape])
    name = _("{shape} deal {number}", shape=shape, number=str(dealt.seed))
    return name if variant.is_usual else name + " · " + deals_name(variant.kinds, variant.clearable)


def deals_name(kinds: int, clearable: bool = False) -> str:
    if clearable:
        return ngettext("{count} kind, clearable", "{count} kinds, clearable", kinds)
    return ngettext("{count} kind", "{count} kinds", kinds)


def variant_name(variant: Variant) -> str:
    shape, deals = _(SHAPE_NAMES[variant.shape]), deals_name(variant.kinds, variant.clearable)
    return shape if variant.is_usual else _("{shape} ({deals})", shape=shape, deals=deals)


def priced(action: str, cost: int) -> str:
    return _("{action} (−{cost})", action=action, cost=cost) if cost else action


def potion_text(game: FullGame, index: int) -> str:
    cell = game.potions[index]
    old, new = [kind_name(game.states[at].board.kind_at(*cell)) for at in (index - 1, index)]
    if old == new:
        return _("A potion left the {tile} as it was.", tile=old)
    return _("A potion changed the tile from {old} to {new}.", old=old, new=new)
