"""A game under way: moves, Pause, Peek, undo and hints."""

from tessel.core.puzzle import game as rules
from tessel.core.puzzle.board import GAP, Run, run_from
from tessel.core.puzzle.game import Game, Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.session import intents
from tessel.core.session.intents import Command, Intent, Push, Tap, Tick
from tessel.core.session.modes.finished import scored
from tessel.core.session.queries.board import is_guided
from tessel.core.session.settings import Settings
from tessel.core.session.state import Controls, Once, Playing, Search, Session, World, with_play
from tessel.core.teaching.stuck import seems_stuck
from tessel.core.teaching.tasks import Task, methods_way


def advance(session: Session, mode: Playing, intent: Intent, world: World) -> Session:
    was, hint = mode.game, mode.hint
    game = _played(was, intent)
    keys_lead = mode.keys_lead + (1 if session.controls is Controls.KEYS else -1)
    if (day := game.deal.day) and game.started and not (was.started or was.restarted):
        game = game._replace(late=day.number < world.now().day.number)
    if game.phase is Phase.SOLVED:
        return scored(session._replace(sheet=None, notice=None), game, keys_lead > 0, world)
    if game.board != was.board:
        settings = _with_guide_declined(session.settings, game)
        settings = _with_tools(settings) if intent is Command.UNDO else settings
        moved = with_play(session.mode, Playing(game, keys_lead=keys_lead))
        session = session._replace(mode=moved, settings=settings, sheet=None, notice=None)
        return _with_help_on_offer(session, game)
    if game is not was:
        notice = None if was.phase is Phase.PAUSED else session.notice
        changed = with_play(session.mode, mode._replace(game=game))
        return session._replace(mode=changed, sheet=None, notice=notice)

    match intent:
        case Command.HINT if isinstance(hint, Solution) and game.accepts_moves:
            return session._replace(question=Once(intent))  # A screen reader says it again.
        case Command.HINT:
            if is_guided(session):  # The shortest way would contradict the guide's goal.
                hint = Solution(methods_way(Task(), game.board))
            hint = hint if isinstance(hint, Solution) else Search.PENDING
            asked = Playing(rules.resumed(game), hint, keys_lead=mode.keys_lead)
            settings = _with_tools(_with_guide_declined(session.settings, game))
            return session._replace(mode=asked, settings=settings, sheet=None)
        case intents.HintFound(board, solution) if hint is Search.PENDING and board == game.board:
            return helped(session, mode._replace(hint=solution))
        # The player got no help, so the game can still set a record.
        case intents.SolverUnavailable(board) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=mode._replace(hint=Search.FAILED))
    return with_blocked_move(session, intent)


def with_blocked_move(session: Session, intent: Intent) -> Session:
    """If the intent tried to move a tile that cannot move, a screen reader is to say so."""
    board = session.board
    is_on_a_tile = type(intent) is Tap and intent.cell < len(board) and board[intent.cell] != GAP
    is_attempt = (is_on_a_tile or isinstance(intent, Push)) and session.shown.accepts_moves
    return session._replace(question=Once(intent)) if is_attempt else session


def _with_help_on_offer(session: Session, game: Game) -> Session:
    """A player who seems stuck is offered the guide, once, for as long as they seem so."""
    if session.stuck_in:
        return session if seems_stuck(game) else session._replace(stuck_in="")
    settings = session.settings
    if settings.guide_offered or settings.guide or not seems_stuck(game):
        return session
    return session._replace(stuck_in=game.id, settings=settings.changed("guide_offered", True))


def helped(session: Session, playing: Playing) -> Session:
    """The game counts as hinted from now on."""
    return session._replace(mode=playing._replace(game=rules.hinted(playing.game)))


def _played(game: Game, intent: Intent) -> Game:
    match intent:
        case Tick(ms):
            return rules.ticked(game, ms)
        case Tap() if game.peeking:
            return game._replace(peeking=False)
        case Tap(cell) if run := run_from(game.board, cell):
            return rules.moved(game, run)
        case Push(direction):
            return rules.moved(game, Run(direction))
        case Command.UNDO if game.history:
            return rules.undone(rules.resumed(game) if game.phase is Phase.PAUSED else game)
        case Command.REDO:
            return rules.redone(game)
        case Command.TOGGLE_PEEK if game.in_play:
            return game._replace(peeking=not game.peeking)
        case Command.TOGGLE_PAUSE if game.in_play:
            return rules.paused(game)
        case Command.TOGGLE_PAUSE | Command.RESUME if game.phase is Phase.PAUSED:
            return rules.resumed(game)
    return game


def _with_guide_declined(settings: Settings, game: Game) -> Settings:
    """After a guided game, the guide is on offer until the player goes on without it."""
    return settings if game.hinted else settings.changed("guide", False)


def _with_tools(settings: Settings) -> Settings:
    return settings.changed("tools", True) if settings.tools is None else settings
