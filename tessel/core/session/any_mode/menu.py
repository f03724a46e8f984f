"""The Menu's pages: opening and closing them, and what is chosen on them."""

from tessel.core.pictures.crop import dragged, zoomed
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase, resumed
from tessel.core.session import intents, state
from tessel.core.session.any_mode.page import report_sharing
from tessel.core.session.intents import Command, Intent
from tessel.core.session.places import at_rest
from tessel.core.session.state import MenuPage, Session, Sheet, World, with_play
from tessel.core.teaching.skills import Advice

_SOLVES_A_PAGE = 25


def show_page(session: Session, intent: intents.ShowPage, world: World) -> Session:
    return _opened(session, _with_page(session, intent.page), world)


def crop(session: Session, cropping: state.Cropping, world: World) -> Session:
    return _opened(session, _with_page(session, MenuPage.CROP)._replace(cropping=cropping), world)


def offer_text(session: Session, intent: intents.TextOffered, world: World) -> Session:
    sheet = _with_page(session, MenuPage.BOARDS)._replace(text_to_copy=intent.text)
    session = _opened(session, sheet, world)
    return report_sharing(session, intent.link, world) if intent.link else session


def _with_page(session: Session, page: MenuPage) -> Sheet:
    """A page that is already open is gone back to, so that none is in the stack twice."""
    if sheet := session.sheet:
        under = sheet.pages[: sheet.pages.index(page)] if page in sheet.pages else sheet.pages
        under = tuple(one for one in under if one is not MenuPage.CROP)
        return sheet._replace(pages=(*under, page), cropping=None)
    deal = session.game.deal
    kind = deal.kind if deal.kind in (Kind.EASY, Kind.SPEED) else Kind.FULL
    return Sheet((page,), deal.size, kind, session.game.phase is Phase.RUNNING)


def _opened(session: Session, sheet: Sheet, world: World) -> Session:
    """Nothing runs under the sheet, and its solves are read afresh each time that it opens."""
    if not session.sheet:
        session = session._replace(listing=None, notice=None)
    session = session._replace(mode=at_rest(session.mode), now=world.now())
    return _turned_to(session, sheet)


def _turned_to(session: Session, sheet: Sheet) -> Session:
    notice = session.notice if session.notice and session.notice.answer else None
    return session._replace(sheet=sheet, notice=notice)  # Take back outlasts a change of page.


def previous_page(session: Session, sheet: Sheet) -> Session:
    if len(sheet.pages) == 1:
        return _closed(session, sheet)
    return _turned_to(session, sheet._replace(pages=sheet.pages[:-1], cropping=None))


def close(session: Session, _: Command, world: World) -> Session:
    return _closed(session, session.sheet) if session.sheet else session


def _closed(session: Session, sheet: Sheet) -> Session:
    if sheet.stopped_the_clock and (playing := session.playing):
        playing = playing._replace(game=resumed(playing.game))
        session = session._replace(mode=with_play(session.mode, playing))
    return session._replace(sheet=None, notice=None)


def change_sheet(session: Session, intent: Intent, world: World) -> Session:
    if not (sheet := session.sheet):
        return session
    match intent:
        case intents.ShowRecords(size, kind):
            sheet = sheet._replace(size=size, kind=kind)
        case intents.ChooseSolve(key):
            sheet = sheet._replace(chosen_solve="" if key == sheet.chosen_solve else key)
        case Command.LIST_MORE:
            sheet = sheet._replace(listed=sheet.listed + _SOLVES_A_PAGE)
        case Command.LIST_EVERY_GAME:
            sheet = sheet._replace(lists_every_game=True)
        case intents.TurnMonth(back):
            sheet = sheet._replace(months_back=max(0, sheet.months_back + back))
        case intents.EntryChecked(refusal):
            sheet = sheet._replace(entry_refusal=refusal)
        case Advice():
            sheet = sheet._replace(advice=intent)
        case intents.MoveCrop(right, down, zoom_by) if cropping := sheet.cropping:
            crop = dragged(zoomed(cropping.crop, cropping.crop.zoom * zoom_by), right, down)
            sheet = sheet._replace(cropping=cropping._replace(crop=crop))
    return session._replace(sheet=sheet)
