"""The Menu's sheet, as the session holds it."""

from enum import StrEnum
from typing import NamedTuple

from tessel.core.extras.pictures.crop import Crop
from tessel.core.extras.teaching.skills import Advice
from tessel.core.puzzle.deal import Kind
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Intent
from tessel.core.session.state import Session


class Cropping(NamedTuple):
    image: object
    """The decoded photo, which only the browser can look into."""
    crop: Crop


class MenuPage(StrEnum):
    MENU = "menu"
    TODAY = "today"
    INSTALL = "install"
    UNFINISHED = "unfinished"
    PICTURES = "pictures"
    CROP = "crop"
    GIFT = "gift"
    JOURNEY = "journey"
    SPEED = "speed"
    SESSION = "session"
    RECORDS = "records"
    SETTINGS = "settings"
    LANGUAGE = "language"
    ABOUT = "about"
    HELP = "help"
    ADVANCED = "advanced"
    COPY = "copy"
    NAME = "name"


class Listing(NamedTuple):
    newest: tuple[Solve, ...]
    asked_for: int
    """How many of the newest were wanted."""


class Sheet(NamedTuple):
    pages: tuple[MenuPage, ...]
    """In the order that they were opened. The last is the one on screen."""
    size: int
    kind: Kind
    """Records shows the solves of this size and kind."""
    stopped_the_clock: bool = False
    picked_size: int | None = None
    """It is dealt when a picture is chosen or the Menu is closed, so that both take one trip."""
    months_back: int = 0
    listed: int = 5
    """How many of the newest solves are shown."""
    lists_every_game: bool = False
    chosen_solve: str = ""
    """The key of the solve whose buttons are shown."""
    text_to_copy: str = ""
    sharing: Intent | None = None
    """The Share that waits for the player's name."""
    entry_refusal: RefusalError | None = None
    cropping: Cropping | None = None
    advice: Advice | None = None
    listing: Listing | None = None


def sheet_of(session: Session) -> Sheet | None:
    return session.sheet if isinstance(session.sheet, Sheet) else None


def page_of(session: Session) -> MenuPage | None:
    """The page on screen."""
    return sheet.pages[-1] if (sheet := sheet_of(session)) else None
