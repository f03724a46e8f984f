"""The words of the Menu, and of its pages other than Records."""

from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.text.records_page import KINDS
from tessel.core.pictures import PHOTO, Photo
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game
from tessel.core.records.bests import Records, on_picture
from tessel.core.records.solve import category
from tessel.core.session.offers import games_set_aside
from tessel.core.session.saved_games import MOST_GAMES
from tessel.core.session.showing import is_guided
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, clock, daily_name, dotted, move_count, square
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.screen import progress
from tessel.core.text.titles import title

_HEADINGS = {
    MenuPage.MENU: phrase("Menu"),
    # Translators: The page of the daily puzzle.
    MenuPage.TODAY: phrase("Today"),
    # Translators: The games that were begun and not finished.
    MenuPage.UNFINISHED: phrase("Unfinished"),
    MenuPage.INSTALL: phrase("Keep your records"),
    MenuPage.PICTURES: phrase("Pictures"),
    MenuPage.CROP: phrase("Crop your photo"),
    MenuPage.GIFT: phrase("Make a gift"),
    # Translators: A course of 96 puzzles, from the easiest on.
    MenuPage.JOURNEY: phrase("Journey"),
    # Translators: The name of speed mode, in which play is timed to the millisecond.
    MenuPage.SPEED: phrase("Speed"),
    # Translators: The speed solves since the player last began afresh.
    MenuPage.SESSION: phrase("Session"),
    # Translators: Best times and statistics, not files or entries.
    MenuPage.RECORDS: phrase("Records"),
    MenuPage.SETTINGS: phrase("Settings"),
    MenuPage.LANGUAGE: phrase("Language"),
    MenuPage.ABOUT: phrase("About"),
    MenuPage.HELP: phrase("How to play"),
    MenuPage.ADVANCED: phrase("Advanced"),
    MenuPage.COPY: phrase("Copy"),
    MenuPage.NAME: phrase("Your name"),
}


def heading(page: MenuPage) -> str:
    return say(_HEADINGS[page])


def unfinished_detail(session: Session) -> str:
    return say_count("{count} puzzle", "{count} puzzles", len(games_set_aside(session)))


def unfinished_limit() -> str:
    return say("The {limit} puzzles that you played last are kept.", limit=MOST_GAMES)


def guide_label(session: Session) -> str:
    if is_guided(session):
        return say("Turn the guide off")
    return (
        say("Guide me through my puzzle")
        if session.playing
        else say("Guide me through a new puzzle")
    )


def picture_best(records: Records, picture: int, size: int) -> str:
    """The best time on a full deal of the chosen size, or else on any deal, saying which."""
    for kind in (Kind.FULL, Kind.EASY):
        for other in sorted(SIZES, key=lambda other: other != size):
            best = records.seconds.get(on_picture(category(other, kind), picture))
            if best is not None:
                which = f" {say(KINDS[kind], size=square(other))}"
                return clock(best) + ("" if (other, kind) == (size, Kind.FULL) else which)
    return ""


def game_summary(game: Game, session: Session) -> str:
    time = "" if session.settings.hide_clock else clock(game.seconds)
    easy = say("Easy") if game.deal.kind is Kind.EASY else ""
    return dotted(square(game.deal.size), easy, move_count(game.moves), time)


def game_story(game: Game, session: Session, is_earlier_try: bool) -> str:
    """When it was last played, and how far it got."""
    day = Moment(session.saved_games[game.id].at, session.now.zone).day
    # Translators: The player has restarted this puzzle since.
    standing = say("earlier try") if is_earlier_try else progress(game.board)
    return dotted(calendar_date(day, session.now.day), standing)


def remove_label(game: Game, session: Session) -> str:
    return say("Remove this puzzle: {game}", game=game_summary(game, session))


def play_size_label(size: int) -> str:
    # Translators: A button. {size} is such as 4×4.
    return say("Play {size}", size=square(size))


def game_name(game: Game, session: Session) -> str:
    if game.deal.day:
        return daily_name(game.deal.day, session.now.day)
    has_lost_its_photo = game.picture == PHOTO and session.loaded.photo == Photo()
    return title(session.game.picture if has_lost_its_photo else game.picture)
