"""Music and effects, synthesised with Web Audio. Both start off, and the choice is remembered."""

from lasttile.ui import tunes
from lasttile.ui.markup import aria
from lasttile.ui.tunes import Note
from lasttile.ui.widget.browser import Element, Timer, document, loader, to_js, window
from lasttile.ui.widget.settings import Switch

ACTIONS = ("music", "effects")

# A wave, a loudness, and the seconds that a note takes to reach it.
_VOICES = {
    "pop": ("triangle", 0.2, 0.005),
    "bell": ("sine", 0.16, 0.005),
    "thud": ("triangle", 0.3, 0.005),
    "flute": ("sine", 0.07, 0.05),
    "harp": ("triangle", 0.03, 0.01),
    "bass": ("triangle", 0.06, 0.06),
}
_SILENCE = 0.0001
_LEAD_SECONDS = 0.3

_switches = {action: Switch(action, default=False) for action in ACTIONS}
_contexts: list[Element] = []


def _context() -> Element | None:
    """One for the whole visit, because browsers allow only a few."""
    if not _contexts:
        maker = loader.tryCall(window, "Reflect.get", window, "AudioContext")
        _contexts.append(loader.tryCall(window, "Reflect.construct", maker, to_js([])) or None)
    context = _contexts[0]
    if context and context.state != "running":
        loader.tryCall(context, "resume")
    return context


class Sound:
    """For a widget with a "music" and an "effects" button. Call `close` when it goes."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._timer = Timer(root)
        self._music: Element | None = None
        self._bar = 0
        self._bar_starts = 0.0
        self._show()

    def flip(self, action: str) -> None:
        _switches[action].flip()
        self._show()
        if action == "effects":
            self.play(tunes.burst(4))
        elif not _switches["music"].on:
            self.close()
        self.wake()

    def wake(self) -> None:
        """Call on a click or a key: a browser lets no music start or resume before one."""
        context = _context() if _switches["music"].on else None
        if context and not self._music:
            self._music = context.createGain()
            loader.tryCall(self._music, "connect", context.destination)
            self._bar = 0
            self._play_bar()

    def play(self, notes: list[Note]) -> None:
        context = _context() if _switches["effects"].on else None
        if context:
            _schedule(context, context.destination, notes, context.currentTime)

    def close(self) -> None:
        self._timer.cancel()
        if self._music:
            loader.tryCall(self._music, "disconnect")
            self._music, self._bar_starts = None, 0

    def _play_bar(self) -> None:
        context = _contexts[0]
        self._bar_starts = max(self._bar_starts, context.currentTime + 0.05)
        ahead = self._bar_starts - context.currentTime
        if ahead < 2 * _LEAD_SECONDS and not document.hidden:
            _schedule(context, self._music, tunes.bar(self._bar), self._bar_starts)
            self._bar += 1
            self._bar_starts += tunes.BAR_SECONDS
            ahead += tunes.BAR_SECONDS
        self._timer.after(1000 * max(ahead - _LEAD_SECONDS, _LEAD_SECONDS), self._play_bar)

    def _show(self) -> None:
        for action, switch in _switches.items():
            button = self._root.querySelector(f'[data-action="{action}"]')
            button.setAttribute("aria-pressed", aria(switch.on))


def _schedule(context: Element, output: Element, notes: list[Note], now: float) -> None:
    call = loader.tryCall
    for voice, pitch, start, length in notes:
        wave, loudness, attack = _VOICES[voice]
        tone, envelope = call(context, "createOscillator"), call(context, "createGain")
        if not (tone and envelope):
            return
        begin = now + start
        tone.type = wave
        call(tone, "frequency.setValueAtTime", 440 * 2 ** ((pitch - 69) / 12), begin)
        call(envelope, "gain.setValueAtTime", 0, begin)
        call(envelope, "gain.linearRampToValueAtTime", loudness, begin + attack)
        call(envelope, "gain.exponentialRampToValueAtTime", _SILENCE, begin + length)
        call(tone, "connect", envelope)
        call(envelope, "connect", output)
        call(tone, "start", begin)
        call(tone, "stop", begin + length)
