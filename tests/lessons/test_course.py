"""The shipped course, held to brute force."""

import random
import re
from itertools import pairwise

import pytest

from lasttile import Game
from lasttile.authoring.cache import lesson_files
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.course.session import PuzzleSession
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.puzzles import wording
from lasttile.same.puzzles.boards import fingerprint
from lasttile.same.puzzles.grading import grade
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.moves import parse_moves
from lasttile.same.rules.state import GameState
from tests.support import naive, naive_ideas
from tests.support.course import STAGES, draft_of, puzzle, puzzle_file
from tests.support.site import ROOT

IDEA_STAGES = [stage for stage in STAGES if stage.name in IDEAS]
BY_NAME = {stage.name: stage for stage in STAGES}
each_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)


def graph_of(name):
    lesson = puzzle(name)
    return GameGraph(
        GameState(lesson.board), ClearBoard() if lesson.goal.is_clear else lesson.goal, 10_000
    )


def test_it_runs_from_two_moves_to_hard_boards_with_a_stage_for_each_idea():
    assert [(stage.name, stage.title) for stage in IDEA_STAGES] == [
        (idea.name, idea.title) for idea in IDEAS.values()
    ]
    names = [name for stage in STAGES for name in stage.puzzles]
    assert len(names) >= 120
    assert len(puzzle(names[0]).solution) == 2
    assert grade(graph_of(IDEA_STAGES[-1].puzzles[-1])).chance < 1 / 500
    questions = {(lesson.puzzle["ask"], bool(lesson.solution)) for lesson in map(puzzle, names)}
    assert questions == {("", True), ("move", True), ("clearable", True), ("clearable", False)}


@each_stage
@pytest.mark.slow
def test_every_puzzle_needs_its_stages_idea(stage):
    for name in stage.puzzles:
        lesson = puzzle(name)
        idea = draft_of(puzzle_file(name)).puzzle.idea
        assert idea == stage.name or stage not in IDEA_STAGES
        start = naive_ideas.position_of(lesson.board)
        assert naive_ideas.needs(idea, start, lesson.goal.target), name


@each_stage
def test_difficulty_rises_with_every_puzzle(stage):
    difficulties = [grade(graph_of(name)).difficulty for name in stage.puzzles]
    assert all(easier < harder for easier, harder in pairwise(difficulties)), difficulties
    assert difficulties[-1] > difficulties[0] + 3


@each_stage
@pytest.mark.slow
def test_par_and_what_the_text_says(stage):
    for name in stage.puzzles:
        lesson, graph = puzzle(name), graph_of(name)
        assert lesson.caption == wording.caption(graph, lesson.puzzle["ask"])
        assert puzzle_file(name).read_text("utf-8").startswith(f"# {grade(graph)}")
        if not lesson.puzzle["ask"]:
            game = Game(lesson.board)
            for move in lesson.solution:
                game.take(*move)
            best = max(naive_ideas.clearing_scores(naive_ideas.position_of(lesson.board)))
            assert lesson.puzzle["par"] == game.score == best


def test_a_fifth_of_the_puzzles_to_clear_have_no_trap_on_the_first_move_but_one_later():
    lessons = [puzzle(name) for stage in STAGES for name in stage.puzzles]
    starts = [naive_ideas.position_of(each.board) for each in lessons if each.goal.name == "clear"]
    late = [start for start in starts if not naive_ideas.traps(start)]
    assert 5 * len(late) >= len(starts)
    assert all(naive_ideas.chance_of_a_clear(start) < 1 for start in late)


def test_mixed_stages_mix_ideas_and_some_stages_have_a_wide_spread_or_large_boards():
    for stage in set(BY_NAME) - set(IDEAS):
        ideas = {draft_of(puzzle_file(name)).puzzle.idea for name in BY_NAME[stage].puzzles}
        assert len(ideas) >= 4, stage
    for facts in (puzzle(name).puzzle for name in BY_NAME["par"].puzzles):
        assert facts["par"] - facts["lowest"] >= 24
    sizes = [puzzle(name).board.tiles_left for name in BY_NAME["large"].puzzles]
    assert (min(sizes), max(sizes)) == (35, 60)


@each_stage
def test_no_caption_counts_traps_and_every_winning_line_closes_on_its_idea(stage):
    for name in stage.puzzles:
        lesson, draw = puzzle(name), random.Random(name)
        assert not re.search("trap|[Oo]nly one", lesson.caption)
        session, here = PuzzleSession(SameAttempt(lesson)), graph_of(name).start
        while here.safe_moves:
            move = draw.choice(here.safe_moves)
            session.attempt.take(move.group)
            here = move.to
        if lesson.solution:
            state, kind = session.key_move()
            idea = draft_of(puzzle_file(name)).puzzle.idea
            uses = naive_ideas.USES["top-first" if idea == "whole-board" else idea]
            boards = map(naive_ideas.position_of, (lesson.board, state.before.board))
            assert uses(*boards, state.group), name
            assert KIND_NAMES[kind - 1] in session.puzzle.closings[str(kind)]


def test_after_a_stages_first_two_puzzles_a_win_can_fall_short_of_par():
    later = {name: puzzle(name).puzzle for stage in IDEA_STAGES for name in stage.puzzles[2:]}
    played = {name: facts for name, facts in later.items() if not facts["ask"]}
    always_par = [name for name, facts in played.items() if facts["lowest"] == facts["par"]]
    assert always_par == ["one-line-09", "one-line-10"]


def test_the_advice_after_a_trap_is_true_and_adds_to_the_warning():
    drafts = [draft_of(puzzle_file(name)) for stage in STAGES for name in stage.puzzles]
    advised = [(draft, mistake) for draft in drafts for mistake in draft.mistakes]
    assert len(advised) >= 10
    for draft, mistake in advised:
        start, words = naive_ideas.position_of(draft.board), mistake.message.words
        after = naive.take(start, draft.board.group_at(*parse_moves(mistake.moves.words)[0]))
        if "still clear" in words:
            assert naive.clearable(after)
        else:
            kind = KIND_NAMES.index(re.fullmatch(r"Keep the (\w+)s until .*", words)[1]) + 1
            counts = map(naive.tiles(start).count, naive.tiles(after))
            assert naive.tiles(start).count(kind) == max(counts)


def test_no_puzzle_repeats_another_or_a_guide_board():
    def fingerprints(folder):
        return [fingerprint(draft_of(path).board) for path in lesson_files(ROOT / folder)]

    course = fingerprints("lessons/practice")
    assert len(set(course) - set(fingerprints("lessons/strategy"))) == len(course)
