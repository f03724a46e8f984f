"""Making a gift, and trying it as the friend will see it."""

from typing import Any

from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import Gift, checked_message
from tessel.core.extras.names import checked_name
from tessel.core.extras.session.intents import CutPhoto, EditGift
from tessel.core.extras.session.menu import show_page
from tessel.core.extras.session.modes import Unwrapping
from tessel.core.extras.session.receiving import on_screen, wrapped
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.pictures import DEFAULT_PICTURE, PHOTO, Photo
from tessel.core.refusal import RefusalError
from tessel.core.session import places
from tessel.core.session.intents import Command, ShowPage
from tessel.core.session.state import Session, World


def _as_chosen(session: Session) -> Draft:
    return session.draft if isinstance(session.draft, Draft) else Draft(session.settings.name)


def draft_of(session: Session) -> Draft:
    """With no photo of the player's own, it is of the picture that they are playing."""
    draft, photo = _as_chosen(session), session.loaded.photo
    if draft.picture != PHOTO or (photo and photo.url):
        return draft
    return draft._replace(picture=session.game.picture or DEFAULT_PICTURE)


def edit(session: Session, intent: EditGift, world: World) -> Session:
    change: dict[str, Any] = {intent.field: intent.chosen}
    return session._replace(draft=_as_chosen(session)._replace(**change), notice=None)


def reopen(session: Session, draft: Draft, world: World) -> Session:
    return show_page(session._replace(draft=draft), ShowPage(MenuPage.GIFT), world)


def draft_in_hand(session: Session) -> Draft | None:
    """While its page is open, or waits behind a trial."""
    is_open = session.sheet and MenuPage.GIFT in session.sheet.pages
    is_on_trial = (purpose := on_screen(session)) and purpose.is_trial
    return _as_chosen(session) if is_open or is_on_trial else None


def refusals(draft: Draft) -> dict[str, RefusalError]:
    """By the field that each is about."""
    found = {}
    for field, check in (("name", checked_name), ("message", checked_message)):
        try:
            check(getattr(draft, field))
        except RefusalError as refusal:
            found[field] = refusal
    return found


def photo_to_cut(session: Session) -> Photo | None:
    """It is cut beforehand, since a share sheet opens only within a press."""
    is_wanted = page_of(session) is MenuPage.GIFT and draft_of(session).picture == PHOTO
    return session.loaded.photo if is_wanted and not cut_photo(session) else None


def cut_photo(session: Session) -> CutPhoto | None:
    cut = session.loaded.cut_photo
    return cut if isinstance(cut, CutPhoto) and cut.photo == session.loaded.photo else None


def note_cut_photo(session: Session, cut: CutPhoto, world: World) -> Session:
    return session.with_loaded(cut_photo=cut)


def can_be_sent(session: Session) -> bool:
    draft = draft_of(session)
    return not refusals(draft) and (draft.picture != PHOTO or cut_photo(session) is not None)


def gift_to_send(session: Session) -> Gift | None:
    draft, cut = draft_of(session), cut_photo(session)
    likeness = cut.likeness if cut and draft.picture == PHOTO else b""
    return made(draft, likeness) if can_be_sent(session) else None


def try_gift(session: Session, _: Command, world: World) -> Session:
    if not (gift := gift_to_send(session)):
        return session
    photo = session.loaded.photo.url if gift.picture == PHOTO and session.loaded.photo else ""
    return places.entered(session, wrapped(Unwrapping(gift, is_trial=True), photo, world))
