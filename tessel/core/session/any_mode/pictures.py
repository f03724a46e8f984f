"""The picture on the board, and the player's own photo."""

from tessel.core.pictures.catalogue import DEFAULT_PICTURE, PHOTO
from tessel.core.puzzle.game import revised
from tessel.core.records.bests import with_new_photo
from tessel.core.session import intents
from tessel.core.session.any_mode.dealing import back_on_board, dealt_with
from tessel.core.session.intents import ChoosePicture, KeepPhoto, PictureUnavailable, RestorePhoto
from tessel.core.session.notice import Topic, notice
from tessel.core.session.places import with_each_game
from tessel.core.session.queries.work import missing_picture
from tessel.core.session.state import Drawing, Once, OwnMode, Playing, Session, World, with_play


def choose(session: Session, intent: ChoosePicture, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to a new deal."""
    play, settings = session.play, session.settings.changed("picture", intent.picture)
    if not isinstance(play, Playing):
        return dealt_with(session, settings, world)
    play = play._replace(game=revised(play.game, picture=intent.picture))
    return back_on_board(session._replace(settings=settings), play)


def draw(session: Session, drawing: Drawing, world: World) -> Session:
    """A picture that failed and has come after all is used, unless the game is over by then."""
    if drawing.picture != missing_picture(session):
        return session._replace(drawing=drawing)
    if play := session.playing:
        play = play._replace(game=revised(play.game, picture=drawing.picture))
        session = session._replace(mode=with_play(session.mode, play))
    is_wanted = session.shown.picture == drawing.picture
    return session._replace(notice=None, drawing=drawing if is_wanted else session.drawing)


def do_without(session: Session, intent: PictureUnavailable, world: World) -> Session:
    """The game keeps the picture that is on screen."""
    picture = intent.picture
    if picture != PHOTO:
        session = session._replace(notice=notice(Topic.PICTURE_UNAVAILABLE, picture=picture))
    elif session.photo is None:
        session = session._replace(notice=notice(Topic.PHOTO_UNREADABLE))
    # A picture may download next time, so it stays the player's choice. A removed photo does not.
    elif session.settings.picture == PHOTO:
        session = session._replace(settings=session.settings.changed("picture", DEFAULT_PICTURE))
    if picture != session.game.picture:
        return session
    shown = session.drawing.picture if session.drawing else picture
    game = session.game._replace(picture=DEFAULT_PICTURE if shown == picture else shown)

    def with_that_picture(own: OwnMode) -> OwnMode:
        return with_play(own, session.play._replace(game=game)) if own is session.own else own

    return with_each_game(session, with_that_picture)


def note_photo(session: Session, intent: intents.PhotoLoaded, world: World) -> Session:
    return session._replace(photo=intent.url) if session.photo is None else session


def use_photo(session: Session, intent: intents.PhotoCropped, world: World) -> Session:
    session = _keeping(session._replace(records=with_new_photo(session.records)), intent.url)
    return choose(session, ChoosePicture(PHOTO), world)


def forget_photo(session: Session, intent: intents.PhotoRemoved, world: World) -> Session:
    way_back = RestorePhoto(
        intent.url, PHOTO in session.records.pictures, session.game.picture == PHOTO
    )
    session = session._replace(photo="", records=with_new_photo(session.records))
    if way_back.was_on_board:
        session = _chosen_behind_the_sheet(session, DEFAULT_PICTURE, world)
    session = do_without(session, PictureUnavailable(PHOTO), world)
    return session._replace(notice=notice(Topic.PHOTO_REMOVED, answer=way_back))


def restore_photo(session: Session, intent: RestorePhoto, world: World) -> Session:
    session, records = _keeping(session, intent.url), session.records
    if intent.was_solved:
        session = session._replace(records=records._replace(pictures=records.pictures | {PHOTO}))
    return _chosen_behind_the_sheet(session, PHOTO, world) if intent.was_on_board else session


def _keeping(session: Session, url: str) -> Session:
    return session._replace(photo=url, request=Once(KeepPhoto(url)), notice=None)


def _chosen_behind_the_sheet(session: Session, picture: int, world: World) -> Session:
    """The sheet stays open, since that is where the photo is removed and taken back."""
    chosen = choose(session._replace(sheet=None), ChoosePicture(picture), world)
    return chosen._replace(sheet=session.sheet)
