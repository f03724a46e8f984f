"""The player's own game: moves, Pause, Peek and undo, and then the result card."""

from tessel.core.puzzle import game as rules
from tessel.core.puzzle.board import GAP, Run, run_from
from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.dealing import shuffle
from tessel.core.session.intents import Command, Intent, Push, Tap, Tick
from tessel.core.session.kinds import traits
from tessel.core.session.scoring import scored
from tessel.core.session.showing import shows_picture
from tessel.core.session.state import Card, Controls, Finished, Once, Playing, Session, World


def advance_playing(session: Session, mode: Playing, intent: Intent, world: World) -> Session:
    was, game = mode.game, _played(session, mode.game, intent)
    if game is was:
        return with_blocked_move(session, intent)
    if game.board == was.board:
        notice = None if was.phase is Phase.PAUSED else session.notice
        return session._replace(mode=mode._replace(game=game), sheet=None, notice=notice)
    if (day := game.deal.day) and not (was.started or was.restarted):
        game = game._replace(late=day.number < world.now().day.number)
    keys_lead = mode.keys_lead + (1 if session.status.controls is Controls.KEYS else -1)
    moved = Playing(game, keys_lead=keys_lead)
    session = session._replace(mode=moved, sheet=None, notice=None)
    if game.phase is Phase.SOLVED:
        return scored(session, game, keys_lead > 0, world)
    return with_guide_declined(session)


def _played(session: Session, game: Game, intent: Intent) -> Game:
    match intent:
        case Tick(ms):
            return rules.ticked(game, ms)
        case Tap() if game.peeking:
            return game._replace(peeking=False)
        case Tap(cell) if run := run_from(game.board, cell):
            return rules.moved(game, run)
        case Push(direction):
            return rules.moved(game, Run(direction))
        case Command.UNDO if game.history and traits(game).has_help:
            return rules.undone(rules.resumed(game) if game.phase is Phase.PAUSED else game)
        case Command.REDO if traits(game).has_help:
            return rules.redone(game)
        case Command.TOGGLE_PEEK if game.in_play and shows_picture(session):
            return game._replace(peeking=not game.peeking)
        case Command.TOGGLE_PAUSE if game.in_play:
            return rules.paused(game)
        case Command.TOGGLE_PAUSE | Command.RESUME if game.phase is Phase.PAUSED:
            return rules.resumed(game)
    return game


def with_blocked_move(session: Session, intent: Intent) -> Session:
    """If the intent tried to move a tile that cannot move, a screen reader is to say so."""
    board = session.board
    is_on_a_tile = type(intent) is Tap and intent.cell < len(board) and board[intent.cell] != GAP
    is_attempt = (is_on_a_tile or isinstance(intent, Push)) and session.shown.accepts_moves
    return session._replace(input_to_announce=Once(intent)) if is_attempt else session


def with_guide_declined(session: Session) -> Session:
    """After a guided game, the guide is on offer until the player goes on without it."""
    return session if session.game.hinted else session.remembering(guide=False)


def advance_finished(session: Session, mode: Finished, intent: Intent, world: World) -> Session:
    match intent, mode.card:
        case Tap() | Push("D") | Command.LOWER_RESULT, Card.UP:
            card = Card.LOWERED
        case Tap() | Push("U"), Card.LOWERED:
            card = Card.UP
        case Command.CARD_RISEN, Card.UP:
            return session._replace(mode=mode._replace(has_risen=True))
        case Command.RAISE_RESULT, _:
            card = Card.UP if traits(mode.game).has_card else Card.ABSENT
        # Until then, a tap is most likely a finger that has not yet stopped solving.
        case Tap(), Card.ABSENT:
            return shuffle(session, Command.SHUFFLE, world)
        case _:
            return session
    has_risen = mode.has_risen or card is Card.LOWERED
    return session._replace(mode=mode._replace(card=card, has_risen=has_risen))
