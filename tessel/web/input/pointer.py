"""Feeds pointer events to the core's `Hand`, and carries out what it makes of them."""

import asyncio
from collections.abc import Callable

from tessel.core.input.contacts import Area, Change, Contact, Device, Lean, Point, Surface, Target
from tessel.core.input.hand import (
    Hand,
    Press,
    claims_movement,
    handle_pointer,
    lean,
    let_go,
    still_until,
)
from tessel.core.puzzle.board import size_of
from tessel.core.session.kinds import Style
from tessel.core.session.showing import interrupts_the_hand, touch_style
from tessel.core.session.state import Controls, Mode, Session
from tessel.web.app import App
from tessel.web.following import Follower, again, on_each_step
from tessel.web.input.presses import DuePress
from tessel.web.input.targets import device_of, is_on_board, target_of
from tessel.web.platform.dom import Js, find, listen, window

_ZOOMED_IN = 1.01


class Pointer:
    def __init__(self, app: App, due_press: DuePress, show_lean: Callable[[Lean], None]) -> None:
        """`show_lean` draws the tiles that follow a finger. That skips the loop, to stay quick."""
        self._app, self._show_lean = app, show_lean
        self._page, self._cells = find("body"), find(".cells")
        self._hand, self._due_press = Hand(), due_press
        self._still: asyncio.Handle | None = None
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
        app.dispatch(
            Controls.TOUCH if window.matchMedia("(hover: none)").matches else Controls.MOUSE
        )

    def letting_go(self) -> Follower:
        def follow(before: Session | None, after: Session) -> None:
            if before and interrupts_the_hand(before, after):
                self._hand = let_go(self._hand)
                self._show_lean(Lean())
                if after.status.controls is Controls.ARMED_MOUSE:
                    self._app.dispatch(Controls.MOUSE)

        return on_each_step(follow)

    def _down(self, event: Js) -> None:
        if event.button != 0:
            return
        if event.isPrimary:  # No other finger is down, whatever lifts the page has missed.
            self._hand = self._hand._replace(touches={})
        target, device = target_of(event), device_of(event)
        self._due_press.deliver()
        self._measure()
        self._handle(Contact(Change.DOWN, event.pointerId, _point(event), target, device))
        self._note_controls(is_mouse=event.pointerType == "mouse")

    def _move(self, event: Js) -> None:
        is_tracing = self._surface().style is Style.TRACE
        if self._hand.touches:
            finger = event.pointerId  # iOS 18.2 gives coalesced events an id of 0.
            for report in _coalesced(event) if is_tracing else [event]:
                self._handle(Contact(Change.MOVE, finger, _point(report)))
        elif (
            self._app.session.traits.touch is Style.TRACE or self._hand.hover.point
        ) and not event.buttons:
            self._hover(event)

    def _hover(self, event: Js) -> None:
        if not self._hand.hover.point:
            self._measure()
        target = Target(Area.BOARD if is_on_board(event) else Area.PAGE)
        is_passing = event.ctrlKey or event.shiftKey
        for report in _coalesced(event):
            self._handle(Contact(Change.HOVER, 0, _point(report), target, Device.MOUSE, is_passing))
        # A mouse that is nudged by someone on the keys does not take over from them.
        if self._hand.hover.armed or self._app.session.status.controls is not Controls.KEYS:
            self._note_controls(is_mouse=True)

    def _stay_still(self) -> None:
        if (ms := still_until(self._hand)) is not None:
            self._handle(Contact(Change.STILL, 0, Point(0, 0, ms)))
            if self._hand.hover.armed:
                self._note_controls(is_mouse=True)

    def _note_controls(self, is_mouse: bool) -> None:
        mouse = Controls.ARMED_MOUSE if self._hand.hover.armed else Controls.MOUSE
        controls = mouse if is_mouse else Controls.TOUCH
        if controls is not self._app.session.status.controls:
            self._app.dispatch(controls)

    def _end(self, change: Change, event: Js) -> None:
        was_armed = self._hand.hover.armed
        self._handle(Contact(change, event.pointerId, _point(event)))
        if self._hand.hover.armed != was_armed:
            self._note_controls(is_mouse=event.pointerType == "mouse")

    def _handle(self, contact: Contact) -> None:
        self._hand, actions = handle_pointer(self._hand, contact, self._surface())
        for action in actions:
            self._due_press.deliver()  # An earlier finger's press comes first.
            if isinstance(action, Press):
                self._due_press.hold(action.button, contact.point.ms)
            else:
                self._show_lean(Lean())  # First, or the tile would spring from beyond its new cell.
                self._app.dispatch(action, contact.point.ms)
        self._show_lean(lean(self._hand, self._surface()))
        if (ms := still_until(self._hand)) is not None:
            self._still = again(self._still, (ms - contact.point.ms) / 1000, self._stay_still)

    def _measure(self) -> None:
        box = self._cells.element.getBoundingClientRect()
        self._corner, self._width = Point(box.left, box.top), box.width or self._width
        self._surface_of = None

    def _surface(self) -> Surface:
        """It is cached, since a finger reports far more often than the game changes."""
        session = self._app.session
        if self._surface_of is None or self._surface_of[0] is not session.mode:
            board, deal, style = (
                session.board,
                self._app.core.deal_in_play(session),
                touch_style(session),
            )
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
