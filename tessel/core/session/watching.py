"""Watching the par solution. It changes no record."""

from tessel.core.puzzle.board import Run, slide
from tessel.core.session.finished import with_par
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import Card, Session, Watching


def advance(session: Session, mode: Watching, intent: Intent) -> Session:
    match intent:
        case Command.WATCH_NEXT if mode.played + 1 < len(mode.moves):
            board = slide(mode.board, Run(mode.moves[mode.played]))
            return session._replace(mode=mode._replace(board=board, played=mode.played + 1))
        case Command.WATCH_NEXT:
            return session._replace(mode=mode.finished._replace(card=Card.WAITING))
        case Command.RESUME | Command.TOGGLE_PAUSE:
            return session._replace(mode=mode.finished)
    return with_par(session, mode.finished, intent)
