"""A gift that has come: opening it, playing it, and the last few, which are kept."""

from collections.abc import Iterable

from tessel.core.extras.gifts.draft import GENTLE_MOVES, gentle_way
from tessel.core.extras.gifts.gift import Gift, read_gift
from tessel.core.extras.session import exercise, unclocked
from tessel.core.extras.session.intents import (
    GiftPhotoFound,
    GiftsRead,
    OfferPicture,
    OpenGift,
    PictureRefused,
    Received,
    RemoveGift,
)
from tessel.core.extras.session.modes import Exercising, Played, Unwrapping, Wrapped
from tessel.core.extras.session.news import News
from tessel.core.pictures import DEFAULT_PICTURE, PHOTO
from tessel.core.puzzle.deal import custom_deal
from tessel.core.puzzle.game import new_game
from tessel.core.session.intents import Command, Intent, Topic, notice
from tessel.core.session.state import Search, Session, World

MOST_GIFTS = 5


def wrapped(purpose: Unwrapping, photo: str, world: World) -> Wrapped:
    """Until its photo has come, any picture may lie under the wrapping."""
    board, picture, *_ = purpose.gift
    game = new_game(
        custom_deal(board), world.chance, picture if photo else picture or DEFAULT_PICTURE
    )
    return Wrapped(game._replace(lent_photo=photo), purpose)


def open_gift(session: Session, intent: Command | OpenGift, world: World) -> Session:
    """One that has been begun is not wrapped again. The offer opens the last one."""
    if isinstance(intent, OpenGift):
        one, was_open = _received(session, read_gift(intent.code)), intent.was_open
    elif received(session):
        one, was_open = received(session)[-1], False
    else:
        return session
    mode = wrapped(Unwrapping(one.gift), "", world)
    mode = mode._replace(opens_by_itself=was_open or bool(one.history))
    session = exercise.begun(_with(session, one), mode)
    return _unwrapped(session, mode) if mode.opens_by_itself else session


def advance_wrapped(session: Session, mode: Wrapped, intent: Intent, world: World) -> Session:
    match intent:
        case Command.UNWRAP:
            return _unwrapped(session, mode)
        case OfferPicture() if mode.needs_picture:
            return session._replace(mode=mode._replace(check=Search.PENDING))
        case PictureRefused(refusal) if mode.needs_picture:
            return session._replace(mode=mode._replace(check=refusal))
        case GiftPhotoFound(likeness, url, was_offered) if likeness == mode.purpose.gift.likeness:
            mode = mode._replace(
                shown=mode.shown._replace(picture=PHOTO, lent_photo=url), check=None
            )
            session = session._replace(mode=mode)
            return _unwrapped(session, mode) if was_offered or mode.opens_by_itself else session
    return session


def _unwrapped(session: Session, mode: Wrapped) -> Session:
    if mode.needs_picture:
        return session
    gift, is_trial = mode.purpose
    played = Played("" if is_trial else _received(session, gift).history)
    opened = unclocked.resumed(mode.shown, gentle_way(gift.board), mode.purpose, played)
    return session._replace(mode=opened, notice=None)


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    """How far it has got is kept with it."""
    after, purpose = unclocked.advance(session, mode, intent, world), on_screen(session)
    if not purpose or purpose.is_trial or after.shown.history == mode.shown.history:
        return after
    return _with(after, Received(purpose.gift, after.shown.history))


def on_screen(session: Session) -> Unwrapping | None:
    match session.mode:
        case Wrapped(purpose=purpose) | Exercising(purpose=Unwrapping() as purpose):
            return purpose
    return None


def awaiting_picture(session: Session) -> Gift | None:
    mode = session.mode
    return mode.purpose.gift if isinstance(mode, Wrapped) and mode.needs_picture else None


def has_a_free_ring(mode: Exercising) -> bool:
    """A gentle gift rings its first move, and leads home whoever has strayed."""
    is_gentle = isinstance(mode.purpose, Unwrapping) and bool(mode.way)
    return is_gentle and not 0 < mode.shown.moves < GENTLE_MOVES


def received(session: Session) -> tuple[Received, ...]:
    return session.loaded.gifts


def take_in(session: Session, intent: GiftsRead, world: World) -> Session:
    gifts = _latest(intent.gifts)
    return session if gifts == received(session) else session.with_loaded(gifts=gifts)


def remove(session: Session, intent: RemoveGift, world: World) -> Session:
    gone = _received(session, read_gift(intent.code))
    session = session._replace(notice=notice(News.GIFT_REMOVED, answer=gone))
    return session.with_loaded(gifts=tuple(one for one in received(session) if one != gone))


def restore(session: Session, one: Received, world: World) -> Session:
    return _with(session, one)._replace(notice=notice(Topic.TAKEN_BACK))


def photos_to_keep(session: Session) -> set[bytes]:
    """By their likenesses. One that has just been removed may yet be taken back."""
    answer = session.notice and session.notice.answer
    kept = (*received(session), *([answer] if isinstance(answer, Received) else []))
    return {one.gift.likeness for one in kept}


def _received(session: Session, gift: Gift) -> Received:
    return next((one for one in received(session) if one.gift == gift), Received(gift))


def _with(session: Session, one: Received) -> Session:
    return session.with_loaded(gifts=_latest((*received(session), one)))


def _latest(gifts: Iterable[Received]) -> tuple[Received, ...]:
    by_gift: dict[Gift, Received] = {}
    for one in gifts:
        by_gift.pop(one.gift, None)
        by_gift[one.gift] = one
    return tuple(by_gift.values())[-MOST_GIFTS:]
