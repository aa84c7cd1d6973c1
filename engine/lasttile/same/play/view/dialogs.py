"""The Play page's dialogs: new game, scores, sharing, info and a short lesson."""

from typing import TypeAlias

from lasttile.core.messages import _, ngettext, number
from lasttile.same.deals.variant import Variant, offered_kinds
from lasttile.same.play.record import REPEAT
from lasttile.same.play.saved_games import (
    GAMES_KEPT,
    PRACTICE,
    Result,
    SavedGame,
)
from lasttile.same.play.view.facts import facts
from lasttile.same.play.view.names import SHAPE_NAMES, deal_name, deals_name
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.site import site_rules
from lasttile.ui.markup import Content, Markup, button_html, join, offer_html, tag
from lasttile.ui.view.dialog import buttons_html, choices_html, table_html
from lasttile.ui.view.saves import saves_html

Table: TypeAlias = list[tuple[str, int, Result]]

_SHAPE_ORDER = ("wide", "upright", "small", "large")


def games_html(variant: Variant, games: list[tuple[str, SavedGame]], today: str) -> Markup:
    """One choice, and the rest folded away."""
    shapes = [(name, _shape_html(name)) for name in _SHAPE_ORDER]
    kinds = [(str(count), _kinds_html(count)) for count in offered_kinds()]
    rows = [_saved_game_html(id, saved, today) for id, saved in games]
    kept = ngettext(
        "Your last {count} game is kept, this one too.",
        "Your last {count} games are kept, this one too.",
        GAMES_KEPT,
    )
    seed = tag("input", data_field="seed", inputmode="numeric", maxlength=24, autocomplete="off")
    folded = tag(
        "details",
        tag("summary", _("Other boards, and your saved games")),
        tag("div.lt-choices", choices_html("shape", shapes, variant.shape)),
        buttons_html(
            button_html("clearable", _("A deal that can be cleared")),
            button_html("daily", _("Deal of the day")),
            button_html("repeat", _("Same deal again")),
        ),
        buttons_html(
            tag("label", _("Or a deal by its number"), seed), button_html("numbered", _("Deal it"))
        ),
        _outcome_html(kept),
        (tag("h3", _("Your other games")), tag("ul.lt-list", rows)) if rows else "",
    )
    return join(
        tag("p", _("Fewer kinds are easier.")),
        tag("div.lt-choices", choices_html("kinds", kinds, str(variant.kinds))),
        buttons_html(offer_html("deal", _("New deal"))),
        folded,
    )


def scores_html(variant: Variant, hinted: bool) -> Markup:
    shapes = [(name, _(SHAPE_NAMES[name])) for name in _SHAPE_ORDER]
    tables = [("plain", _("Without hints")), ("hinted", _("With hints"))]
    return join(
        choices_html("shape", shapes, variant.shape),
        _deals_html(variant),
        choices_html("table", tables, "hinted" if hinted else "plain"),
        tag("div.lt-scores"),
        tag("h3", _("Your saves")),
        saves_html("scores"),
    )


def top_html(table: Table, current_id: str) -> Markup:
    rows, current, has_score = [], -1, site_rules().has_score
    for place, (id, score, result) in enumerate(table, 1):
        record, current = result.record, place - 1 if id == current_id else current
        notes = [result.date]
        if not result.tiles_left:
            notes.append(_("cleared"))
        if REPEAT in record.marks:
            notes.append(_("repeat"))
        row: list[Content] = [
            str(place),
            (
                tag("b", number(score if has_score else result.tiles_left)),
                tag("small", " · ".join(notes)),
            ),
        ]
        row += [str(record.undos), str(record.potions)]
        for action, label in (
            ("replay", _("Watch game {place}", place=place)),
            ("replay-deal", _("Play the deal of game {place}", place=place)),
        ):
            row.append(button_html(action, value=record.text(), aria_label=label, title=label))
        rows.append(row)
    ranked_by = _("Score") if has_score else _("Tiles left")
    headings = ["#", ranked_by, _("Undos"), _("Potions"), _("Watch"), _("Try it")]
    return table_html(headings, rows, current)


def share_html(deal_url: str, game_url: str) -> Markup:
    def link(name: str, url: str, label: str, copy: str) -> Markup:
        field = tag("label", label, tag("input", data_field=name, readonly=True, value=url))
        return buttons_html(field, button_html("copy", _("Copy"), value=name, aria_label=copy))

    return join(
        link("deal", deal_url, _("This deal, for a friend to try"), _("Copy the link to the deal")),
        link("game", game_url, _("Your whole game, to watch"), _("Copy the link to the game")),
        _outcome_html(_("All of it is in the link: nothing is uploaded.")),
    )


def about_html(popups: list[str], lessons: Content) -> Markup:
    """`popups` are the titles of the page's short lessons, and `lessons` is its list of links."""
    terms = [(tag("dt", name), tag("dd", fact)) for name, fact in facts(site_rules()) if fact]
    cost = _("Hint and Coach may need a download of 5 MB, and put the game in a separate table.")
    waits = tag("h3", _("Lessons")), tag("p", _("Your game will wait for you."))
    tries = [button_html("popup", title, value=index) for index, title in enumerate(popups)]
    return join(
        tag("p", _("Clear the board, and score as much as you can."))
        if site_rules().has_score
        else "",
        (tag("h3", _("Try an idea on a small board")), buttons_html(tries)) if tries else "",
        tag("dl", terms),
        tag("p", cost),
        (waits, lessons) if lessons else "",
    )


def popup_html(title: str, card: Markup) -> Markup:
    head = tag("form", tag("h2", title), tag("button", _("Back to the game")), method="dialog")
    return join(head, card)


def _deals_html(chosen: Variant) -> Markup:
    options = [
        tag(
            "option",
            deals_name(kinds, clearable),
            value=f"{kinds}c" if clearable else kinds,
            selected=(kinds, clearable) == (chosen.kinds, chosen.clearable),
        )
        for kinds in offered_kinds()
        for clearable in (False, True)
    ]
    return tag("select", options, data_field="deals", aria_label=_("Deals"))


def _kinds_html(count: int) -> Markup:
    tiles = [tag(f"i.lt-icon.lt-k{kind}") for kind in range(1, count + 1)]
    return join(tag("span.lt-sample", tiles), deals_name(count))


def _shape_html(name: str) -> Markup:
    rows, columns = SHAPES[name]
    picture = tag("i.lt-shape", style=f"--rows:{rows};--columns:{columns}")
    return join(picture, _(SHAPE_NAMES[name]), tag("small", f"{rows} × {columns}"))


def _saved_game_html(id: str, saved: SavedGame, today: str) -> Markup:
    moves = ngettext("{count} move", "{count} moves", len(saved.record.line) // 2)
    notes = [_("Score {score}", score=saved.score)] if site_rules().has_score else []
    notes.append(moves if saved.unfinished else _("finished"))
    if PRACTICE in saved.options:
        notes.append(_("practice"))
    words = tag("b", deal_name(saved.record.deal, today)), tag("small", " · ".join(notes))
    resume = button_html("resume", _("Resume") if saved.unfinished else _("Open"), value=id)
    return tag("li", tag("span", words), resume)


def _outcome_html(text: str) -> Markup:
    return tag("p.lt-outcome", text, role="status")
