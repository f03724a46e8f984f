"""The More sheet and the other layers: opening and closing them, and what is chosen inside."""

from tessel.core.pictures.crop import dragged, zoomed
from tessel.core.puzzle.deal import Kind
from tessel.core.session import intents, state
from tessel.core.session.any_mode.page import report_sharing
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import Session, Sheet, Tab, World, at_rest

_SOLVES_A_PAGE = 25


def open_sheet(session: Session, intent: Intent, world: World) -> Session:
    """Nothing runs under the sheet, and its solves are read afresh each time that it opens."""
    deal, sheet = session.game.deal, session.sheet
    if sheet is None:
        sheet = Sheet(deal.size, deal.kind if deal.kind in (Kind.EASY, Kind.SPEED) else Kind.FULL)
        session = session._replace(listing=state.SolvesLoading(), notice=None)
    session = session._replace(mode=at_rest(session.mode), now=world.now())
    if session.notice and not session.notice.answer:  # Take back outlasts a change of tab.
        session = session._replace(notice=None)
    match intent:
        case intents.ShowTab(tab):
            sheet = sheet._replace(tab=tab)
        case state.Cropping():
            sheet = sheet._replace(tab=Tab.PLAY, cropping=intent)
        case intents.TextOffered(text, is_link):
            sheet = sheet._replace(tab=Tab.PLAY, text_to_copy=text)
            if is_link:
                session = report_sharing(session, intents.LinkShared(copied=False), world)
    return session._replace(sheet=sheet)


def change_sheet(session: Session, intent: Intent, world: World) -> Session:
    if not (sheet := session.sheet):
        return session
    match intent:
        case intents.ShowRecords(size, kind):
            sheet = sheet._replace(size=size or sheet.size, kind=kind or sheet.kind)
        case intents.ChooseSolve(key):
            sheet = sheet._replace(chosen_solve="" if key == sheet.chosen_solve else key)
        case Command.LIST_MORE:
            sheet = sheet._replace(listed=sheet.listed + _SOLVES_A_PAGE)
        case intents.TurnMonth(back):
            sheet = sheet._replace(months_back=max(0, sheet.months_back + back))
        case intents.EntryChecked(refusal):
            sheet = sheet._replace(entry_refusal=refusal)
        case intents.MoveCrop(right, down, zoom_by) if cropping := sheet.cropping:
            crop = dragged(zoomed(cropping.crop, cropping.crop.zoom * zoom_by), right, down)
            sheet = sheet._replace(cropping=cropping._replace(crop=crop))
    return session._replace(sheet=sheet)


def close_sheet(session: Session, _: Command, world: World) -> Session:
    return session._replace(sheet=None, notice=None) if session.sheet else session


def close_layer(session: Session, command: Command, world: World) -> Session:
    """Only the topmost: the cropper, the sheet, or a mode that covers the player's game."""
    if session.sheet and session.sheet.cropping:
        return session._replace(sheet=session.sheet._replace(cropping=None))
    if isinstance(session.mode, state.CoveringMode):
        return session._replace(mode=session.mode.waiting)
    return close_sheet(session, command, world)
