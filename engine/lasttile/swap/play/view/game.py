"""The scene and the card of Six moves, Two at once and the quests."""

from lasttile.core.messages import N_, _, capitalised, ngettext, number, paragraph
from lasttile.core.verdict import LOST, MET, UNKNOWN
from lasttile.swap.board.view.card import Readouts, add_board, help_button, steps_html, swap_card
from lasttile.swap.board.view.pieces import field_html, icon_html
from lasttile.swap.play.game import SwapGame
from lasttile.swap.play.session import SwapSession
from lasttile.swap.play.view.shell import add_shell, picks_html, results_html
from lasttile.swap.rules.goals import CLEAR, FREE, no_match, originals_left
from lasttile.swap.rules.items import PLAYERS
from lasttile.swap.rules.rules import ITEMS
from lasttile.swap.rules.variants import LATE_START, QUESTS, Variant
from lasttile.swap.rules.world import World
from lasttile.swap.words import (
    COMPLICATION_NAMES,
    COMPLICATIONS,
    FATES,
    path_report,
    player_name,
    pointer_text,
    reason_text,
)
from lasttile.ui.markup import Content, Markup, tag
from lasttile.ui.view.card import Card, Notice, Scene

TITLES = {
    "six-moves": N_("Six moves"),
    "six-moves-late": N_("Late start"),
    "two-at-once": N_("Two at once"),
    "spring-clean": N_("Spring clean"),
    "gem-hunt": N_("Gem hunt"),
    "old-bones": N_("Old bones"),
    "deep-mine": N_("Deep mine"),
    "boneyard": N_("Boneyard"),
}
_CAPTIONS = {
    "six-moves": N_("You are the dog. Line up three within six steps to get all six back."),
    "six-moves-late": N_("Six moves, from the skulls on. It has a table of scores of its own."),
    "two-at-once": N_("No turns! Take a pad each, or keys: WASD for the dog, arrows for the cat."),
    "spring-clean": N_(
        "Get rid of every item on a coloured square. A match gives back your 8 steps."
    ),
    "gem-hunt": N_("Bring three gems to the floor. A gem pays points, but gives no steps back."),
    "old-bones": N_("Clear every coloured square. Never let three skulls line up beside you."),
    "deep-mine": N_("Five gems, a long way down, with plums in the way."),
    "boneyard": N_("The biggest board, and only 6 steps. Clear every square, and mind the skulls."),
}
_PICKS = (N_("Quest {number}"), N_("Quest {number}, done"))


def session_scene(session: SwapSession) -> Scene:
    game, notice = session.game, None
    if game.over:
        notice = _ending(session)
        flashback = game.flashback()
        notice.unseen = path_report(flashback.path) if flashback and flashback.path else ""
    elif session.is_asking:
        title, text = _("Give up this game?"), _("Or take a step to play on.")
        notice = Notice("over", title, text, _("Give up"), action="again")
    return _game_scene(game, session.best, notice)


def quests_panel(session: SwapSession) -> tuple[str, Markup]:
    return _("Quests"), picks_html(_PICKS, [int(done) for done in session.done], session.index)


def game_html(name: str, variants: list[Variant]) -> Markup:
    """With a board of a fixed seed, until the page has dealt its own."""
    first = variants[0]
    game = SwapGame(first, first.deal(0))
    size = max([each.shapes[0] for each in variants], key=lambda shape: shape[0] * shape[1])
    title = _("Quests") if first in QUESTS else _(TITLES[first.name])
    field = field_html(game.world, first.goal.name == CLEAR)
    card = swap_card("swap-game", name, title, size, _game_scene(game, 0, None), field)
    card.attributes.append(("data-variants", " ".join([each.name for each in variants])))
    tools = [("deal", _("New game")), ("scores", _("Scores"))]
    if first in QUESTS:
        tools.append(("choose", _("Quests")))
    if LATE_START in variants:
        card.more.append(card.button("other-start"))
    if first.rules.helps:
        card.head = card.slot("span", "arrivals")
        tools.append(("complications", _("What’s coming")))
    add_shell(card, tools)
    if first.players > 1:
        card.classes.append("lt-two")
        card.strip = tag("div.lt-pads", [_pad_html(card, who) for who in range(first.players)])
    elif first.rules.helps:
        card.controls = [help_button(card, "help-0"), help_button(card, "cash-0")]
    texts = [_CAPTIONS[each.name] for each in variants]
    if first.rules.helps:
        texts += COMPLICATIONS.values()
    for text in texts:
        card.hold_room(_(text))
    card.hold_room(pointer_text())
    return card.html()


def opening_words(variant: Variant) -> str:
    return paragraph(_("{title}.", title=_(TITLES[variant.name])), _(_CAPTIONS[variant.name]))


def scores_html(session: SwapSession) -> Markup:
    scores, own = session.saved.scores(session.game.variant), str(session.game.world.seed)
    seeds, rows = [each[2] for each in scores], [each[:2] for each in scores]
    current = seeds.index(own) if own in seeds else -1
    return results_html([_("Place"), _("Score"), _("Day")], rows, current)


def _game_scene(game: SwapGame, best: int, notice: Notice | None) -> Scene:
    scene, variant, news = Scene(notice), game.variant, game.news()
    status = MET if game.won else LOST if game.over else UNKNOWN
    scene.attributes = [
        ("data-goal", None if variant.goal.name == FREE else status),
        ("data-over", "" if game.over else None),
        ("data-news", news or None),
        ("data-fresh", None if game.score or game.over or game.is_stuck(0) else ""),
    ]
    caption = _(COMPLICATIONS[news] if news else _CAPTIONS[variant.name])
    scene.slots["caption"] = (icon_html(ITEMS[news]), tag("span", caption)) if news else caption
    if [player.guided for player in game.world.players] == [True] and not game.is_stuck(0):
        scene.slots["caption"] = pointer_text()
    scene.slots["title"] = _(TITLES[variant.name])
    scene.slots["arrivals"] = next_arrival_html(game.world)
    scene.labels["other-start"] = _("Start earlier") if variant is LATE_START else _("Start later")
    if variant in QUESTS:
        scene.controls, scene.main, scene.labels["choose"] = ["choose"], "choose", _("Quests")
    return add_board(scene, game, game.world, _readouts(game, best))


def _pad_html(card: Card, who: int) -> Markup:
    helps = help_button(card, f"help-{who}"), help_button(card, f"cash-{who}")
    label = _("The {player}’s pad", player=player_name(who))
    parts = icon_html(PLAYERS[who]), steps_html(who), helps
    return tag("div.lt-pad", parts, role="group", aria_label=label)


def _readouts(game: SwapGame, best: int) -> Readouts:
    world, goal, readouts = game.world, game.variant.goal, []
    if len(world.players) > 1:
        for who, player in enumerate(world.players):
            name = capitalised(player_name(who))
            label = _("{player} is out", player=name) if player.fate else name
            readouts.append((label, number(player.score)))
        return readouts
    last = (_("Best"), number(max(best, game.score)))
    if goal.name == CLEAR:
        last = (_("To go"), str(originals_left(world.board)))
    elif goal.name == "gems":
        last = (_("Gems"), _("{done} of {all}", done=goal.progress(world), all=goal.target))
    return [(_("Steps left"), str(world.players[0].steps)), (_("Score"), number(game.score)), last]


def _cause(game: SwapGame) -> str:
    """Why the last player went out, where there is something to show for it."""
    flashback = game.flashback()
    if not flashback:
        return reason_text(no_match(game.world), game.hopeless_from) if game.hopeless_from else ""
    player = player_name(flashback.who)
    if not flashback.path:
        return _("The marked skulls lined up beside the {player}.", player=player)
    return ngettext(
        "With {count} step left, the {player} could still reach this match.",
        "With {count} steps left, the {player} could still reach this match.",
        flashback.world.players[flashback.who].steps,
        player=player,
    )


def _ending(session: SwapSession) -> Notice:
    game, players, score = session.game, session.game.world.players, session.game.score
    tone, offer = "success" if game.won else "over", _("Play again")
    text = _("You scored {score}.", score=score)
    if 0 < session.best < score:
        text = _("You scored {score}, your best yet!", score=score)
    if game.won:
        title = _("Quest complete!")
        if session.index + 1 < len(session.variants):
            return Notice(tone, title, text, _("Continue"), action="next")
    elif len(players) == 1:
        title = _(FATES[players[0].fate])
        text = paragraph(_cause(game), text)
        if game.variant.goal.name != FREE:
            text, offer = _cause(game) or _("Every try is a new board."), _("Try another board")
    else:
        scores = [player.score for player in players]
        winner = player_name(scores.index(score))
        title = _("A draw!") if min(scores) == score else _("The {player} wins!", player=winner)
        tone = "over" if min(scores) == score else "success"
        text = _("{higher} to {lower}.", higher=score, lower=min(scores))
        text = paragraph(text, _cause(game))
    return Notice(tone, title, text, offer, action="again")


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
