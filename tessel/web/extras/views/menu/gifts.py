"""The page that makes a gift, and the list of those that have come."""

from tessel.core.extras.gifts.gift import write_gift
from tessel.core.extras.session.giving import can_be_sent, draft_of, refusals
from tessel.core.extras.session.receiving import received
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.text import gifts as words
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.pictures import CATALOGUE, PHOTO, Photo, picture_path
from tessel.core.session.state import Session
from tessel.core.text.titles import title
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, show, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node, base: str) -> Follower:
    parts = _making(sheet.find("#gift-page"), base), _received(sheet.find(".received"))
    return lambda session: show(session, parts)


def _making(page: Node, base: str) -> Follower:
    levels, pictures = (
        page.find_all("[data-command=gift-level]"),
        Rows(page.find(".small-pictures"), "small-picture"),
    )
    fold = when_changed(
        lambda one: draft_of(one).picture,
        lambda _: page.find("details").element.removeAttribute("open"),
    )

    def render(session: Session) -> None:
        if page_of(session) is not MenuPage.GIFT:
            return
        draft, photo = draft_of(session), (session.loaded.photo or Photo()).url
        addresses = ({PHOTO: photo} if photo else {}) | {
            one: base + picture_path(one) for one in CATALOGUE
        }
        for button, (picture, address) in pictures.show([*addresses.items()]):
            button.attribute("value", str(picture))
            button.find("img").attribute("src", address)
            button.find("img").attribute("alt", title(picture))
            button.pressed(picture == draft.picture)
        fold(session)
        page.find("summary img").attribute("src", addresses[draft.picture])
        page.find("summary b").text(title(draft.picture))
        refused, is_ready = refusals(draft), can_be_sent(session)
        for name, typed in (("name", draft.name), ("message", draft.message)):
            field, refusal = page.find(f"[name={name}]"), refused.get(name)
            if field.element.value != typed:
                field.element.value = typed
            field.attribute("aria-invalid", "true" if refusal else "false")
            page.find(f"#gift-{name}-refusal").text(refusal_text(refusal) if refusal else "")
        page.find(".count").text(words.message_count(draft))
        for button in levels:
            button.pressed(button.element.value == draft.level)
        page.find(".level").text(words.level_detail(draft))
        page.toggle_class("of-photo", draft.picture == PHOTO)
        for command in ("try-gift", "send-picture", "send-gift"):
            page.button(command).flag("disabled", not is_ready)

    return render


def _received(section: Node) -> Follower:
    rows = Rows(section.find(".shelf"), "gift")

    def render(session: Session) -> None:
        section.flag("hidden", not received(session))
        for row, one in rows.show(received(session)[::-1]):
            for command in ("open-gift", "remove-gift"):
                row.button(command).attribute("value", write_gift(one.gift))
            row.button("remove-gift").attribute("aria-label", words.remove_label(one))
            row.find("b").text(words.listed_name(one))
            row.find("small").text(words.listed_detail(one))

    return when_changed(received, render)
