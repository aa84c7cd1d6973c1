"""The main game's own figures: `@plans NAME` and `@slider`."""

from copy import copy
from pathlib import Path

from lasttile.authoring.feature import UsageError
from lasttile.core.messages import _
from lasttile.same.analysis.exhaustive import table_of_line
from lasttile.same.analysis.plan_words import plan_text
from lasttile.same.analysis.plans import next_plan
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.same.rules.causes import landed
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.rules import CLASSIC, group_gain
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.state import GameState
from lasttile.same.words import gain_label
from lasttile.ui.markup import Content, Markup, tag
from lasttile.ui.view.dog import dog_html, dog_mood
from lasttile.ui.view.slider import bar_html, slider_html

_LARGEST, _FIRST_SHOWN = 20, 8  # on the slider


def plans(lessons: Path, words: list[str]) -> Markup:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not (lesson.goal.name == "clear" and lesson.solution):
        raise UsageError("plans are for a lesson with `goal: clear`")
    return walkthrough_html(words[0], *told_as_plans(lesson))


def slider() -> Markup:
    """It shows how fast a group's value grows."""
    if site_rules().min_group > 2 or site_rules().scoring != CLASSIC:
        raise UsageError("it shows pairs and classic scoring, and this site has other rules")
    if len(KIND_NAMES) < 3:
        raise UsageError(f"it needs 3 kinds, and this site has {len(KIND_NAMES)}")
    sizes = range(2, _LARGEST + 1)
    stops = {size: (gain_label(size, group_gain(size)), _comparison(size)) for size in sizes}
    return slider_html(_("Group size"), stops, _FIRST_SHOWN)


def told_as_plans(lesson: Lesson) -> tuple[Lesson, list[int]]:
    """Gives the move at which each plan starts, too. A note marks the tile and then its partner."""
    states, line = [GameState(lesson.board)], lesson.solution
    notes: list[tuple[int, str, str, str]] = []
    starts = []
    while line:
        plan = next_plan(states[-1].board, line)
        pair = [plan.tile, plan.partner] if plan.tile and plan.partner else []
        starts.append(len(notes))
        for played, move in enumerate(plan.moves):
            board, (tile, partner) = states[-1].board, pair or (None, None)
            words = plan_text(board, plan.moves[played:], tile, partner)
            notes.append((len(notes), words, format_moves(pair), ""))
            states.append(states[-1].take(*move))
            pair = landed(board, states[-1].group, pair)
        line = plan.rest
    told = copy(lesson)
    told.solution, told.notes = [state.group[0] for state in states[1:]], notes
    if not (lesson.table and lesson.table.complete):
        told.table = table_of_line(states, lesson.goal)
    return told, starts


def _comparison(size: int) -> Content:
    tiles = [tag("i.lt-icon.lt-k3" if place < size else "i.lt-icon") for place in range(_LARGEST)]
    heap = tag("div.lt-heap", tag("div", tiles), dog_html(dog_mood(size, False)))
    small_groups = _("In twos and a three") if size % 2 else _("Two at a time")
    gains = {_("All at once"): group_gain(size), small_groups: gain_in_pairs(size)}
    most = group_gain(_LARGEST)
    return heap, [
        bar_html(name, f"+{gain}", max(1, 100 * gain // most)) for name, gain in gains.items()
    ]


def gain_in_pairs(size: int) -> int:
    """The same tiles taken two at a time, with one three if the number is odd."""
    threes = size % 2
    return (size // 2 - threes) * group_gain(2) + threes * group_gain(3)
