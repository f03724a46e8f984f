"""Boards in and out: what can be copied, text to select, and why an entry was refused."""

from tessel.core.session.state import Session
from tessel.core.text.refusals import refusal_text
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    def offered(session: Session) -> str:
        return session.sheet.text_to_copy if session.sheet else ""

    def show_offer(session: Session) -> None:
        sheet.find(".to-copy").flag("hidden", not offered(session))
        if offered(session):
            field = sheet.find(".to-copy textarea").element
            field.value = offered(session)
            field.scrollIntoView(block="center")
            field.focus()
            field.setSelectionRange(0, field.textLength)

    offer = when_changed(offered, show_offer)

    def render(session: Session) -> None:
        refusal = session.sheet and session.sheet.entry_refusal
        sheet.find('.copies [value="moves"]').flag("disabled", not session.game.history)
        sheet.find(".refusal").text(refusal_text(refusal) if refusal else "")
        sheet.find(".entry textarea").attribute("aria-invalid", "true" if refusal else "false")
        offer(session)

    return render
