"""The keyboard's focus, what it needs in view, and the screen reader's live region."""

from collections import deque
from functools import cache
from itertools import cycle

from tessel.core.puzzle.board import GAP, Board, place, size_of
from tessel.core.session.showing import Focus
from tessel.web.platform.dom import Js, Node, document, find, listen, window

_ENDINGS = cycle(("", "\N{NO-BREAK SPACE}"))
_CONTROLS = "button, select, input, textarea"
_PLACES = {
    Focus.BOARD: ".board",
    Focus.RESUME: '.paused [data-command="resume"]',
    Focus.RESULT: '.controls [data-command="raise-result"]',
    Focus.MOVE_ON: ".move-on",
    Focus.NEXT_PUZZLE: '.unclocked-controls [data-command="move-on"]',
    Focus.SHARE_DAILY: '.result [data-command="share"]',
    Focus.SHARE_MINI: '.unclocked-controls [data-command="share"]',
    Focus.REVIEW: ".review",
    Focus.EXERCISE: ".exercise",
    Focus.PLAY_AGAIN: '.result [data-command="shuffle"]',
}
_OUT_OF_USE = ":disabled, [inert] *, details:not([open]) > :not(summary) *"

# A browser may drop the focus from a control the moment that it is hidden, so the last is kept.
_last_focused: deque[Js] = deque(maxlen=1)
listen(document, "focusin", lambda event: _last_focused.append(event.target))


def focus(place: Focus) -> None:
    if window.mayTakeFocus():
        _node(_PLACES[place]).focus(in_view=True)


def rescue_focus(place: Focus | None) -> None:
    lost = _last_focused[0] if _last_focused else None
    if not lost or not lost.matches(_CONTROLS) or _can_be_used(lost) or not window.mayTakeFocus():
        return
    if place:
        focus(place)
        return
    while lost := lost.parentElement:
        for control in filter(_can_be_used, lost.querySelectorAll(_CONTROLS)):
            control.focus()
            return


def _can_be_used(control: Js) -> bool:
    return bool(control.getClientRects().length) and not control.matches(_OUT_OF_USE)


def reveal_board(board: Board) -> None:
    """Scrolls the board into view or, if it is taller than the window, the rows around the gap."""
    box, room = _node(".board").element.getBoundingClientRect(), window.innerHeight
    top, bottom = box.top, box.bottom
    if bottom - top > room:
        pitch, (row, _) = box.height / size_of(board), place(board, board.index(GAP))
        top, bottom = max(top, top + (row - 1) * pitch), min(bottom, top + (row + 2) * pitch)
    window.scrollBy(0, min(top, 0) or max(bottom - room, 0))


def speak(words: str) -> None:
    # A live region speaks only when it changes, so every other message ends with a space.
    _node(".voice").text(words + next(_ENDINGS))


@cache
def _node(selector: str) -> Node:
    return find(selector)
