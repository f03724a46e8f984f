"""Feeds pointer events to the core's `Hand`, and carries out what it makes of them."""

from collections.abc import Callable

from tessel.core.input.contacts import Area, Change, Contact, Lean, Point, Style, Surface, Target
from tessel.core.input.hand import Hand, Press, claims_movement, handle_pointer, lean
from tessel.core.puzzle.board import size_of
from tessel.core.session.queries.board import deal_in_play, touch_style
from tessel.core.session.state import Mode
from tessel.web.input.due_press import DuePress
from tessel.web.input.targets import device_of, is_on_board, target_of
from tessel.web.platform.dom import Js, find, listen, window
from tessel.web.ports import Loop

_ZOOMED_IN = 1.01


class Pointer:
    def __init__(self, loop: Loop, show_lean: Callable[[Lean], None]) -> None:
        """`show_lean` draws the tiles that follow a finger. That skips the loop, to stay quick."""
        self._loop, self._show_lean = loop, show_lean
        self._page, self._cells = find("body"), find(".cells")
        self._hand, self._due_press = Hand(), DuePress()
        self._corner, self._width, self._zoomed = Point(0, 0), 1.0, False
        self._surface_of: tuple[Mode, Surface] | None = None
        listen(window, "pointerdown", self._down)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", lambda event: self._end(Change.UP, event))
        listen(window, "pointercancel", lambda event: self._end(Change.CANCEL, event))
        listen(window, "touchmove", self._claim_movement, passive=False)
        listen(window, "mousedown", self._withhold_focus, capture=True)
        listen(window, "click", self._replace_click, capture=True)
        listen(window.visualViewport, "resize", self._note_zoom)
        find(".board").on("contextmenu", self._withhold_menu)
        # iOS applies :active only on a page that listens for touches.
        listen(window, "touchstart", lambda _: None, passive=True)
        self._note_zoom()

    def _down(self, event: Js) -> None:
        if event.button != 0:
            return
        if event.isPrimary:  # No other finger is down, whatever lifts the page has missed.
            self._hand = self._hand._replace(touches={})
        target, device = target_of(event), device_of(event)
        self._due_press.deliver()
        self._measure()
        self._handle(Contact(Change.DOWN, event.pointerId, _point(event), target, device))

    def _move(self, event: Js) -> None:
        is_tracing = self._surface().style is Style.TRACE
        if self._hand.touches:
            finger = event.pointerId  # iOS 18.2 gives coalesced events an id of 0.
            for report in _coalesced(event) if is_tracing else [event]:
                self._handle(Contact(Change.MOVE, finger, _point(report)))
        elif (is_tracing or self._hand.hovered) and not event.buttons:
            self._hover(event)

    def _hover(self, event: Js) -> None:
        if not self._hand.hovered:
            self._measure()
        target = Target(Area.BOARD if is_on_board(event) else Area.PAGE)
        for report in _coalesced(event):
            self._handle(Contact(Change.HOVER, event.pointerId, _point(report), target))

    def _end(self, change: Change, event: Js) -> None:
        self._due_press.deliver()  # Fingers act in the order that they lift.
        self._handle(Contact(change, event.pointerId, _point(event)))

    def _handle(self, contact: Contact) -> None:
        self._hand, actions = handle_pointer(self._hand, contact, self._surface())
        for action in actions:
            if isinstance(action, Press):
                self._due_press.hold(action.button)
            else:
                self._show_lean(Lean())  # First, or the tile would spring from beyond its new cell.
                self._loop.dispatch(action, contact.point.ms)
        self._show_lean(lean(self._hand, self._surface()))

    def _measure(self) -> None:
        box = self._cells.element.getBoundingClientRect()
        self._corner, self._width = Point(box.left, box.top), box.width or self._width
        self._surface_of = None

    def _surface(self) -> Surface:
        """It is cached, since a finger reports far more often than the game changes."""
        session = self._loop.session
        if self._surface_of is None or self._surface_of[0] is not session.mode:
            board, deal, style = session.board, deal_in_play(session), touch_style(session)
            pitch = self._width / size_of(board)
            surface = Surface(board, pitch, deal, style, self._corner, self._zoomed)
            self._surface_of = session.mode, surface
        return self._surface_of[1]

    def _claim_movement(self, event: Js) -> None:
        # Otherwise the browser cancels a drifting pointer, even where nothing can scroll. Chrome
        # also makes a swipe an unseen fling, and spends the next click on stopping it.
        if event.cancelable and claims_movement(self._hand, self._surface()):
            event.preventDefault()

    def _withhold_focus(self, event: Js) -> None:
        # A finger's mousedown comes after it has lifted, at whatever is there by then.
        if not self._hand.touches and self._hand.accounts_for_click(event.timeStamp):
            event.preventDefault()

    def _replace_click(self, event: Js) -> None:
        # A click from a key has no `detail`, and follows no touch.
        if event.detail and self._hand.accounts_for_click(event.timeStamp):
            event.preventDefault()
            event.stopPropagation()
            self._due_press.deliver()

    def _withhold_menu(self, event: Js) -> None:
        if self._hand.touches:
            event.preventDefault()

    def _note_zoom(self, _: Js = None) -> None:
        self._zoomed = window.visualViewport.scale > _ZOOMED_IN
        self._page.toggle_class("zoomed", self._zoomed)


def _point(event: Js) -> Point:
    return Point(event.clientX, event.clientY, event.timeStamp)


def _coalesced(event: Js) -> list[Js]:
    """Browsers report once a frame, and a quick pointer turns corners in between."""
    gathered = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
    return [*gathered] or [event]
