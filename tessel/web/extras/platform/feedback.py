"""A soft click made with Web Audio, and a haptic tick."""

from collections.abc import Callable
from functools import cache

from tessel.web.platform.dom import Js, listen, window

_CLICK_SECONDS = 0.035
_TICK_MS = 8


def unlock_audio(is_wanted: Callable[[], bool]) -> None:
    """Browsers start audio only at a tap or a key, and suspend it again after an interruption."""

    def resume(_: Js) -> None:
        if is_wanted() and _audio().state != "running":
            _audio().resume()

    for event in ("touchend", "click", "keydown"):
        listen(window, event, resume, capture=True)


def click() -> None:
    audio = _audio()
    if audio.state != "running":  # Its clock stands still, so the clicks would all sound at once.
        return
    tone, volume, now = audio.createOscillator(), audio.createGain(), audio.currentTime
    tone.frequency.setValueAtTime(620, now)
    tone.frequency.exponentialRampToValueAtTime(180, now + _CLICK_SECONDS)
    volume.gain.setValueAtTime(0.18, now)
    volume.gain.exponentialRampToValueAtTime(0.001, now + _CLICK_SECONDS)
    tone.connect(volume).connect(audio.destination)
    tone.start(now)
    tone.stop(now + _CLICK_SECONDS)


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate")


def vibrate() -> None:
    if can_vibrate():
        window.navigator.vibrate(_TICK_MS)


@cache
def _audio() -> Js:
    return window.AudioContext.new()
