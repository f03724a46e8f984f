"""The picture on the board, and the player's own photo."""

from tessel.core.pictures.catalogue import DEFAULT_PICTURE, PHOTO, Photo
from tessel.core.puzzle.game import revised, with_picture
from tessel.core.session import intents
from tessel.core.session.any_mode.dealing import back_on_board, dealt_with
from tessel.core.session.intents import ChoosePicture, KeepPhoto, PictureUnavailable, RestorePhoto
from tessel.core.session.notice import Topic, notice
from tessel.core.session.places import with_each_game
from tessel.core.session.queries.work import missing_picture
from tessel.core.session.state import Drawing, Finished, Once, Playing, Session, World, with_play

_FIRST_PHOTO_NUMBER = 1000  # Beyond any picture's.


def choose(session: Session, intent: ChoosePicture, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to a new deal."""
    play, settings = session.play, session.settings.changed("picture", intent.picture)
    if not isinstance(play, Playing):
        return dealt_with(session, settings, world)
    play = play._replace(game=with_picture(play.game, intent.picture))
    return back_on_board(session._replace(settings=settings), play)


def draw(session: Session, drawing: Drawing, world: World) -> Session:
    """A picture that failed and has come after all is used, unless the game is over by then."""
    if drawing.picture != missing_picture(session):
        return session._replace(drawing=drawing)
    if play := session.playing:
        play = play._replace(game=with_picture(play.game, drawing.picture))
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
    return _with_own_play(session, session.play._replace(game=game))


def note_photo(session: Session, intent: intents.PhotoLoaded, world: World) -> Session:
    return session._replace(photo=intent.photo)


def use_photo(session: Session, intent: intents.PhotoCropped, world: World) -> Session:
    photo = Photo(intent.url, _FIRST_PHOTO_NUMBER + int(world.chance() * 10**12))
    session = session._replace(photo=photo, request=Once(KeepPhoto(photo)), notice=None)
    return choose(session, ChoosePicture(PHOTO), world)


def forget_photo(session: Session, intent: intents.PhotoRemoved, world: World) -> Session:
    way_back = RestorePhoto(intent.photo, session.play, session.settings.picture)
    session = session._replace(photo=Photo())
    if session.game.picture == PHOTO:
        session = _chosen_behind_the_sheet(session, DEFAULT_PICTURE, world)
    session = do_without(session, PictureUnavailable(PHOTO), world)
    return session._replace(notice=notice(Topic.PHOTO_REMOVED, answer=way_back))


def restore_photo(session: Session, intent: RestorePhoto, world: World) -> Session:
    """A game that was on the photo is as it was. Nothing has been played since."""
    photo, was, chosen = intent
    request = Once[intents.Request](KeepPhoto(photo, replaces=False))
    settings = session.settings.changed("picture", chosen)
    session = session._replace(photo=photo, settings=settings, request=request, notice=None)
    if was.game.picture != PHOTO:
        return session
    if isinstance(was, Playing):
        game = revised(session.game, picture=PHOTO, picture_since=was.game.picture_since)
        was = was._replace(game=game)
    return _with_own_play(session, was)


def _with_own_play(session: Session, play: Playing | Finished) -> Session:
    return with_each_game(session, lambda own: with_play(own, play) if own is session.own else own)


def _chosen_behind_the_sheet(session: Session, picture: int, world: World) -> Session:
    """The sheet stays open, since that is where the photo is removed and taken back."""
    chosen = choose(session._replace(sheet=None), ChoosePicture(picture), world)
    return chosen._replace(sheet=session.sheet)
