"""What is said above a game in play: which deal it is, and the hints' and the coach's advice."""

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.core.verdict import LOST, OPEN, THINKING, UNKNOWN, VERDICTS
from lasttile.same.analysis.questions import SECONDS
from lasttile.same.board.view.board import HINT, reason_marks
from lasttile.same.deals.variant import Variant
from lasttile.same.play.coach import Coach
from lasttile.same.play.game import POTION_COST, Deal, FullGame
from lasttile.same.play.plan import Plan
from lasttile.same.play.saved_games import COACH, HINTS, PRACTICE, GameSession
from lasttile.same.play.view.screen import PlayScene
from lasttile.same.rules.rules import UNDO_COST
from lasttile.same.words import MANY, cause_text, kind_name, marks_report, reason_text
from lasttile.ui.markup import Content, Markup, button_html

SHAPE_NAMES = dict(wide=N_("Wide"), upright=N_("Upright"), small=N_("Small"), large=N_("Large"))


def advice_scene(coach: Coach, thinking: bool, paused: bool) -> PlayScene:
    """A hint is shown only once the reader has `paused`."""
    scene = _coach_scene(coach, thinking) if coach.statuses else PlayScene()
    plan = coach.plan if paused else None
    if plan:
        scene.marks[HINT] = coach.session.game.state.board.group_at(*plan.moves[0][0])
        scene.kind_to_save = plan.saved_kind
    if coach.gives_hints and not scene.warns:
        if plan and not (plan.cleared or coach.statuses):
            scene.text = _("No clear was found.")
        if scene.doubts:  # the hint needs the room
            scene.text = _("That is no proof.")
        waiting = _("Looking for a hint…") if paused else _("A hint comes when you pause.")
        scene.text = paragraph(scene.text, _hint_text(plan) if plan else waiting)
    return scene


def add_game(scene: PlayScene, session: GameSession, has_potion: bool, today: str) -> PlayScene:
    """Add the tools, and what the game has to say before or in place of any advice."""
    game = session.game
    scene.enabled = dict(undo=game.can_undo, potion=game.potions_left > 0)
    scene.pressed = {option: option in session.options for option in (HINTS, COACH)}
    scene.pressed["potion"], scene.slots["potion"] = has_potion, str(game.potions_left)
    if has_potion:
        choose = N_("Choose a tile to turn into a random kind. It costs {cost}, with no undo.")
        scene.title, scene.text, scene.offer = "", _(choose, cost=POTION_COST), ""
    elif game.state.over:
        ending = _("Game over."), _("No moves are left.")
        scene.title, scene.text = ending if game.state.board.width else (_("Cleared!"), "")
        scene.offer = button_html("result", _("Result"))
    elif not (scene.title or scene.text):
        notes = [_("a repeat")] * session.repeat + [_("hinted")] * session.hinted
        if PRACTICE in session.options:
            notes = [_("practice, so the score is not kept")]
        scene.title, scene.text = deal_name(game.deal, today), " · ".join([""] + notes).strip()
    return scene


def deal_name(dealt: Deal, today: str) -> str:
    if dealt.name == Deal.of_day(today).name:
        return _("Deal of the day")
    variant = dealt.variant
    shape = _(SHAPE_NAMES[variant.shape])
    name = _("{shape} deal {number}", shape=shape, number=str(dealt.seed))
    return (
        name if variant.is_standard else name + " · " + deals_name(variant.kinds, variant.clearable)
    )


def deals_name(kinds: int, clearable: bool = False) -> str:
    if clearable:
        return ngettext("{count} kind, clearable", "{count} kinds, clearable", kinds)
    return ngettext("{count} kind", "{count} kinds", kinds)


def variant_name(variant: Variant) -> str:
    shape, deals = _(SHAPE_NAMES[variant.shape]), deals_name(variant.kinds, variant.clearable)
    return shape if variant.is_standard else _("{shape} ({deals})", shape=shape, deals=deals)


def potion_text(game: FullGame, index: int) -> str:
    cell = game.potions[index]
    old, new = [kind_name(game.states[at].board.kind_at(*cell)) for at in (index - 1, index)]
    if old == new:
        return _("A potion left the {tile} as it was.", tile=old)
    return _("A potion changed the tile from {old} to {new}.", old=old, new=new)


def think_longer_html(seconds: float, thinking: bool, is_aside: bool = False) -> Content:
    if thinking or seconds != SECONDS:
        return ""
    return button_html("think", _("Think longer"), data_aside=is_aside)


def _coach_scene(coach: Coach, thinking: bool) -> PlayScene:
    status = coach.statuses[-1]
    scene = _loss_scene(coach, thinking) if status == LOST else PlayScene()
    scene.verdict = THINKING if thinking and status == UNKNOWN else VERDICTS[status]
    if status == OPEN:
        scene.title = _("The board can still be cleared.")
    elif coach.doubts:
        _add_doubt(scene, coach, thinking)
    elif status == UNKNOWN:
        too_hard = _("Too hard to judge: it may or may not clear.")
        scene.text = _("Still thinking…") if thinking else too_hard
        scene.offer = think_longer_html(coach.seconds, thinking)
    return scene


def _add_doubt(scene: PlayScene, coach: Coach, thinking: bool) -> None:
    scene.doubts, scene.title = True, _("No clear in sight.")
    scene.text = _("That is a doubt, not a proof.")
    think = think_longer_html(coach.seconds, thinking, is_aside=True)
    scene.offer = _back_html(coach.moves_back), think


def _back_html(moves: int) -> Markup:
    cost = moves * UNDO_COST
    label = ngettext(
        "Go back {count} move (−{cost})", "Go back {count} moves (−{cost})", moves, cost=cost
    )
    return button_html("back", label, title=_("To the last position known to be clearable"))


def _loss_scene(coach: Coach, thinking: bool) -> PlayScene:
    game, moves = coach.session.game, coach.moves_back
    loss = coach.loss()
    text = paragraph(reason_text(loss.reason, coach.analysis.goal), cause_text(loss.cause))
    scene = PlayScene(_("The board can’t be cleared now."), text)
    if game.potions_left:
        scene.title = ngettext(
            "No clear without a potion ({count} left).",
            "No clear without a potion ({count} left).",
            game.potions_left,
        )
    scene.warns = True
    if not game.state.over:
        scene.marks.update(reason_marks(loss.reason))
        scene.unseen = marks_report(game.state.board, loss.reason)
    if moves and not thinking:  # or going back might cost more than it need
        worked = button_html("review", _("What would have worked?"), data_aside=True)
        scene.offer = _back_html(moves), worked
    return scene


def _hint_text(plan: Plan) -> str:
    kind, size = plan.moves[0][1:]
    tiles, saved = kind_name(kind, size), kind_name(plan.saved_kind, MANY)
    take = ngettext(
        "Take the {count} starred {tiles}.", "Take the {count} starred {tiles}.", size, tiles=tiles
    )
    if plan.saved_kind == kind:
        return paragraph(take, _("Save the other {saved} for a big group.", saved=saved))
    if plan.saved_kind:
        return paragraph(take, _("Save the {saved} for a big group.", saved=saved))
    return take
