"""After each change, moves the focus and tells a screen reader what happened."""

from tessel.core.session.queries.focus import focus_after
from tessel.core.session.state import Session
from tessel.core.text.speech import announcement
from tessel.web.following import Follower, on_each_step
from tessel.web.ports import Assistive


def follow(assistive: Assistive) -> Follower:
    def attend(before: Session | None, after: Session) -> None:
        if words := announcement(before, after):
            assistive.speak(words)
        if place := focus_after(before, after):
            assistive.focus(place)

    return on_each_step(attend)
