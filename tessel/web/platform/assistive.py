"""The keyboard's focus and the screen reader's live region."""

from functools import cache

from tessel.core.session.derived import Focus
from tessel.web.platform.dom import Node, find

_PLACES = {
    Focus.BOARD: ".board",
    Focus.RESUME: '.paused [data-command="resume"]',
    Focus.STOP: ".controls .stop",
    Focus.PLAY_AGAIN: '.result [data-command="shuffle"]',
}


def focus(place: Focus) -> None:
    _node(_PLACES[place]).focus()


def speak(words: str) -> None:
    _node(".voice").text(words)


@cache
def _node(selector: str) -> Node:
    return find(selector)
