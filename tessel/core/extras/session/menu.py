"""The Menu's pages: opening and closing them, and what is chosen on them."""

from tessel.core.extras.pictures.crop import dragged, zoomed
from tessel.core.extras.session.choosing import choose_size
from tessel.core.extras.session.intents import (
    ChooseSolve,
    EntryChecked,
    MoveCrop,
    PickSize,
    ShowRecords,
    TextOffered,
    TurnMonth,
)
from tessel.core.extras.session.page import report_sharing
from tessel.core.extras.session.sheet import Cropping, Listing, MenuPage, Sheet, sheet_of
from tessel.core.extras.teaching.skills import Advice
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase, resumed
from tessel.core.session.dealing import go_back
from tessel.core.session.intents import ChooseSize, Command, Intent, ShowPage
from tessel.core.session.places import at_rest
from tessel.core.session.state import Session, World

_SOLVES_A_PAGE = 25


def show_page(session: Session, intent: ShowPage, world: World) -> Session:
    return _opened(session, _with_page(session, MenuPage(intent.page)), world)


def crop(session: Session, cropping: Cropping, world: World) -> Session:
    return _opened(session, _with_page(session, MenuPage.CROP)._replace(cropping=cropping), world)


def offer_text(session: Session, intent: TextOffered, world: World) -> Session:
    sheet = _with_page(session, MenuPage.COPY)._replace(text_to_copy=intent.text)
    session = _opened(session, sheet, world)
    return report_sharing(session, intent.link, world) if intent.link else session


def _with_page(session: Session, page: MenuPage) -> Sheet:
    """A page that is already open is gone back to, so that none is in the stack twice."""
    if sheet := sheet_of(session):
        under = sheet.pages[: sheet.pages.index(page)] if page in sheet.pages else sheet.pages
        under = tuple(one for one in under if one is not MenuPage.CROP)
        return _with_pages(sheet, (*under, page))
    deal = session.game.deal
    kind = deal.kind if deal.kind in (Kind.EASY, Kind.SPEED) else Kind.FULL
    return Sheet((page,), deal.size, kind, session.game.phase is Phase.RUNNING)


def _with_pages(sheet: Sheet, pages: tuple[MenuPage, ...]) -> Sheet:
    return sheet._replace(pages=pages, cropping=None, sharing=None, entry_refusal=None)


def _opened(session: Session, sheet: Sheet, world: World) -> Session:
    """Nothing runs under the sheet."""
    notice = session.notice if session.sheet else None
    session = session._replace(mode=at_rest(session.mode), now=world.now(), notice=notice)
    return _turned_to(session, sheet)


def _turned_to(session: Session, sheet: Sheet) -> Session:
    notice = session.notice if session.notice and session.notice.answer else None
    return session._replace(sheet=sheet, notice=notice)  # Take back outlasts a change of page.


def step_back(session: Session, command: Command, world: World) -> Session:
    """What Escape, the arrow on screen and the browser's Back all do."""
    if not (sheet := sheet_of(session)):
        return go_back(session, command, world)
    if len(sheet.pages) == 1:
        return _closed(session, sheet, world)
    return _turned_to(session, _with_pages(sheet, sheet.pages[:-1]))


def close(session: Session, _: Command, world: World) -> Session:
    return _closed(session, sheet, world) if (sheet := sheet_of(session)) else session


def _closed(session: Session, sheet: Sheet, world: World) -> Session:
    if sheet.picked_size:
        return choose_size(session, ChooseSize(sheet.picked_size), world)
    if sheet.stopped_the_clock and (playing := session.playing):
        session = session._replace(mode=playing._replace(game=resumed(playing.game)))
    return session._replace(sheet=None, notice=None)


def change_sheet(session: Session, intent: Intent, world: World) -> Session:
    if not (sheet := sheet_of(session)):
        return session
    match intent:
        case ShowRecords(size, kind):
            sheet = sheet._replace(size=size, kind=kind)
        case ChooseSolve(key):
            sheet = sheet._replace(chosen_solve="" if key == sheet.chosen_solve else key)
        case Command.LIST_MORE:
            sheet = sheet._replace(listed=sheet.listed + _SOLVES_A_PAGE)
        case Command.LIST_EVERY_GAME:
            sheet = sheet._replace(lists_every_game=True)
        case PickSize(size):
            sheet = sheet._replace(picked_size=None if size == session.game.deal.size else size)
        case TurnMonth(back):
            sheet = sheet._replace(months_back=max(0, sheet.months_back + back))
        case EntryChecked(refusal):
            sheet = sheet._replace(entry_refusal=refusal)
        case Listing():
            sheet = sheet._replace(listing=intent)
        case Advice():
            sheet = sheet._replace(advice=intent)
        case MoveCrop(right, down, zoom_by) if cropping := sheet.cropping:
            crop = dragged(zoomed(cropping.crop, cropping.crop.zoom * zoom_by), right, down)
            sheet = sheet._replace(cropping=cropping._replace(crop=crop))
    return session._replace(sheet=sheet)
