"""A friend's solve, played out in the thumbnail as nothing but a count of tiles at home."""

from tessel.core.session.derived import rivals_tiles_home
from tessel.core.session.state import Session
from tessel.core.text import screen
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    rival = find(".rival")

    def render(session: Session) -> None:
        home, tiles = rivals_tiles_home(session), len(session.board) - 1
        rival.flag("hidden", home is None)
        if home is not None:
            rival.variable("--share", round(home / tiles, 3))
            rival.find("b").text(str(home))
            rival.attribute("aria-label", screen.rival_label(home, tiles))

    return when_changed(lambda session: (rivals_tiles_home(session), len(session.board)), render)
