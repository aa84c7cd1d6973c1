"""The card of an author's own game, and what it says as the reader plays."""

import json
from collections.abc import Sequence

from lasttile.core.attempt import arrows_of, cell_of
from lasttile.core.messages import N_, _, capitalised, counted, ngettext, paragraph
from lasttile.core.progress import MOST_STARS
from lasttile.core.verdict import LOST, MET
from lasttile.custom.lesson import THEN, Cell, CustomAttempt, CustomLesson, PuzzleSession, State
from lasttile.ui.markup import Attributes, Markup, placement, tag
from lasttile.ui.view.card import Card, Marks, Notice, Scene, grid_html
from lasttile.ui.view.lesson import (
    add_buttons,
    attempt_scene,
    hint_notice,
    over_notice,
    success_notice,
    warning_notice,
)
from lasttile.ui.view.marks import FOCUS, arrows_html, arrows_layer_html, marks_report
from lasttile.ui.view.steps import add_prompt, hold_room_for_steps

# The words of `data-mark`. PICKED is the first tap of a move, and each CHOICE may be its second.
HINT, BLAMED, PICKED, CHOICE = "hint", "blamed", "picked", "choice"
_SPOKEN_MARKS = {
    BLAMED: N_("Marked by the warning."),
    FOCUS: N_("Circled."),
    HINT: N_("Starred."),
    PICKED: N_("Picked."),
    CHOICE: N_("It finishes the move."),
}
_STUCK = N_("The marked {tile} is stuck for good, and no solution ends with it there.")
_HINTS = (N_("Tap the starred cell."), N_("Tap where the arrow starts, and then where it ends."))
_HELPED = N_("You had help. Restart and do it alone for more stars.")
ROWS_IN_A_PART = 64  # of the table
_MOST_NAMED = 5  # cells, in the report of a move
_MOST_BESIDE_NOTES = 10  # columns


def lesson_scene(attempt: CustomAttempt, warnings: bool = True, reply: str = "") -> Scene:
    """`reply` answers the wrong move that was last tried at this step."""
    scene = attempt_scene(attempt, _notice(attempt, warnings), None, has_goal=True, has_hint=True)
    scene.attributes.append(("data-rows", attempt.state.board))
    step = attempt.prompter.step if attempt.status != MET else None
    add_marks(scene, attempt.state, step.mark if step else "", step.arrow if step else "")
    if attempt.lesson.steps:
        add_prompt(scene, attempt.prompter, attempt.history.index, attempt.lesson.caption, reply)
    return scene


def add_marks(scene: Scene, state: State, mark: str, arrow: str) -> None:
    cells, arrows = [cell_of(word) for word in mark.split()], arrows_of(arrow)
    scene.marks[FOCUS] = cells
    scene.slots["arrows"] = arrows_html(arrows)
    scene.unseen = marks_report(lambda cell: cell_label(state, cell), cells, arrows)


def add_notes(scene: Scene, attempt: CustomAttempt) -> None:
    played = attempt.history.index
    in_game = attempt.moves_on_solution == played
    has_next = in_game and attempt.status != MET
    scene.enabled.update(step=has_next or not in_game, skip=has_next)
    scene.labels.update(step=_("Next move") if in_game else _("Rejoin"), skip=_("Next note"))
    scene.controls, scene.main = ["undo", "step", "skip"], "step"
    if has_next:
        scene.marks[HINT] = taps_of(attempt.move_to_show())
    notes = [note for note in attempt.lesson.notes if in_game and note[0] <= played]
    if notes:
        after, words, mark, arrow = notes[-1]
        scene.notice = scene.notice or _note(after, words)
        if after == played:  # its cells hold only for its own move
            add_marks(scene, attempt.state, mark, arrow)


def add_puzzle(scene: Scene, session: PuzzleSession) -> None:
    attempt = session.attempt
    scene.enabled["restart"] |= session.stars_allowed < MOST_STARS
    label = _stars_text(session.best)
    scene.slots["stars"] = tag("i.lt-stars", data_stars=session.best, role="img", aria_label=label)
    if attempt.status == MET:
        scene.notice = _success(attempt.lesson, _star_lost(session))
        scene.unseen = _stars_text(session.stars)
    elif session.idea_told_at is attempt.state:
        scene.notice = hint_notice(attempt.lesson.puzzle)


def hint_notices(attempt: CustomAttempt) -> list[Notice]:
    """One for each tap of the move."""
    move, notices = attempt.move_to_show(), []
    taps = taps_of(move) if move else []
    for count, words in zip(range(1, len(taps) + 1), _HINTS):
        notices.append(hint_notice(_(words), {HINT: taps[:count]}))
        notices[-1].unseen = _next_taps(attempt.state, taps[:count])
    return notices


def add_hint_arrow(scene: Scene) -> None:
    """Between the two taps of a starred move. A note's own arrow stays, unless a hint is up."""
    taps = scene.all_marks().get(HINT, [])
    if len(taps) == 2 and not (HINT in scene.marks and scene.slots["arrows"]):
        scene.slots["arrows"] = arrows_html([(taps[0], taps[1])])


def taps_of(move: str) -> list[Cell]:
    return [cell_of(word) for word in move.split(THEN)]


def card_html(name: str, lesson: CustomLesson) -> Markup:
    attempt = CustomAttempt(lesson)
    return lesson_card("custom", name, attempt, lesson_scene(attempt)).html()


def walkthrough_html(name: str, lesson: CustomLesson) -> Markup:
    attempt = CustomAttempt(lesson)
    scene = lesson_scene(attempt)
    add_notes(scene, attempt)
    add_hint_arrow(scene)
    card = lesson_card("custom", name, attempt, scene)
    card.attributes.append(("data-notes", ""))
    card.hold_room_for([_note(note[0], note[1]) for note in lesson.notes])
    return card.html()


def puzzle_html(name: str, lesson: CustomLesson) -> Markup:
    session = PuzzleSession(CustomAttempt(lesson))
    scene = lesson_scene(session.attempt)
    add_puzzle(scene, session)
    card = lesson_card("custom-puzzle", name, session.attempt, scene)
    par = tag("span", ngettext("Shortest: {count} move", "Shortest: {count} moves", lesson.par))
    card.head = tag("span.lt-prize", par, tag("span", scene.slots["stars"], data_slot="stars"))
    card.after = card.slot("p", "unsaved")
    card.hold_room_for([hint_notice(lesson.puzzle), _success(lesson, _(_HELPED))])
    return card.html()


def lesson_card(widget: str, name: str, attempt: CustomAttempt, scene: Scene) -> Card:
    lesson, state, marks = attempt.lesson, attempt.state, scene.all_marks()
    card = Card(widget, lesson.game, name, _(lesson.goal), lesson.size, scene)
    card.classes.append("lt-custom")
    if lesson.size[0] > _MOST_BESIDE_NOTES:
        card.classes.append("lt-wide")
    card.attributes.append(("data-lesson", lesson.to_json()))
    card.caption, card.before = lesson.caption, _table_html(lesson.table)
    tiles = [
        tag(
            "div.lt-tile",
            role="button",
            data_col=cell[0],
            data_row=cell[1],
            style=placement(cell),
            **dict(cell_attributes(state, cell, marks)),
        )
        for cell in lesson.cells
    ]
    card.grid = grid_html(
        _("Board. Arrow keys move, Enter taps a cell, U undoes."),
        tag("div.lt-tiles", tiles),
        tag("div.lt-cursor"),
        arrows_layer_html(lesson.size[0], lesson.size[1], scene.slots["arrows"]),
    )
    add_buttons(card, warns=lesson.can_be_lost)
    card.hold_room_for([_success(lesson)] + hint_notices(attempt))
    if lesson.can_be_lost:
        name = max([_piece_name(lesson, piece[0], 1) for piece in lesson.pieces], key=len)
        mistake = max(sorted(lesson.mistakes.values()) + [""], key=len)
        card.hold_room_for([warning_notice(False, paragraph(_(_STUCK, tile=name), mistake))])
    if lesson.steps:
        hold_room_for_steps(card, attempt.prompter, lesson.caption)
    return card


def cell_attributes(state: State, cell: Cell, marks: Marks) -> Attributes:
    """Those that change in play."""
    return [
        ("data-piece", state.sign_at(cell)),
        ("data-mark", " ".join(_marks_at(cell, marks)) or None),
        ("aria-label", cell_label(state, cell)),
    ]


def cell_label(state: State, cell: Cell) -> str:
    name = _piece_name(state.lesson, state.sign_at(cell), 1)
    return _("{tile}, column {column}, row {row}", tile=name, column=cell[0] + 1, row=cell[1] + 1)


def cursor_report(state: State, cell: Cell, marks: Marks) -> str:
    label = _("{tile}.", tile=capitalised(cell_label(state, cell)))
    can_start = any(taps_of(move)[0] == cell for move in state.moves)
    spoken = [_(_SPOKEN_MARKS[mark]) for mark in _marks_at(cell, marks)]
    return paragraph(label, _("A move starts here.") if can_start else "", *spoken)


def choices_report(state: State, choices: list[Cell]) -> str:
    return paragraph(_(_SPOKEN_MARKS[PICKED]), _next_taps(state, choices[:_MOST_NAMED]))


def move_report(before: State, state: State) -> str:
    cells = [cell for cell in state.lesson.cells if before.sign_at(cell) != state.sign_at(cell)]
    if not 0 < len(cells) <= _MOST_NAMED:
        return position_report(state)
    return paragraph(*[_("Now {tile}.", tile=cell_label(state, cell)) for cell in cells])


def position_report(state: State) -> str:
    sentences = []
    for piece in state.lesson.pieces:
        if count := state.board.count(piece[0]):
            name = _piece_name(state.lesson, piece[0], count)
            sentences.append(counted("{count} {tiles}.", count, tiles=name))
    return paragraph(*sentences)


def _table_html(table: Sequence[str]) -> Markup:
    """In parts, since the whole could be more than MicroPython has memory for."""
    starts = range(0, len(table), ROWS_IN_A_PART)
    parts = [table[start : start + ROWS_IN_A_PART] for start in starts]
    texts = [json.dumps(part, ensure_ascii=False) for part in parts]
    return tag("div.lt-table", [tag("i", data_part=text) for text in texts], hidden=True)


def _next_taps(state: State, cells: list[Cell]) -> str:
    return paragraph(*[_("Next tap: {tile}.", tile=cell_label(state, cell)) for cell in cells])


def _note(after: int, words: str) -> Notice:
    return Notice("hint", _("After move {move}.", move=after) if after else "", words)


def _success(lesson: CustomLesson, more: str = "") -> Notice:
    return success_notice(False, paragraph(lesson.success, more), 0)


def _stars_text(stars: int) -> str:
    return ngettext("{done} of {count} star", "{done} of {count} stars", MOST_STARS, done=stars)


def _star_lost(session: PuzzleSession) -> str:
    if session.stars_allowed < MOST_STARS:
        return _(_HELPED)
    if session.has_slipped and session.best < MOST_STARS:
        return _("A wrong move cost the third star, until tomorrow.")
    return _("It can be done in fewer moves.") if session.is_over_par else ""


def _piece_name(lesson: CustomLesson, sign: str, count: int) -> str:
    """An author's catalogue may translate it."""
    for piece, name, plural in lesson.pieces:
        if piece == sign:
            return ngettext(name, plural, count)
    return _("empty")


def _marks_at(cell: Cell, marks: Marks) -> list[str]:
    return [name for name in sorted(marks) if cell in marks[name]]


def _notice(attempt: CustomAttempt, warnings: bool) -> Notice | None:
    state, mistake = attempt.state, attempt.foreseen_mistake()
    if state.status == MET:
        return _success(attempt.lesson)
    if not (warnings and state.status == LOST):
        return None if state.moves else over_notice(_("No moves are left."), could_have_won=True)
    if not state.moves:
        return warning_notice(False, paragraph(_("No moves are left."), mistake))
    if not state.stuck:
        return warning_notice(False, paragraph(_("No way from here meets the goal."), mistake))
    reason = _(_STUCK, tile=_piece_name(state.lesson, state.sign_at(state.stuck), 1))
    notice = warning_notice(False, paragraph(reason, mistake), {BLAMED: [state.stuck]})
    notice.unseen = _("Marked: {tile}.", tile=cell_label(state, state.stuck))
    return notice
