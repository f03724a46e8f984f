"""The More sheet: opening and closing it, and what is chosen or typed inside."""

from tessel.core.pictures.crop import dragged, zoomed
from tessel.core.puzzle.deal import Kind
from tessel.core.session.derived import at_rest
from tessel.core.session.intents import (
    ChooseSolve,
    Command,
    EntryChecked,
    Intent,
    MoveCrop,
    ShowRecords,
    ShowTab,
    TextOffered,
    TurnMonth,
)
from tessel.core.session.state import Cropping, Reading, Session, Sheet, Tab, World

_SOLVES_A_PAGE = 25


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    match intent:
        case Command.OPEN_MORE:
            return _opened(session, _sheet_of(session), world)
        case TextOffered(text):
            return _opened(session, _sheet_of(session)._replace(tab=Tab.PLAY, offer=text), world)
        case Cropping():
            return _opened(
                session, _sheet_of(session)._replace(tab=Tab.PLAY, cropping=intent), world
            )
        case ShowTab(tab):
            return _opened(session, _sheet_of(session)._replace(tab=tab), world)
        case Command.CLOSE_LAYER if session.sheet and session.sheet.cropping:
            return session._replace(sheet=session.sheet._replace(cropping=None))
        case Command.CLOSE_MORE | Command.CLOSE_LAYER if session.sheet:
            return session._replace(sheet=None, notice=None, awaited=None)
    changed = session.sheet and _changed(session.sheet, intent)
    return session._replace(sheet=changed) if changed else None


def _sheet_of(session: Session) -> Sheet:
    deal = session.game.deal
    return session.sheet or Sheet(
        deal.size, deal.kind if deal.kind in (Kind.EASY, Kind.SPEED) else Kind.FULL
    )


def _opened(session: Session, sheet: Sheet, world: World) -> Session:
    """Nothing runs under the sheet."""
    listing = session.listing if session.sheet else Reading()
    return session._replace(
        mode=at_rest(session.mode), sheet=sheet, listing=listing, notice=None, now=world.now()
    )


def _changed(sheet: Sheet, intent: Intent) -> Sheet | None:
    match intent:
        case ShowRecords(size, kind):
            return sheet._replace(size=size or sheet.size, kind=kind or sheet.kind)
        case ChooseSolve(key):
            return sheet._replace(chosen_solve="" if key == sheet.chosen_solve else key)
        case Command.LIST_MORE:
            return sheet._replace(listed=sheet.listed + _SOLVES_A_PAGE)
        case EntryChecked(refusal):
            return sheet._replace(entry_refusal=refusal)
        case MoveCrop(right, down, zoom_by) if sheet.cropping:
            image, crop = sheet.cropping
            crop = dragged(zoomed(crop, crop.zoom * zoom_by), right, down)
            return sheet._replace(cropping=Cropping(image, crop))
        case TurnMonth(back):
            return sheet._replace(months_back=max(0, sheet.months_back + back))
    return None
