"""The one function that advances a session. It hands each intent to the reducer for it."""

from tessel.core.puzzle.board import GAP
from tessel.core.session import (
    dealing,
    finished,
    other_tabs,
    picture_keeping,
    playing,
    record_keeping,
    sheet,
    surroundings,
    watching,
)
from tessel.core.session.intents import (
    BundleLoaded,
    Command,
    Intent,
    Push,
    Tap,
    Tick,
    Timed,
    is_about_teaching,
)
from tessel.core.session.state import (
    Errand,
    Finished,
    Learning,
    Playing,
    Reviewing,
    Session,
    Watching,
    World,
)
from tessel.core.session.stopwatch import after_input, before_input

_MOST_INTENTS = (Tick, Tap, Push)
# These apply in any mode. Each gives None for an intent that is not its own.
_IN_ANY_MODE = (
    dealing.advance,
    sheet.advance,
    picture_keeping.advance,
    record_keeping.advance,
    other_tabs.advance,
    surroundings.advance,
)


def advance(session: Session, intent: Intent, world: World) -> Session:
    """The next session, or the very same one if the intent does not apply."""
    if isinstance(intent, Timed):
        advanced = advance(before_input(session, intent.stamp), intent.intent, world)
        return after_input(advanced, intent.stamp)
    if isinstance(intent, _MOST_INTENTS):
        advanced = _in_its_mode(session, intent, world)
        if advanced is session and _is_blocked(session, intent):
            return session._replace(asked=Errand(intent))
        return advanced
    return playing.with_guide_counted(_in_any_mode(session, intent, world))


def _in_any_mode(session: Session, intent: Intent, world: World) -> Session:
    if isinstance(intent, BundleLoaded):
        loaded = session._replace(bundles=session.bundles | {intent.name})
        if session.awaited is None:
            return loaded
        return advance(loaded._replace(awaited=None), session.awaited, world)
    if intent is Command.GUIDE and session.settings.guide:  # Turning it off needs no download.
        return session._replace(settings=session.settings.changed("guide", False), notice=None)
    if is_about_teaching(intent):
        if "teaching" not in session.bundles:
            return session._replace(awaited=intent)
        from tessel.core.session import studying

        return studying.advance(session, intent)
    for reducer in _IN_ANY_MODE:
        if advanced := reducer(session, intent, world):
            return advanced
    return _in_its_mode(session, intent, world)


def _in_its_mode(session: Session, intent: Intent, world: World) -> Session:
    match mode := session.mode:
        case Playing():
            return playing.advance(session, mode, intent, world)
        case Finished() if mode.game.is_speed and finished.asks_for_the_next(mode, intent):
            return advance(session, Command.SHUFFLE, world)
        case Finished():
            return finished.advance(session, mode, intent)
        case Watching():
            return watching.advance(session, mode, intent)
        # The reducers of the last two are fetched with the rest of the teaching.
        case Learning():
            from tessel.core.session import learning

            return learning.advance(session, mode, intent)
        case Reviewing():
            from tessel.core.session import reviewing

            return reviewing.advance(session, mode, intent, world)


def _is_blocked(session: Session, intent: Tick | Tap | Push) -> bool:
    """Whether an intent that changed nothing was an attempt to move a tile."""
    board = session.board
    is_attempt = isinstance(intent, Push) or (
        isinstance(intent, Tap) and intent.cell < len(board) and board[intent.cell] != GAP
    )
    is_over = isinstance(session.mode, Learning) and session.mode.met
    return is_attempt and session.shown.accepts_moves and not is_over
