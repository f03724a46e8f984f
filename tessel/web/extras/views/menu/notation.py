"""Boards in and out: what can be copied, text to select, and why an entry was refused."""

from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    def text_to_copy(session: Session) -> str:
        shown = sheet_of(session)
        return shown.text_to_copy if shown and page_of(session) is MenuPage.COPY else ""

    def select_text(session: Session) -> None:
        if text_to_copy(session):
            field = sheet.find(".to-copy textarea").element
            field.value = text_to_copy(session)
            field.focus()
            field.setSelectionRange(0, field.textLength)

    show_text = when_changed(text_to_copy, select_text)

    def render(session: Session) -> None:
        refusal = (shown := sheet_of(session)) and shown.entry_refusal
        sheet.find('.copies [value="moves"]').flag("disabled", not session.game.history)
        sheet.find(".refusal").text(refusal_text(refusal) if refusal else "")
        sheet.find(".entry textarea").attribute("aria-invalid", "true" if refusal else "false")
        show_text(session)

    return render
