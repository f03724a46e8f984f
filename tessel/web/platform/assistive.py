"""The keyboard's focus and the screen reader's live region."""

from functools import cache
from itertools import cycle

from tessel.core.session.queries.focus import Focus
from tessel.web.platform.dom import PAGE_SCROLLS, Node, find, window

_ENDINGS = cycle(("", "\N{NO-BREAK SPACE}"))
_PLACES = {
    Focus.BOARD: ".board",
    Focus.RESUME: '.paused [data-command="resume"]',
    Focus.RESULT: '.controls [data-command="raise-result"]',
    Focus.NEXT_LESSON: ".next-lesson",
    Focus.REPLAY: ".replay",
    Focus.STOP: ".controls .stop",
    Focus.PLAY_AGAIN: '.result [data-command="shuffle"]',
}


def focus(place: Focus) -> None:
    node = _node(_PLACES[place])
    node.focus()
    if place is not Focus.BOARD and window.matchMedia(PAGE_SCROLLS).matches:
        node.element.scrollIntoView(block="nearest")


def speak(words: str) -> None:
    # A live region speaks only when it changes, so every other message ends with a space.
    _node(".voice").text(words + next(_ENDINGS))


@cache
def _node(selector: str) -> Node:
    return find(selector)
