"""The main game's own figures: `@plans NAME` and `@slider`."""

from copy import copy
from pathlib import Path

from lasttile.authoring.feature import UsageError
from lasttile.same.analysis.exhaustive import table_of_line
from lasttile.same.analysis.plan_words import plan_text
from lasttile.same.analysis.plans import next_plan
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.slider import slider_html
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.same.rules.causes import landed
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.rules import CLASSIC
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.state import GameState
from lasttile.ui.markup import Markup


def plans(lessons: Path, words: list[str]) -> Markup:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = lesson_named(lessons, words[0])
    if not (lesson.goal.name == "clear" and lesson.solution):
        raise UsageError("plans are for a lesson with `goal: clear`")
    return walkthrough_html(words[0], *told_as_plans(lesson))


def slider() -> Markup:
    if site_rules().min_group > 2 or site_rules().scoring != CLASSIC:
        raise UsageError("it shows pairs and classic scoring, and this site has other rules")
    if len(KIND_NAMES) < 3:
        raise UsageError(f"it needs 3 kinds, and this site has {len(KIND_NAMES)}")
    return slider_html()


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
