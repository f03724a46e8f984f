"""After each change, moves focus and tells a screen reader what happened."""

from pyscript import window

from tessel.core import wording
from tessel.core.game import Phase
from tessel.core.session import Session
from tessel.web.dom import find, listen


class Attention:
    def __init__(self) -> None:
        self._voice = find(".voice")
        self._board = find(".board")
        self._resume = find('.paused [data-command="resume"]')
        self._stop = find(".controls .stop")
        self._play_again = find('.result [data-command="shuffle"]')

    def begin(self, session: Session) -> None:
        page = find("body")
        listen(window, "pointerdown", lambda _: page.mark("pointing", True))
        # Tabbing in from the browser's own controls sends the page only the key's release.
        for event in ("keydown", "keyup"):
            listen(window, event, lambda _: page.mark("pointing", False))
        if session.game.phase is Phase.PAUSED:
            page.mark("pointing", window.matchMedia("(hover: none)").matches)
            self._resume.focus()

    def follow(self, before: Session, after: Session) -> None:
        if words := wording.announcement(before, after):
            self._voice.text(words)
        was, game = before.game, after.game
        if after.more_open:
            return
        if after.result_up and not before.result_up:
            self._play_again.focus()
        elif after.replay and not before.replay:
            self._stop.focus()
        elif game.phase is Phase.PAUSED:
            if was.phase is not Phase.PAUSED or game.deal is not was.deal:
                self._resume.focus()
        elif (
            game.board != was.board
            or game.phase is not was.phase
            or (before.more_open and game.in_play)
        ):
            self._board.focus()
