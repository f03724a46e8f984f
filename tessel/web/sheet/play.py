"""Play: the last game, the daily, sizes and the gallery."""

from collections.abc import Callable

from tessel.core import daily, pictures, report, wording
from tessel.core.game import Phase
from tessel.core.intents import Choose, Command, Intent
from tessel.core.pictures import CATALOGUE, PHOTO
from tessel.core.session import Session
from tessel.web import bundles
from tessel.web.calendar import today
from tessel.web.dom import Js, Node, stamp
from tessel.web.loop import Loop


class PlaySection:
    def __init__(self, sheet: Node, loop: Loop) -> None:
        self._loop = loop
        self._back, self._back_detail = sheet.find(".back"), sheet.find(".back small")
        self._daily_detail = sheet.find(".daily small")
        sheet.find(".daily").on("click", lambda _: loop.dispatch(daily.puzzle(today())))
        self._undo, self._redo = sheet.find(".undo"), sheet.find(".redo")
        self._undo.on("click", self._sends(Command.RESUME, Command.UNDO))
        self._redo.on("click", self._sends(Command.RESUME, Command.REDO))
        self._sizes = {
            int(button.element.value): button for button in sheet.find_all(".sizes button")
        }
        for button in self._sizes.values():
            button.on("click", self._choose_size)
        self._pictures = {number: _thumbnail(number) for number in (*CATALOGUE, PHOTO)}
        self._ticks = {number: button.find(".tick") for number, button in self._pictures.items()}
        for number, button in self._pictures.items():
            button.on("click", self._sends(Choose("picture", number)))
            sheet.find(".gallery").element.append(button.element)

    def render(self, session: Session, opening: bool) -> None:
        game, previous = session.game, session.previous
        self._back.flag("hidden", previous is None)
        if previous:
            self._back_detail.text(wording.game_summary(previous))
        self._daily_detail.text(report.daily_detail(session.records, today()))
        unsolved = game.phase is not Phase.SOLVED
        self._undo.flag("disabled", not (unsolved and game.history))
        self._redo.flag("disabled", not (unsolved and game.undone))
        for size, button in self._sizes.items():
            button.pressed(size == game.deal.size)
        for number, button in self._pictures.items():
            button.pressed(number == game.picture)
            self._ticks[number].flag("hidden", number not in session.records.pictures)

    def _choose_size(self, event: Js) -> None:
        session, size = self._loop.session, int(event.currentTarget.value)
        if not size == session.game.deal.size == session.settings.size:
            self._loop.dispatch(Choose("size", size))

    def _sends(self, *intents: Intent) -> Callable[[Js], None]:
        def send(_: Js) -> None:
            for intent in intents:
                self._loop.dispatch(intent)

        return send


def _thumbnail(number: int) -> Node:
    button = stamp("thumbnail")
    button.find(".name").text(pictures.title(number))
    if number == PHOTO:
        button.mark("photo", True)
        button.flag("hidden", True)
    else:
        button.find(".number").text(f"Nº {number}")
        button.find("img").attribute("src", bundles.BASE + pictures.path(number))
    return button
