"""Forms: closing the Menu, its switches, file fields and typed text, and a review's slider."""

from collections.abc import Callable

from tessel.core.extras.names import checked_name
from tessel.core.extras.notation.links import read_entry
from tessel.core.extras.session.intents import (
    ChangeSetting,
    EditGift,
    EntryChecked,
    Import,
    Named,
    OfferPicture,
    OpenPhoto,
    Seek,
    ShowRecords,
)
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.puzzle.deal import Kind
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import Session
from tessel.web.app import App
from tessel.web.platform import page
from tessel.web.platform.dom import Js, Node, closest, document, find, listen
from tessel.web.ports import Dispatch


def listen_to_forms(app: App) -> None:
    sheet, dispatch = find(".sheet"), app.dispatch
    _listen_for_closing(sheet, app)
    _listen_to_entry(sheet.find(".entry"), lambda text: read_entry(text, page.now().day), dispatch)
    _listen_to_entry(sheet.find(".naming"), lambda text: [_named(text, app.session)], dispatch)
    _listen_for_file(".choose-photo", ".photo-file", OpenPhoto, dispatch)
    _listen_for_file(".import", ".import-file", Import, dispatch)
    _listen_for_file(".needs-picture [data-command=unwrap]", ".gift-file", OfferPicture, dispatch)
    sheet.find("#gift-page").on(
        "input", lambda event: dispatch(EditGift(event.target.name, event.target.value))
    )
    for field in sheet.find_all("[role=switch], select[name]"):
        field.on("change", lambda event: dispatch(_setting(event.target)))
    find(".scrubber").on("input", lambda event: dispatch(Seek(int(event.target.value))))
    size, kind = sheet.find(".of-size").element, sheet.find(".of-kind").element
    sheet.find(".categories").on(
        "change", lambda _: dispatch(ShowRecords(int(size.value), Kind(kind.value)))
    )


def _setting(field: Js) -> ChangeSetting:
    return ChangeSetting(field.name, field.checked if field.type == "checkbox" else field.value)


def _named(text: str, session: Session) -> Named:
    return Named(checked_name(text), sheet.sharing if (sheet := sheet_of(session)) else None)


def _listen_for_closing(sheet: Node, app: App) -> None:
    dialog, dispatch = sheet.element, app.dispatch

    def on_click(event: Js) -> None:
        # A click on the backdrop is the dialog's own, above its top edge.
        if event.target == dialog and event.clientY < dialog.getBoundingClientRect().top:
            dispatch(Command.CLOSE_MENU)

    def on_cancel(event: Js) -> None:
        """Android's Back asks an open dialog to close. A second in a row cannot be refused."""
        if event.cancelable:
            event.preventDefault()
            dispatch(Command.BACK)

    def on_close(_: Js) -> None:
        if app.session.sheet and not dialog.open:
            dispatch(Command.BACK)

    sheet.on("click", on_click)
    sheet.on("cancel", on_cancel)
    sheet.on("close", on_close)


def _listen_to_entry(form: Node, read: Callable[[str], list[Intent]], dispatch: Dispatch) -> None:
    field = form.find("textarea, input").element

    def on_submit(event: Js) -> None:
        event.preventDefault()
        try:
            asked = read(field.value)
        except RefusalError as refusal:
            dispatch(EntryChecked(refusal))
            field.focus()
        else:
            field.value = ""
            for intent in asked:
                dispatch(intent)

    form.on("submit", on_submit)
    form.on("input", lambda _: dispatch(EntryChecked(None)))


def _listen_for_file(
    buttons: str, selector: str, intent: Callable[[object], Intent], dispatch: Dispatch
) -> None:
    field = find(selector)

    def on_change(_: Js) -> None:
        if field.element.files.length:
            dispatch(intent(field.element.files.item(0)))
            field.element.value = ""  # So that the same file can be chosen again.

    listen(document, "click", lambda event: closest(event, buttons) and field.element.click())
    field.on("change", on_change)
