"""A soft click made with Web Audio, and a haptic tick."""

from functools import cache

from tessel.web.platform.dom import Js, window

_CLICK_SECONDS = 0.035
_TICK_MS = 8


def click() -> None:
    audio = _audio()
    if audio.state != "running":  # Browsers let it start only once the player has acted.
        audio.resume()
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
