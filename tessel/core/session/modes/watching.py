"""Watching the par solution. It changes no record."""

from tessel.core.puzzle.board import Run, slide
from tessel.core.session.intents import Command, Intent
from tessel.core.session.modes.finished import with_par
from tessel.core.session.state import Card, Session, Watching, World


def advance(session: Session, mode: Watching, intent: Intent, world: World) -> Session:
    if intent is not Command.PLAY_NEXT_STEP:
        return with_par(session, mode.waiting, intent)
    if mode.played + 1 == len(mode.moves):
        return session._replace(mode=mode.waiting._replace(card=Card.WAITING))
    shown = mode.shown._replace(board=slide(mode.shown.board, Run(mode.moves[mode.played])))
    return session._replace(mode=mode._replace(shown=shown, played=mode.played + 1))
