"""The sound and the feel of a move."""

from tessel.core.session.state import Session
from tessel.web.extras.ports import Feedback
from tessel.web.following import Follower, on_each_step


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
