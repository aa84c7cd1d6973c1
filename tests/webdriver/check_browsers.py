"""The guide, a full game and the offline copy in Firefox and in WebKitGTK, which is not Safari.

`make test-firefox` and `make test-webkit` run it. `make test` does not collect it.
"""

import random
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from lasttile import Game, parse_board
from lasttile.authoring.cache import lesson_files
from lasttile.same.lesson.build.draft import read_draft
from lasttile.same.rules.moves import parse_moves
from lasttile.site.lessons import load_lesson
from tests.support import naive
from tests.support.player import Account, dealt
from tests.support.reader import ALL_LIVE
from tests.support.site import ROOT, QuietHandler, served_site

COPY_IS_READY = "return Boolean(navigator.serviceWorker.controller)"


class Host(QuietHandler):
    """It can be unplugged, and leaves nothing in the browser's own cache to hide that."""

    reachable = True

    def handle(self):
        if self.reachable:
            super().handle()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def firefox():
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    assert binary, "install Firefox: `apt install firefox-esr`"
    assert driver, "put geckodriver on the PATH; conda-forge has it"
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = shutil.which("WebKitWebDriver")
    assert driver, "install WebKitGTK: `apt install webkit2gtk-driver xvfb xauth`"
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    settings = tmp_path_factory.mktemp("settings")
    (settings / "gtk-3.0").mkdir()
    # WebKitGTK takes its preference for reduced motion from here.
    (settings / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(settings))
        started = request.param()
    with started:
        started.set_window_size(1280, 900)
        yield started


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    with served_site(tmp_path_factory.mktemp("www"), handler=Host) as url:

        def open_page(path):
            browser.get(url + path)
            until(browser, lambda: browser.execute_script(f"return ({ALL_LIVE})()"))

        yield open_page


def until(browser, condition):
    WebDriverWait(browser, 120, 0.1).until(lambda _: condition())


def find(parent, selector):
    return parent.find_element(By.CSS_SELECTOR, selector)


def tap(board, cell):
    find(board, f'[data-col="{cell[0]}"][data-row="{cell[1]}"]').click()


def press(board, action):
    buttons = board.find_elements(By.CSS_SELECTOR, f'[data-action="{action}"]')
    if not any(button.is_displayed() for button in buttons):
        find(board, '[data-action="more"]').click()
    next(button for button in buttons if button.is_displayed()).click()


def state(board):
    rows, score = (board.get_attribute(f"data-{name}") for name in ("rows", "score"))
    return parse_board(rows), int(score)


def test_every_board_of_the_guide(browser, visit):
    visit("how-to-play/")
    for path in lesson_files(ROOT / "lessons/how-to-play"):
        lesson, board = load_lesson(path), find(browser, f'[data-name="how-to-play/{path.stem}"]')
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", board)
        for mistake in read_draft(path.read_text("utf-8")).mistakes:
            for move in parse_moves(mistake.moves.words):
                tap(board, move)
            assert mistake.message.words in find(board, ".lt-notice").text
            press(board, "restart")
        game = Game(lesson.board)
        for move in lesson.solution or lesson.board.groups()[0][:1]:
            tap(board, move)
            game.take(*move)
            assert state(board) == (game.board, game.score)
        assert board.get_attribute("data-tone") == ("success" if lesson.solution else None)


def test_a_full_game_with_sound_a_potion_a_reload_and_the_coach(browser, visit):
    visit("play/#d1=wide-3")
    account, draw = Account(dealt("wide", 3)), random.Random(3)
    board = find(browser, ".lt-play")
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
    until(browser, find(board, ".lt-result").is_displayed)
    browser.get("about:blank")
    visit("play/")
    board = find(browser, ".lt-play")
    assert state(board) == (naive.to_board(account.position), account.score)
    press(board, "scores")
    assert find(board, "tbody b").text.replace("−", "-").replace(",", "") == str(account.score)
    find(board, ".lt-modal h2").send_keys(Keys.ESCAPE)
    press(board, "repeat")
    press(board, "coach")
    until(browser, lambda: board.get_attribute("data-verdict") == "clearable")


def test_a_game_with_the_coach_on_from_start_to_end(browser, visit):
    browser.get("about:blank")
    visit("play/#d1=small-1")
    board, account = find(browser, ".lt-play"), Account(dealt("small", 1))
    if find(board, '[data-action="coach"]').get_attribute("aria-pressed") != "true":
        press(board, "coach")
    verdicts = []
    while account.groups:
        until(browser, lambda: board.get_attribute("data-verdict") not in (None, "thinking"))
        verdicts.append(board.get_attribute("data-verdict"))
        account.take(group := account.groups[0])
        tap(board, group[0])
        assert state(board) == (naive.to_board(account.position), account.score)
    until(browser, find(board, ".lt-result").is_displayed)
    assert (verdicts[0], verdicts[-1]) == ("clearable", "impossible")


def test_the_offline_copy(browser, visit, monkeypatch):
    visit("")
    until(browser, lambda: browser.execute_script(COPY_IS_READY))
    monkeypatch.setattr(Host, "reachable", False)
    for path in ("strategy/falling/", "swap/six-moves/", "play/#d1=small-2"):
        visit(path)
    board, account = find(browser, ".lt-play"), Account(dealt("small", 2))
    account.take(group := account.groups[0])
    tap(board, group[0])
    assert state(board) == (naive.to_board(account.position), account.score)
