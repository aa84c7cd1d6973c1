"""Extra players in other processes. Each has a share of the search, and reports better lines."""

import contextlib
import multiprocessing
import signal
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection

from lasttile.same.rules.board import Board
from lasttile.same.search.player import Line, Player

MOST_JOBS = 64


class ExtraPlayers:
    def __init__(self) -> None:
        self._processes: list[multiprocessing.process.BaseProcess] = []
        self._pipes: list[Connection] = []

    def start(self, jobs: int, board: Board, memory_bytes: int, seconds: float) -> None:
        """All but job 0, which is the caller's."""
        # Spawning is the one way to start a process that every system has.
        context = multiprocessing.get_context("spawn")
        for job in range(1, jobs):
            reader, writer = context.Pipe(duplex=False)
            arguments = (writer, board, memory_bytes, job, jobs, seconds)
            process = context.Process(target=_play, args=arguments, daemon=True)
            with _ignoring_interrupts():
                process.start()
                self._processes.append(process)
            writer.close()
            self._pipes.append(reader)

    def news(self) -> Iterator[Line]:
        """The lines sent since the last call. It does not wait."""
        for pipe in list(self._pipes):
            try:
                while pipe.poll():
                    yield pipe.recv()
            except (EOFError, OSError):
                self._pipes.remove(pipe)
                pipe.close()

    def stop(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._pipes:
            pipe.close()


@contextlib.contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot break into its start with a traceback."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _play(
    pipe: Connection, board: Board, memory_bytes: int, job: int, jobs: int, seconds: float
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # It keeps time itself, so that it ends even if the command is killed.
    deadline = time.monotonic() + seconds
    player = Player(board, memory_bytes, job=job, jobs=jobs)
    sent = player.best
    with contextlib.suppress(BrokenPipeError):
        for _ in player.search(deadline):
            if player.best is not sent:
                sent = player.best
                pipe.send(sent)
            if time.monotonic() > deadline:
                return
        pipe.send(player.best)
