"""Retells a lesson's solution as plans, with a note for each move."""

from copy import copy

from lasttile.same.analysis.exhaustive import table_of_line
from lasttile.same.analysis.plan_words import plan_text
from lasttile.same.analysis.plans import next_plan
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules.causes import landed
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.state import GameState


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
