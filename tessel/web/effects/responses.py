"""What the player hears and feels after each change, and where their focus goes."""

from tessel.core.session.queries.focus import focus_after, place_of_focus
from tessel.core.session.state import Session
from tessel.core.text.speech import announcement
from tessel.web.following import Follower, on_each_step
from tessel.web.ports import Assistive, Feedback


def announcements(assistive: Assistive) -> Follower:
    def attend(before: Session | None, after: Session) -> None:
        if words := announcement(before, after):
            assistive.speak(words)
        if place := focus_after(before, after):
            assistive.focus(place)

    return on_each_step(attend)


def focus_rescue(assistive: Assistive) -> Follower:
    return lambda session: assistive.rescue_focus(place_of_focus(session))


def move_feedback(feedback: Feedback) -> Follower:
    def respond(before: Session | None, after: Session) -> None:
        sound, haptics = after.settings.sound, after.settings.haptics
        if not (before and (sound or haptics)):
            return
        was, game = before.shown, after.shown
        if was.id == game.id and was.accepts_moves and was.board != game.board:
            if sound:
                feedback.click()
            if haptics:
                feedback.vibrate()

    return on_each_step(respond)
