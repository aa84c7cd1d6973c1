"""The scene and the card of Six moves, Two at once and the quests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET
from lasttile.game.swap.session import Session
from lasttile.game.verdict import UNKNOWN
from lasttile.swap.goals import CLEAR, FREE, originals_left
from lasttile.swap.items import PLAYERS
from lasttile.view.notice import Notice
from lasttile.view.swap.card import Card, steps_html
from lasttile.view.swap.extras import PANEL_HTML, toolbar_html
from lasttile.view.swap.picker import picker_html
from lasttile.view.swap.pieces import field_html, icon_html
from lasttile.view.swap.scene import SwapScene
from lasttile.view.swap.words import COMPLICATIONS, FATES, PLAYER_NAMES
from lasttile.view.words import capitalised, number

if TYPE_CHECKING:
    from lasttile.swap.modes import Mode

# Each mode's title and opening words.
BRIEFS = {
    "six-moves": (
        "Six moves",
        "You are the dog. Line up three within six steps to get all six back.",
    ),
    "two-at-once": (
        "Two at once",
        "No turns! Take a pad each, or keys: WASD for the dog, arrows for the cat.",
    ),
    "spring-clean": (
        "Spring clean",
        "Get rid of every item with a dot. A match gives back your 8 steps.",
    ),
    "gem-hunt": (
        "Gem hunt",
        "Bring three gems to the floor. A gem pays points, but gives no steps back.",
    ),
    "old-bones": (
        "Old bones",
        "Get rid of every item with a dot. Never let three skulls line up beside you.",
    ),
    "deep-mine": ("Deep mine", "Five gems, a long way down, with plums in the way."),
    "boneyard": (
        "Boneyard",
        "The biggest board, and only 6 steps. Clear every dot, and mind the skulls.",
    ),
}
GIVE_UP = Notice("over", "Give up this game?", "Or take a step to play on.", "Give up")


def game_scene(session: Session, best: int, is_last: bool, asking: bool = False) -> SwapScene:
    """`best` is the high score that other games have set."""
    mode, news = session.mode, session.news()
    caption = BRIEFS[mode.name][1]
    if news:
        caption = f"{icon_html(COMPLICATIONS[news][0])}<span>{COMPLICATIONS[news][1]}</span>"
    notice = _ending(session, best, is_last) if session.over else GIVE_UP if asking else None
    scene = SwapScene(session, session.world, notice, caption, _readouts(session, best))
    standing = MET if session.won else LOST if session.over else UNKNOWN
    scene.attributes += [
        ("data-goal", None if mode.goal.name == FREE else standing),
        ("data-over", "" if session.over else None),
        ("data-news", news or None),
    ]
    # On a phone, two players' pads push the notice out of view.
    winner = notice.title if notice and session.over and mode.players > 1 else ""
    scene.slots["title"] = winner or BRIEFS[mode.name][0]
    scene.slots["arrivals"] = _arrivals_html(session)
    return scene


def game_html(name: str, title: str, modes: list[Mode]) -> str:
    """With a board of a fixed seed, until the page has dealt its own."""
    mode = modes[0]
    session = Session(mode, mode.deal(0))
    box = max([each.shapes[0] for each in modes], key=lambda shape: shape[0] * shape[1])
    card = Card("swap-game", name, title, box, game_scene(session, 0, False))
    card.attributes.append(("data-modes", " ".join([each.name for each in modes])))
    card.field = field_html(session.world, mode.goal.name == CLEAR)
    card.before = picker_html("Quest", len(modes)) if len(modes) > 1 else ""
    card.head = card.slot("span", "arrivals")
    card.tools, card.after = toolbar_html([("deal", "New game"), ("scores", "Scores")]), PANEL_HTML
    helps = [
        card.button(f"help-{who}") + card.button(f"cash-{who}") if mode.rules.helps else ""
        for who in range(mode.players)
    ]
    if mode.players == 1:
        card.controls = helps[0]
    else:
        pads = [_pad_html(who, buttons) for who, buttons in enumerate(helps)]
        card.pads = f'<div class="lt-pads">{"".join(pads)}</div>'
    card.captions = [BRIEFS[each.name][1] for each in modes]
    return card.html()


def _arrivals_html(session: Session) -> str:
    """The complications in their order, with those still to come kept dark."""
    world = session.world
    arrivals = [(after <= world.dropped, name) for after, name in world.rules.arrivals() if after]
    icons = [icon_html(COMPLICATIONS[name][0]) for is_here, name in arrivals if is_here]
    label = f"{len(icons)} of {len(arrivals)} complications"
    icons += ['<i class="lt-icon"></i>'] * (len(arrivals) - len(icons))
    return f'<span role="img" aria-label="{label}">{"".join(icons)}</span>' if arrivals else ""


def _pad_html(who: int, helps: str) -> str:
    return (
        f'<div class="lt-pad" role="group" aria-label="The {PLAYER_NAMES[who]}’s pad">'
        f'<div class="lt-arrows">{icon_html(PLAYERS[who])}{steps_html(who)}</div>'
        f'<div class="lt-controls">{helps}</div></div>'
    )


def _readouts(session: Session, best: int) -> list[tuple[str, str]]:
    world, goal = session.world, session.mode.goal
    if len(world.players) > 1:
        return [
            (capitalised(name) + " is out" * bool(player.fate), number(player.score))
            for name, player in zip(PLAYER_NAMES, world.players)
        ]
    player = world.players[0]
    last = ("Best", number(max(best, player.score)))
    if goal.name == CLEAR:
        last = ("To go", str(originals_left(world.board)))
    elif goal.name != FREE:
        last = (capitalised(goal.name), f"{goal.progress(world)} of {goal.target}")
    return [("Steps left", str(player.steps)), ("Score", number(player.score)), last]


def _ending(session: Session, best: int, is_last: bool) -> Notice:
    players, score = session.world.players, session.best_score
    if session.won:
        offer = "Play again" if is_last else "Next quest"
        return Notice("success", "Quest complete!", _result(score, best), offer)
    if session.mode.goal.name != FREE:
        return Notice("over", FATES[players[0].fate], "Every try is a new board.", "Try again")
    if len(players) == 1:
        tone = "success" if score > best else "over"
        return Notice(tone, FATES[players[0].fate], _result(score, best), "Play again")
    scores = [player.score for player in players]
    winner = PLAYER_NAMES[scores.index(score)]
    title = "A draw!" if min(scores) == score else f"The {winner} wins!"
    return Notice("success", title, f"{number(score)} to {number(min(scores))}.", "Play again")


def _result(score: int, best: int) -> str:
    return f"You scored {number(score)}" + (", your best yet!" if score > best else ".")
