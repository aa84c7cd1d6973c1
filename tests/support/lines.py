"""Plays whole lines inside the page, which is quick and shows that no verdict has to wait."""

from lasttile import Game, parse_board

# All in one task, so each reading is taken before the browser could paint or hear from a worker.
_PLAY = """(root, actions) => actions.map(action => {
    const height = root.offsetHeight;
    root.querySelector(Array.isArray(action)
        ? `[data-col="${action[0]}"][data-row="${action[1]}"]` : `[data-action=${action}]`).click();
    const notice = root.querySelector('.lt-notice');
    const {rows, score, goal, tone} = root.dataset;
    const {scrollWidth, clientWidth} = document.documentElement;
    return {rows, score, goal, tone, notice: notice.textContent,
        stars: +root.querySelector('.lt-stars')?.dataset.stars,
        fits: root.offsetHeight === height && notice.scrollHeight <= notice.clientHeight
            && scrollWidth <= clientWidth};
})"""


def press(board, *actions):
    """Each action is a move or a button's `data-action`. Gives the board's state after each."""
    states = board.root.evaluate(_PLAY, list(actions))
    assert all(state["fits"] for state in states), states
    return states


def play_from_start(board, start, line):
    """Checks every position and score against the engine, and gives the last state."""
    game, states = Game(start), press(board, "restart", *line)[1:]
    for move, state in zip(line, states, strict=True):
        game.take(*move)
        assert (parse_board(state["rows"]), state["score"]) == (game.board, str(game.score))
    assert "lost" not in [state["goal"] for state in states[:-1]]
    return states[-1]
