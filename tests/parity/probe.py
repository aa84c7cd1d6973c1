"""Runs unchanged on each interpreter. Whatever it prints must be the same on all of them."""

from lasttile import BoardTextError, Game, deal, parse_board
from lasttile.core.chance import SplitMix64
from lasttile.same.board.view.board import LENS_NAMES, pointing_slots, position_slots, tiles_html
from lasttile.same.board.view.lenses import LENSES
from lasttile.same.board.view.preview import outline_html, preview_html, preview_report
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import card_html, lesson_scene
from lasttile.same.lesson.view.guided import add_step, guided_html


def games():
    for seed in list(range(12)) + [2**32, 2**64 - 1]:
        rows, columns = ((9, 19), (16, 9), (4, 4))[seed % 3]
        board = deal(seed, rows=rows, columns=columns, kinds=2 + seed % 4)
        print(repr(board))
        game = Game(board, scoring=("classic", "standard")[seed % 2])
        draws = SplitMix64(seed)
        while not game.board.over:
            groups = game.board.groups()
            move = groups[draws.next() % len(groups)][-1]
            print(move, game.take(*move), game.score)
            if draws.next() % 9 == 0:
                print(game.undo(), game.score)
        print(repr(game.board), game.moves)


def count_lines(board):
    return sum([count_lines(board.take(*group[0])) for group in board.groups()]) or 1


def texts():
    for text in (
        "\ufeffTitle\r\n🐸🏠\r\n🍊🌷",
        ",2\n1,3",
        "2x2c3s2:1,0,2,3",
        "12x\n123",
        "123\n12",
        "1.1",
        "1,1/1,11",
        "パズル\n⬜🍊\n🐸🐸",
        '"","V1","V2"\n"1",1,2\n"2",2,2',
        "2 3\nRGB\nBGR",
        "[[0, 1],\n [1, 0]]",
        "1é\n11",
        "LEVEL\nAABBC\nAABBC",
        "1. Red red\n2. blue blue",
        "❤️👍🏽🇯🇵\n🟥🟥🇯🇵",
        '{"board": "\\ud83d\\udfe5\\u2b50\\n\\u2b50\\u2b50"}',
        '{"a": "1", "b": "2"}',
    ):
        try:
            print(repr(parse_board(text)))
        except BoardTextError as error:
            print(error.line, error.column, error.cause)


def lessons(shipped):
    for text in shipped:
        lesson = Lesson.from_json(text)
        print(str(card_html("lesson", lesson)).split("data-lesson")[0])
        if lesson.steps:
            print(str(guided_html("lesson", lesson)).split('class="lt-card"')[1])
        attempt = SameAttempt(lesson)
        while not attempt.state.board.over:
            attempt.take(attempt.state.board.groups()[-1])
            scene = lesson_scene(attempt)
            if lesson.steps:
                add_step(scene, attempt)
                print(scene.spoken(), scene.marks["focus"])
            print(scene.all_attributes(), attempt.move_to_show())
            state = attempt.state
            slots = dict(
                scene.all_slots(), **position_slots(lesson.board, state.board, state.score)
            )
            slots.update(pointing_slots(state, None, True))
            for name, markup in sorted(slots.items()):
                print(name, markup)


def previews_and_lenses():
    for seed in range(3):
        board = deal(seed, rows=4, columns=7, kinds=3 + seed)
        for name in LENS_NAMES:
            print(LENSES[name].count(board), tiles_html(board, LENSES[name].marks(board)))
        for group in board.groups():
            print(outline_html(group), preview_html(board, group), preview_report(board, group))


def main(shipped_lessons):
    games()
    print([count_lines(deal(seed, rows=4, columns=4, kinds=3)) for seed in range(8)])
    texts()
    previews_and_lenses()
    lessons(shipped_lessons)
