"""Share: a challenge, boards in and boards out."""

from collections.abc import Callable

from tessel.core import notation
from tessel.core.board import BoardError
from tessel.core.deal import custom_deal
from tessel.core.game import Game
from tessel.core.intents import Begin
from tessel.core.session import Session
from tessel.web.dom import Js, Node
from tessel.web.loop import Loop
from tessel.web.share import copy, share

_COPIES: dict[str, Callable[[Game], str]] = {
    "Board": lambda game: notation.write_board(game.board),
    "Game ID": lambda game: notation.write_game_id(game.board),
    "Deal": lambda game: notation.write_board(game.deal.board),
    "Moves": lambda game: notation.write_moves(game.history),
}


class ShareSection:
    def __init__(self, sheet: Node, loop: Loop) -> None:
        self._loop = loop
        self._offered = ""
        self._offer, self._offer_text = sheet.find(".offer"), sheet.find(".offer textarea")
        self._entry, self._refusal = sheet.find(".entry textarea"), sheet.find(".entry .refusal")
        self._copy_moves = sheet.find('.copies [value="Moves"]')
        sheet.find(".share").on("click", lambda _: share(loop))
        sheet.find(".entry").on("submit", self._enter)
        self._entry.on("input", lambda _: self._refuse(""))
        for button in sheet.find_all(".copies button"):
            button.on("click", self._copy)

    def render(self, session: Session, opening: bool) -> None:
        self._copy_moves.flag("disabled", not session.game.history)
        self._offer.flag("hidden", not session.offer)
        if session.offer and (opening or session.offer != self._offered):
            field = self._offer_text.element
            field.value = session.offer
            field.scrollIntoView(block="center")
            field.focus()
            field.setSelectionRange(0, field.textLength)
        self._offered = session.offer

    def _copy(self, event: Js) -> None:
        name = event.currentTarget.value
        copy(self._loop, _COPIES[name](self._loop.session.game), name)

    def _enter(self, event: Js) -> None:
        event.preventDefault()
        try:
            deal = custom_deal(notation.read_board(self._entry.element.value))
        except BoardError as error:
            self._refuse(str(error))
            self._entry.element.focus()
            return
        self._entry.element.value = ""
        self._loop.dispatch(Begin(deal))

    def _refuse(self, cause: str) -> None:
        self._refusal.text(cause)
        self._entry.attribute("aria-invalid", "true" if cause else "false")
