"""What a screen reader says after each change, and where the focus goes."""

from tessel.core.session.showing import focus_after
from tessel.core.session.state import Session
from tessel.web.app import App
from tessel.web.following import Follower, on_each_step
from tessel.web.ports import Assistive


def announcements(app: App, assistive: Assistive) -> Follower:
    def attend(before: Session | None, after: Session) -> None:
        if words := app.core.announcement(before, after):
            assistive.speak(words)
        if place := focus_after(before, after, app.core.place_of_focus):
            assistive.focus(place)

    return on_each_step(attend)


def focus_rescue(app: App, assistive: Assistive) -> Follower:
    return lambda session: assistive.rescue_focus(app.core.place_of_focus(session))
