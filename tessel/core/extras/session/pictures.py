"""Choosing a picture, and the player's own photo."""

from tessel.core.extras.session import giving
from tessel.core.extras.session.choosing import back_on_board, choose_size
from tessel.core.extras.session.intents import (
    EditGift,
    PhotoCropped,
    PhotoLoaded,
    PhotoRemoved,
    RestorePhoto,
)
from tessel.core.extras.session.menu import show_page
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import MenuPage, sheet_of
from tessel.core.pictures import DEFAULT_PICTURE, PHOTO, Photo
from tessel.core.puzzle.deal import Chance, Kind
from tessel.core.puzzle.game import revised, with_picture
from tessel.core.session import places
from tessel.core.session.dealing import shuffle
from tessel.core.session.intents import (
    ChoosePicture,
    ChooseSize,
    Command,
    PictureUnavailable,
    ShowPage,
    Topic,
    notice,
)
from tessel.core.session.page import do_without
from tessel.core.session.state import Playing, Session, World

_FIRST_PHOTO_NUMBER = 1000  # Beyond any picture's.


def choose(session: Session, intent: ChoosePicture, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to another of its kind."""
    own, session = session.own, session.remembering(picture=intent.picture)
    if (sheet := sheet_of(session)) and sheet.picked_size:
        return choose_size(session, ChooseSize(sheet.picked_size), world)
    if not isinstance(own, Playing):
        is_easy = own.game.deal.kind is Kind.EASY
        return shuffle(session, Command.EASY_SHUFFLE if is_easy else Command.SHUFFLE, world)
    return back_on_board(session, own._replace(game=with_picture(own.game, intent.picture)))


def new_photo(url: str, chance: Chance) -> Photo:
    return Photo(url, _FIRST_PHOTO_NUMBER + int(chance() * 10**12))


def note_photo(session: Session, intent: PhotoLoaded, world: World) -> Session:
    return session.with_loaded(photo=intent.photo)


def use_photo(session: Session, intent: PhotoCropped, world: World) -> Session:
    """One that was chosen for a gift goes back to that gift's page."""
    session = session.with_loaded(photo=intent.photo)._replace(notice=None)
    if (sheet := sheet_of(session)) and MenuPage.GIFT in sheet.pages:
        session = giving.edit(session, EditGift("picture", PHOTO), world)
        return show_page(session, ShowPage(MenuPage.GIFT), world)
    return choose(session, ChoosePicture(PHOTO), world)


def forget_photo(session: Session, intent: PhotoRemoved, world: World) -> Session:
    way_back = RestorePhoto(intent.photo, session.own, session.settings.picture)
    sheet, session = session.sheet, session.with_loaded(photo=Photo())
    if session.game.picture == PHOTO:  # The sheet stays open, since Take back is on it.
        session = choose(session._replace(sheet=None), ChoosePicture(DEFAULT_PICTURE), world)
    session = do_without(session, PictureUnavailable(PHOTO), world)
    return session._replace(sheet=sheet, notice=notice(News.PHOTO_REMOVED, answer=way_back))


def restore_photo(session: Session, intent: RestorePhoto, world: World) -> Session:
    """A game that was on the photo is as it was. Nothing has been played since."""
    photo, was, chosen = intent
    session = session.with_loaded(photo=photo).remembering(picture=chosen)
    session = session._replace(notice=notice(Topic.TAKEN_BACK))
    if was.game.picture != PHOTO:
        return session
    if isinstance(was, Playing):
        game = revised(session.game, picture=PHOTO, picture_since=was.game.picture_since)
        was = was._replace(game=game)
    return places.with_own(session, was)
