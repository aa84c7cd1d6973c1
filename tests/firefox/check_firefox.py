"""The guide and a full game in Firefox: `make test-firefox`. `make test` does not collect it."""

import random
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from lasttile import Game, parse_board
from lasttile.lesson.draft import read_draft
from lasttile.lesson.library import lesson_files, load_lesson
from tests.support import naive
from tests.support.player import Account, dealt
from tests.support.reader import ALL_LIVE
from tests.support.site import ROOT, served_site


@pytest.fixture(scope="module")
def firefox():
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    assert binary, "install Firefox: `apt install firefox-esr`"
    assert driver, "put geckodriver on the PATH; conda-forge has it"
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


@pytest.fixture(scope="module")
def visit(firefox, tmp_path_factory):
    with served_site(tmp_path_factory.mktemp("www")) as url:

        def open_page(path):
            firefox.get(url + path)
            until(firefox, lambda: firefox.execute_script(f"return ({ALL_LIVE})()"))

        yield open_page


def until(firefox, condition):
    WebDriverWait(firefox, 120, 0.1).until(lambda _: condition())


def find(parent, selector):
    return parent.find_element(By.CSS_SELECTOR, selector)


def tap(board, cell):
    find(board, f'[data-col="{cell[0]}"][data-row="{cell[1]}"]').click()


def press(board, action):
    find(board, f'[data-action="{action}"]').click()


def state(board):
    rows, score = (board.get_attribute(f"data-{name}") for name in ("rows", "score"))
    return parse_board(rows), int(score)


def test_every_board_of_the_guide(firefox, visit):
    visit("how-to-play/")
    for path in lesson_files(ROOT / "lessons/how-to-play"):
        lesson, board = load_lesson(path), find(firefox, f'[data-name="how-to-play/{path.stem}"]')
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", board)
        for mistake in read_draft(path.read_text("utf-8")).mistakes:
            for move in mistake.moves.cells:
                tap(board, move)
            assert mistake.message.words in find(board, ".lt-notice").text
            press(board, "restart")
        game = Game(lesson.board)
        for move in lesson.solution or lesson.board.groups()[0][:1]:
            tap(board, move)
            game.take(*move)
            assert state(board) == (game.board, game.score)
        assert board.get_attribute("data-tone") == ("success" if lesson.solution else None)


def test_a_full_game_with_sound_a_potion_a_reload_and_the_coach(firefox, visit):
    visit("play/#d1=wide-3")
    account, draw = Account(dealt("wide", 3)), random.Random(3)
    board = find(firefox, ".lt-play")
    for action in ("music", "effects", "potion"):
        press(board, action)
    tap(board, (0, 0))
    account.potion((0, 0), state(board)[0].kind_at(0, 0))
    while account.groups:
        account.take(group := draw.choice(account.groups))
        tap(board, group[0])
        if draw.random() < 0.1:
            find(board, ".lt-grid").send_keys("u")
            account.undo()
        assert state(board) == (naive.to_board(account.position), account.score)
    until(firefox, find(board, ".lt-result").is_displayed)
    firefox.get("about:blank")
    visit("play/")
    board = find(firefox, ".lt-play")
    assert state(board) == (naive.to_board(account.position), account.score)
    press(board, "scores")
    assert find(board, "tbody b").text.replace("−", "-").replace(",", "") == str(account.score)
    find(board, ".lt-modal h2").send_keys(Keys.ESCAPE)
    press(board, "repeat")
    press(board, "coach")
    until(firefox, lambda: board.get_attribute("data-verdict") == "clearable")
