"""Draws everything around the board: header, HUD, progress, note, controls and layers."""

from pyscript import document

from tessel.core import wording
from tessel.core.board import count_home
from tessel.core.game import Phase
from tessel.core.pictures import title
from tessel.core.session import Session
from tessel.web.dom import Node, find

_LONGEST_FULL_SIZE_FIGURE = len("59:59")


class Panels:
    def __init__(self) -> None:
        self._app = find(".app")
        self._sub_line, self._title = find("header .sub"), find(".prog .title")
        self._notice, self._message = find(".notice"), find(".notice p")
        self._pause = find("header .pause")
        self._undo = find('header [data-command="undo"]')
        self._hint = find('header [data-command="hint"]')
        self._moves, self._time, self._best = (
            find(f".hud .{name} b") for name in ("moves", "time", "best")
        )
        self._best_label = find(".hud .best span")
        self._count = find(".prog .count")
        self._bar = find(".prog .bar")
        self._segments: list[Node] = []
        self._filled = 0
        self._unsaved = find(".unsaved")
        self._note = [find(f".note > :nth-child({part})") for part in (1, 2, 3)]
        self._controls = find(".controls")
        self._peek = find('.controls [data-command="toggle-peek"]')
        self._shuffle = find('.controls [data-command="shuffle"]')
        self._stop = find(".controls .stop")
        self._paused = find(".paused")
        self._paused_time = find(".paused time")
        self._drawn: object = None

    def render(self, session: Session) -> None:
        game = session.game
        show_figure(self._moves, str(game.moves))
        show_figure(self._time, wording.clock(game.seconds))
        self._count.text(wording.progress(session.board))
        self._fill_bar(count_home(session.board), len(game.board) - 1)
        for part, words in zip(self._note, wording.note(session), strict=True):
            part.text(words)
        self._undo.flag("disabled", not (game.accepts_moves and game.history))
        self._notice.flag("hidden", session.more_open or not session.notice)
        self._message.text(session.notice)
        if game.phase is Phase.PAUSED:
            self._paused_time.text(wording.clock(game.seconds))
        # A move or a second changes none of these, and so none of what is drawn from them.
        setting = (game.deal, game.picture, session.records, session.settings)
        layers = (game.phase, game.peeking, session.result_up, bool(session.replay))
        if (setting, layers) != self._drawn:
            self._drawn = (setting, layers)
            self._render_setting(session)
            self._render_layers(session)

    def _render_setting(self, session: Session) -> None:
        self._sub_line.text(wording.sub_line(session))
        self._title.text(title(session.game.picture))
        show_figure(self._best, wording.best_time(session))
        self._best_label.text(wording.best_label(session))
        for tool in (self._undo, self._hint):
            tool.flag("hidden", not session.settings.tools)

    def _render_layers(self, session: Session) -> None:
        game = session.game
        paused = game.phase is Phase.PAUSED
        self._app.attribute("data-phase", game.phase)
        self._pause.attribute("aria-label", "Resume" if paused else "Pause")
        self._pause.flag("disabled", game.phase is Phase.SOLVED)
        self._hint.flag("disabled", game.phase is Phase.SOLVED)
        self._controls.flag("inert", session.result_up)
        self._peek.pressed(game.peeking)
        self._peek.flag("disabled", not game.in_play)
        self._peek.flag("hidden", bool(session.replay))
        self._stop.flag("hidden", not session.replay)
        self._shuffle.flag("disabled", False)
        self._paused.mark("show", paused)
        self._paused.flag("inert", not paused)

    def show_saving(self, game: bool, solves: bool) -> None:
        self._unsaved.flag("hidden", game and solves)
        self._unsaved.text(wording.unsaved(only_solves=game))

    def _fill_bar(self, filled: int, total: int) -> None:
        if len(self._segments) != total:
            self._segments = [Node(document.createElement("i")) for _ in range(total)]
            self._bar.element.replaceChildren(*(segment.element for segment in self._segments))
            self._filled = 0
        for at in range(min(filled, self._filled), max(filled, self._filled)):
            self._segments[at].mark("on", at < filled)
        self._filled = filled


def show_figure(node: Node, figure: str) -> None:
    node.text(figure)
    node.mark("long", len(figure) > _LONGEST_FULL_SIZE_FIGURE)
