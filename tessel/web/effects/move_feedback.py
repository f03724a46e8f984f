"""A sound and a tick for each of the player's moves, if they have asked for them."""

from tessel.core.session.state import Session
from tessel.web.following import Follower, on_each_step
from tessel.web.ports import Feedback


def follow(feedback: Feedback) -> Follower:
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
