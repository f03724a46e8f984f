"""A game under way: moves, Pause, Peek, undo and hints."""

from tessel.core.puzzle.board import Run, run_from
from tessel.core.puzzle.game import (
    Game,
    Phase,
    hinted,
    moved,
    paused,
    redone,
    resumed,
    ticked,
    undone,
)
from tessel.core.records.known_boards import with_boards
from tessel.core.session.derived import goal_of
from tessel.core.session.finished import scored
from tessel.core.session.intents import (
    Command,
    HintFound,
    Intent,
    Push,
    SolverUnavailable,
    Tap,
    Tick,
)
from tessel.core.session.settings import Settings
from tessel.core.session.state import Playing, Route, Search, Session, World


def advance(session: Session, mode: Playing, intent: Intent, world: World) -> Session:
    was, hint = mode.game, mode.hint
    game = _played(was, intent, in_sheet=session.sheet is not None)
    if game.phase is Phase.SOLVED:
        return scored(session._replace(sheet=None, notice=None), game, world)
    if game.board != was.board:
        settings = _with_tools(session.settings) if intent is Command.UNDO else session.settings
        return session._replace(
            mode=Playing(game, began_at=mode.began_at),
            moved_in=game.id,
            settings=settings,
            sheet=None,
            notice=None,
        )
    if game is not was:
        began_at = mode.began_at if was.phase is game.phase else None
        return session._replace(mode=Playing(game, hint, mode.replaced, began_at), sheet=None)

    match intent:
        case Command.HINT:
            asked = Playing(resumed(game), hint if isinstance(hint, Route) else Search.PENDING)
            return session._replace(mode=asked, settings=_with_tools(session.settings), sheet=None)
        case HintFound(board, route) if hint is Search.PENDING and board == game.board:
            return _helped(session, Playing(game, route))
        # A hint that never came costs no record.
        case SolverUnavailable(board) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=Playing(game, Search.FAILED))
    return session


def with_guide_counted(session: Session) -> Session:
    """A game that the guide has spoken about counts as hinted."""
    mode = session.mode
    if isinstance(mode, Playing) and not mode.game.hinted and goal_of(session):
        return _helped(session, mode)
    return session


def _helped(session: Session, mode: Playing) -> Session:
    known = with_boards(session.known, [mode.game.deal.board])
    return session._replace(mode=mode._replace(game=hinted(mode.game)), known=known)


def _played(game: Game, intent: Intent, in_sheet: bool) -> Game:
    match intent:
        case Tick(ms):
            return ticked(game, ms)
        case Tap() if game.peeking:
            return resumed(game)
        case Tap(cell) if run := run_from(game.board, cell):
            return moved(game, run)
        case Push(direction):
            return moved(game, Run(direction))
        case Command.UNDO:
            return undone(resumed(game) if in_sheet else game)
        case Command.REDO:
            return redone(resumed(game) if in_sheet else game)
        case Command.TOGGLE_PEEK if game.in_play:
            return game._replace(peeking=not game.peeking)
        case Command.TOGGLE_PAUSE if game.in_play:
            return paused(game)
        case Command.TOGGLE_PAUSE | Command.RESUME:
            return resumed(game)
    return game


def _with_tools(settings: Settings) -> Settings:
    return settings.changed("tools", True) if settings.tools is None else settings
