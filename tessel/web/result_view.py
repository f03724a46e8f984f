"""Draws the result card."""

from tessel.core import wording
from tessel.core.session import Session
from tessel.web.dom import find
from tessel.web.panels import show_figure


class ResultView:
    def __init__(self) -> None:
        self._card = card = find(".result")
        self._tag, self._heading = card.find(".tag"), card.find("h2")
        self._moves, self._time, self._best = (
            card.find(f".{name} b") for name in ("moves", "time", "best")
        )
        self._best_label = card.find(".best span")
        self._par, self._aside = card.find(".par"), card.find(".aside")
        self._watch = card.find('[data-command="watch"]')

    def render(self, session: Session) -> None:
        self._card.mark("show", session.result_up)
        self._card.flag("inert", not session.result_up)
        # A card on its way down keeps the words it had.
        if session.result_up:
            self._tag.text(wording.result_tag(session))
            self._heading.text(wording.result_heading(session))
            self._tag.mark("new-best", session.new_best)
            show_figure(self._moves, str(session.game.moves))
            show_figure(self._time, wording.clock(session.game.seconds))
            show_figure(self._best, wording.best_time(session))
            self._best_label.text(wording.best_label(session))
            self._par.text(wording.par_line(session))
            self._aside.text(wording.result_aside(session))
            self._watch.flag("disabled", not (session.par and session.par.moves))
