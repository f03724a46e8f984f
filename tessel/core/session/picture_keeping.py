"""The picture on the board, and the player's own photo."""

from typing import NamedTuple

from tessel.core.pictures.catalogue import DEFAULT_PICTURE, PHOTO
from tessel.core.puzzle.game import revised
from tessel.core.records.bests import Records, improved, with_new_photo
from tessel.core.session.dealing import with_picture
from tessel.core.session.derived import at_rest
from tessel.core.session.intents import (
    Command,
    Intent,
    PhotoCropped,
    PhotoLoaded,
    PhotoRemoved,
    PictureUnavailable,
)
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Drawing, Errand, Playing, Session, World


class RemovedPhoto(NamedTuple):
    url: str
    was_solved: bool
    was_on_board: bool


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    match intent:
        case Drawing(picture) if picture == missing_picture(session):
            return _with_late_drawing(session, intent)
        case Drawing():
            return session._replace(drawing=intent)
        case PictureUnavailable(picture):
            return _without(session, picture)
        case PhotoLoaded(url) if session.photo is None:
            return session._replace(photo=url)
        case PhotoCropped(url):
            return _with_photo(session, url, world)
        case PhotoRemoved(url):
            removed = session._replace(photo="", records=with_new_photo(session.records))
            if session.game.picture == PHOTO:
                removed = _behind_the_sheet(removed, DEFAULT_PICTURE, world)
            taken = RemovedPhoto(
                url, PHOTO in session.records.pictures, session.game.picture == PHOTO
            )
            return _without(removed, PHOTO)._replace(
                notice=notice(Topic.PHOTO_REMOVED, photo=taken)
            )
    match intent, session.notice:
        case Command.ANSWER, Notice(Topic.PHOTO_REMOVED, {"photo": RemovedPhoto() as photo}):
            return _taken_back(session, photo, world)
    return None


def _taken_back(session: Session, photo: RemovedPhoto, world: World) -> Session:
    restored = session._replace(
        photo=photo.url,
        records=improved(
            session.records, Records(pictures=frozenset([PHOTO] if photo.was_solved else []))
        ),
        errand=Errand(PhotoCropped(photo.url)),
        notice=None,
    )
    return _behind_the_sheet(restored, PHOTO, world) if photo.was_on_board else restored


def _behind_the_sheet(session: Session, picture: int, world: World) -> Session:
    """The sheet stays open, since that is where the photo is removed and taken back."""
    changed = with_picture(session._replace(sheet=None), picture, world)
    return changed._replace(sheet=session.sheet)


def missing_picture(session: Session) -> int | None:
    match session.notice:
        case Notice(Topic.PICTURE_UNAVAILABLE, {"picture": int(picture)}):
            return picture
    return None


def _with_late_drawing(session: Session, drawing: Drawing) -> Session:
    """Only a game that is still being played changes its picture."""
    if isinstance(mode := session.mode, Playing):
        game = revised(mode.game, picture=drawing.picture)
        session = session._replace(mode=mode._replace(game=game), drawing=drawing)
    return session._replace(notice=None)


def _with_photo(session: Session, url: str, world: World) -> Session:
    cropped = session._replace(
        photo=url,
        records=with_new_photo(session.records),
        errand=Errand(PhotoCropped(url)),
    )
    return with_picture(cropped, PHOTO, world)


def _without(session: Session, picture: int) -> Session:
    """The game keeps the picture that is on screen."""
    if picture != PHOTO:
        session = session._replace(notice=notice(Topic.PICTURE_UNAVAILABLE, picture=picture))
    elif session.photo is None:
        session = session._replace(notice=notice(Topic.PHOTO_UNREADABLE))
    # A picture that did not come may yet come, so only a photo that is gone stops being the choice.
    elif session.settings.picture == PHOTO:
        session = session._replace(settings=session.settings.changed("picture", DEFAULT_PICTURE))
    if picture != session.game.picture:
        return session
    shown = session.drawing.picture if session.drawing else picture
    game = session.game._replace(picture=DEFAULT_PICTURE if shown == picture else shown)
    mode = session.mode if isinstance(session.mode, Playing) else at_rest(session.mode)
    return session._replace(mode=mode._replace(game=game))
