"""The panel at the end of a game. It has one main button, and lesser ones as plain words."""

from lasttile.core.messages import N_, _, counted, ngettext, number, paragraph
from lasttile.same.play.game import FullGame, undo_cost
from lasttile.same.play.saved_games import PRACTICE, TABLE_SIZE, GameSession
from lasttile.same.play.view.dialogs import Table
from lasttile.same.play.view.names import deals_name, priced, variant_name
from lasttile.ui.markup import Markup, button_html, join, offer_html, tag
from lasttile.ui.view.dialog import buttons_html
from lasttile.ui.view.dog import dog_html

_CONFETTI = (2, 9, 16, 23, 6, 69, 76, 83, 90, 86)  # per cent across, on either side of the dog


def result_html(
    session: GameSession, table: Table, hinted: bool, home: str, has_path: bool = False
) -> Markup:
    game, place = session.game, _place_text(table, hinted, session)
    tiles, kinds = game.state.board.tiles_left, len(game.state.board.counts())
    left = ngettext(
        "{count} tile of {kinds} left",
        "{count} tiles of {kinds} left",
        tiles,
        kinds=deals_name(kinds),
    )
    lines = tag("span", left if tiles else _("No tiles left")), tag("span", place)
    dog = dog_html("lying" if tiles else "delighted")
    words = (tag("b", number(game.score)), lines) if game.state.board.rules.has_score else lines[0]
    final = tag("div.lt-final", dog, tag("p", words))
    return join(final, _after_a_loss(game, home) if tiles else _after_a_clear(game, has_path))


def onward(game: FullGame, has_path: bool = False) -> tuple[str, str]:
    """The action and the label of the button that leads on from a game that has ended."""
    if has_path and not game.state.board.width:
        return "continue", _("Continue")
    harder = None if game.state.board.width else game.deal.variant.harder()
    if not harder:
        return "again", _("Play again")
    if harder.clearable:
        return "harder", _("Next: {deals}", deals=deals_name(harder.kinds))
    return "harder", _("Next: any deal")


def _after_a_clear(game: FullGame, has_path: bool) -> Markup:
    confetti = [
        tag(
            f"i.lt-icon.lt-k{index % game.deal.variant.kinds + 1}",
            style=f"--at:{across}%;--turn:{index * 2 % 5 - 2}",
        )
        for index, across in enumerate(_CONFETTI)
    ]
    party = tag("div.lt-confetti", confetti, aria_hidden="true")
    return join(party, buttons_html(offer_html(*onward(game, has_path))))


def _after_a_loss(game: FullGame, home: str) -> Markup:
    undo = button_html("take-back", priced(_("Undo last move"), undo_cost()))
    potion = button_html("rescue", counted("Potion ({count} left)", game.potions_left))
    lesser = tag(
        "div.lt-lesser",
        undo if game.can_undo else "",
        potion if game.potions_left else "",
        tag("a", _("Back to the site"), href=home),
    )
    main = buttons_html(offer_html(*onward(game)), button_html("review", _("Review")))
    return join(main, lesser)


def _place_text(table: Table, hinted: bool, session: GameSession) -> str:
    best, new_best = N_("Best on {shape}: {score}."), N_("A new best on {shape}!")
    first = N_("Your first score on {shape}.")
    if hinted:
        first = N_("Your first score on {shape} with hints.")
        best = N_("Best on {shape} with hints: {score}.")
        new_best = N_("A new best on {shape} with hints!")
    shape = variant_name(session.game.deal.variant)
    best = _(best, shape=shape, score=table[0][1]) if table else ""
    places, this = [row[:2] for row in table], (session.id, session.game.score)
    if PRACTICE in session.options:
        return paragraph(_("Practice, so it is not kept."), best)
    if this not in places:
        return best
    if len(places) == 1 and session.game.state.board.width:  # a loss that has beaten nothing
        return _(first, shape=shape)
    if all(other == this or other[1] < this[1] for other in places):
        return _(new_best, shape=shape)
    place = counted("No. {place} in your top {count}.", TABLE_SIZE, place=places.index(this) + 1)
    return paragraph(place, best)
