"""The page's connection to the solver's workers, which all its widgets share."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from lasttile.core.messages import _
from lasttile.ui.assignment import assign
from lasttile.ui.markup import Content, button_html, join, tag
from lasttile.ui.widget.browser import Element, document, guarded, loader


class Question(Protocol):
    @property
    def seconds(self) -> float: ...

    def to_json(self) -> str: ...

    def read_answer(self, text: str) -> object: ...


# The worker's states, as solver.js reports them.
_ASLEEP, _LOADING, _READY, _FAILED = "asleep", "loading", "ready", "failed"
_OFFLINE = "offline"


class SolverClient:
    """One widget's use of the solver. It has one question at a time, and a new one replaces it.

    Its spare questions are for workers that would be idle: they start no download, and are not
    `thinking`. `answered` is given a question and its answer. `changed` is called as the solver
    loads or fails.
    """

    def __init__(
        self, root: Element, answered: Callable[[Any, Any], object], changed: Callable[[], object]
    ) -> None:
        self.root = root
        self.answered = answered
        self.changed = changed
        self.question: Question | None = None
        self.spare: Sequence[Question] = ()

    @property
    def thinking(self) -> bool:
        return self.question is not None and _workers.state != _FAILED

    @property
    def is_ready(self) -> bool:
        return _workers.state == _READY

    @property
    def is_unavailable(self) -> bool:
        """Whether it is still loading, or has failed."""
        return _workers.state in (_LOADING, _FAILED)

    def ask(self, question: Question | None, spare: Sequence[Question] = ()) -> None:
        self.question, self.spare = question, spare
        others = [other for other in _workers.clients if other is not self]
        _workers.clients = [self] + others if question or spare else others
        _workers.ask_next()

    def close(self) -> None:
        self.ask(None)

    def try_again(self) -> None:
        """After a failure, let the next question start the worker afresh."""
        if _workers.state == _FAILED:
            _workers.state = _ASLEEP

    def failure(self, broken: str) -> str:
        """Why the question has failed, if it has: the reader is offline, or else `broken`."""
        if not self.question or _workers.state != _FAILED:
            return ""
        offline = _("Advice needs one download. Go online, then try again.")
        return offline if _workers.is_offline else broken

    def trouble_html(self, broken: str = "", has_retry: bool = True) -> Content:
        """Why the question must wait: the download, or a failure, perhaps with a button."""
        words = self.failure(broken or _("Advice isn’t working just now."))
        if words:
            return tag("span", words), button_html("retry", _("Try again")) if has_retry else ""
        if not self.question or _workers.state != _LOADING:
            return ""
        words = _("Downloading advice…") if _workers.percent < 100 else _("Getting ready…")
        bar = tag("progress", max=100, value=_workers.percent, aria_label=_("Download"))
        return join(tag("span", words), bar)


class _Workers:
    """They work for the client that asked last, and only while the tab is shown."""

    def __init__(self) -> None:
        self.state = _ASLEEP
        self.is_offline = False  # whether it failed for want of its download
        self.percent = 0
        self.clients: list[SolverClient] = []
        self._running = [""]  # by worker; an empty question cancels the one before
        self._numbers = [0, 0]  # of each worker's latest question
        self._wanted: dict[str, tuple[SolverClient, Question]] = {}
        document.addEventListener("visibilitychange", lambda event: self.ask_next())

    def ask_next(self) -> None:
        asking = [(client, client.question) for client in self.clients if client.question][:1]
        if asking and self.state == _ASLEEP:
            self.state, self.percent = _LOADING, 0
            loader.solver.start(self._changed, self._answered)
        if self.state != _READY:
            return
        spare = [(client, question) for client in self.clients[:1] for question in client.spare]
        if document.hidden:
            asking, spare = [], []
        if len(asking + spare) > 1:
            loader.solver.addWorker(self._counted)
        # With one worker, a tap need not wait while questions are written that cannot be sent.
        wanted = asking if asking and len(self._running) == 1 else asking + spare
        texts = [question.to_json() for client, question in wanted]
        self._wanted = dict(zip(texts, wanted))
        assigned = assign(self._running, texts[0] if asking else "", texts[len(asking) :])
        for worker, text in enumerate(assigned):
            if text != self._running[worker]:
                self._running[worker] = text
                self._numbers[worker] = number = max(self._numbers) + 1
                seconds = self._wanted[text][1].seconds if text else 0
                loader.solver.ask(number, text, seconds, worker)

    def _changed(self, state: str, percent: int) -> None:
        self.is_offline = state == _OFFLINE
        self.state, self.percent = _FAILED if self.is_offline else state, percent
        self._running = [""]
        self.ask_next()
        for client in list(self.clients):
            guarded(client.root, client.changed)

    def _counted(self, workers: int) -> None:
        self._running = (self._running + [""])[:workers]
        self.ask_next()

    def _answered(self, number: int, text: str) -> None:
        for worker, asked in enumerate(self._running):
            if asked and number == self._numbers[worker]:
                self._running[worker] = ""
                self._deliver(self._wanted[asked], text)
                return

    def _deliver(self, wanted: tuple[SolverClient, Question], text: str) -> None:
        client, question = wanted
        guarded(client.root, lambda: client.answered(question, question.read_answer(text)))


_workers = _Workers()
