"""The complications of a game: the next one to come, and a panel that explains them all."""

from lasttile.core.messages import _, ngettext
from lasttile.swap.board.view.pieces import icon_html
from lasttile.swap.rules.rules import ITEMS
from lasttile.swap.rules.world import World
from lasttile.swap.words import COMPLICATION_NAMES, COMPLICATIONS
from lasttile.ui.markup import Content, Markup, tag


def next_arrival_html(world: World) -> Content:
    """Its name, over a bar that fills as it nears."""
    since = 0
    for after, name in world.rules.arrivals():
        if after > world.dropped:
            label = _("Next: {complication}", complication=_(COMPLICATION_NAMES[name]))
            percent = 100 * (world.dropped - since) // (after - since)
            return icon_html(ITEMS[name]), tag("span", label, style=f"--near:{percent}%")
        since = after
    return _("Complications")


def complications_panel(world: World) -> tuple[str, Markup]:
    rows = []
    for after, name in world.rules.arrivals():
        to_go, when = after - world.dropped, _("In play")
        if to_go > 0:
            when = ngettext("After {count} more item drops", "After {count} more items drop", to_go)
        words = tag("span", _(COMPLICATIONS[name]), " ", tag("small", when))
        rows.append(tag("li", icon_html(ITEMS[name]), words))
    return _("Complications"), tag("ul.lt-complications", rows)
