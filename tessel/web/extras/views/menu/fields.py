"""Text in and out: what can be copied, the player's name, and why an entry was refused."""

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

    def is_naming(session: Session) -> bool:
        return page_of(session) is MenuPage.NAME

    def fill_in_name(session: Session) -> None:
        sheet.find(".naming input").element.value = session.settings.name

    show_name = when_changed(is_naming, fill_in_name)

    def render(session: Session) -> None:
        refusal = (shown := sheet_of(session)) and shown.entry_refusal
        sheet.find('.copies [value="moves"]').flag("disabled", not session.game.history)
        for form in map(sheet.find, (".entry", ".naming")):
            form.find(".refusal").text(refusal_text(refusal) if refusal else "")
            form.find("textarea, input").attribute("aria-invalid", "true" if refusal else "false")
        is_sharing = bool(shown and shown.sharing)
        sheet.find(".naming .to-share").flag("hidden", not is_sharing)
        sheet.find(".naming .to-keep").flag("hidden", is_sharing)
        sheet.find("[value=name] small").text(session.settings.name)
        show_name(session)
        show_text(session)

    return render
