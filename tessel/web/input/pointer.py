"""Feeds pointer events to the gesture machine, and passes on what it makes of them."""

from collections.abc import Callable

from tessel.core.input.contacts import Change, Contact, Lean, Point, Style, Surface
from tessel.core.input.gestures import Hand, feel, lean
from tessel.core.puzzle.board import size_of
from tessel.core.session.derived import touch_style
from tessel.core.session.intents import Tap, Timed
from tessel.core.session.state import Mode
from tessel.web.platform.dom import PAGE_SCROLLS, Js, closest, find, listen, window
from tessel.web.ports import Loop

_ZOOMED_IN = 1.01


class Pointer:
    def __init__(self, loop: Loop, show_lean: Callable[[Lean], None]) -> None:
        """Leaning is no part of the session, so following a finger renders and saves nothing."""
        self._loop, self._show_lean = loop, show_lean
        self._board, self._cells = find(".board"), find(".cells")
        self._hand = Hand()
        self._left = self._top = self._width = 0.0
        self._zoomed = self._is_claiming = False
        self._surface_of: tuple[Mode, Surface] | None = None
        self._finger_on_card: int | None = None
        listen(window, "pointerdown", self._down)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda event: self._feel(Change.CANCEL, event))
        listen(window.visualViewport, "resize", self._note_zoom)
        for surface in (self._board, find(".result")):
            listen(surface.element, "touchmove", self._claim, passive=False)
        self._board.on("click", self._click)
        self._board.on("contextmenu", self._hold)
        # iOS applies :active only on a page that listens for touches.
        listen(window, "touchstart", lambda _: None, passive=True)
        self._note_zoom()

    def _down(self, event: Js) -> None:
        # VoiceOver's pointer has no size and no true place. Its click has the right target.
        if event.button != 0 or not (event.width or event.height):
            return
        if event.isPrimary:  # No other finger is down, whatever lifts the page has missed.
            self._hand = Hand()
            self._measure()
        on_card = bool(closest(event, ".result"))
        self._finger_on_card = event.pointerId if on_card else None
        on_board = on_card or _is_on_tiles(event)
        # A panel may have to scroll, and so may the card on a page that does.
        self._is_claiming = on_board and not (on_card and window.matchMedia(PAGE_SCROLLS).matches)
        if self._width:
            self._feel(Change.DOWN, event, on_board)

    def _move(self, event: Js) -> None:
        if self._surface().style is Style.TRACE:
            self._trace(event)
        elif self._hand.touches:
            self._feel(Change.MOVE, event)
        elif self._hand.hovered:
            self._hand = self._hand._replace(hovered=None)

    def _trace(self, event: Js) -> None:
        change = Change.MOVE if self._hand.touches else Change.HOVER
        if change is Change.HOVER and not self._hand.hovered:
            self._measure()
        # Browsers report once a frame, and a quick pointer turns corners in between.
        gathered = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
        on_board = change is Change.MOVE or _is_on_tiles(event)
        for report in [*gathered] or [event]:
            self._feel(change, report, on_board)

    def _measure(self) -> None:
        box = self._cells.element.getBoundingClientRect()
        self._left, self._top, self._width = box.left, box.top, box.width
        self._surface_of = None

    def _up(self, event: Js) -> None:
        # The guard against double taps marks a lift that is to do nothing.
        self._feel(Change.CANCEL if event.defaultPrevented else Change.UP, event)

    def _feel(self, change: Change, event: Js, on_board: bool = True) -> None:
        point = Point(event.clientX - self._left, event.clientY - self._top, event.timeStamp)
        contact = Contact(change, event.pointerId, point, on_board)
        self._hand, intents = feel(self._hand, contact, self._surface())
        for intent in intents:
            if isinstance(intent, Tap) and contact.finger == self._finger_on_card:
                continue  # The card can be swiped down, but a tap there is for its buttons.
            self._show_lean(Lean())  # First, or the tile would spring from beyond its new cell.
            is_speed = self._loop.session.game.is_speed
            self._loop.dispatch(Timed(intent, point.ms) if is_speed else intent)
        movable = self._loop.session.shown.accepts_moves
        self._show_lean(lean(self._hand, self._surface()) if movable else Lean())

    def _surface(self) -> Surface:
        """Kept, since a finger reports far more often than the game changes."""
        session = self._loop.session
        if self._surface_of is None or self._surface_of[0] is not session.mode:
            pitch = self._width / size_of(session.board)
            self._surface_of = session.mode, Surface(session.board, pitch, touch_style(session))
        return self._surface_of[1]

    def _click(self, event: Js) -> None:
        if event.detail and self._hand.accounts_for_click(event.timeStamp):
            return
        if tile := closest(event, ".t:not(.last)"):
            self._loop.dispatch(Tap(self._loop.session.board.index(int(tile.dataset.tile))))
        elif closest(event, ".peek, .whole"):
            self._loop.dispatch(Tap(0))

    def _claim(self, event: Js) -> None:
        # Unless its first move is cancelled, Chrome makes a swipe an unseen fling, and then
        # spends the next tap on stopping it.
        zooming = self._zoomed and len(self._hand.touches) > 1
        if not zooming and event.cancelable and self._is_claiming:
            event.preventDefault()

    def _hold(self, event: Js) -> None:
        if self._hand.touches:
            event.preventDefault()

    def _note_zoom(self, _: Js = None) -> None:
        self._zoomed = window.visualViewport.scale > _ZOOMED_IN
        self._board.toggle_class("zoomed", self._zoomed)


def _is_on_tiles(event: Js) -> bool:
    """On the board, and not on a panel that covers it."""
    return bool(closest(event, ".board")) and not closest(event, ".panel")
