"""The ways back down the stack of places."""

from tessel.core.session import places
from tessel.core.session.any_mode import dealing, menu
from tessel.core.session.intents import Command
from tessel.core.session.state import Card, Finished, Session, World


def one_step(session: Session, command: Command, world: World) -> Session:
    """What Escape, the arrow on screen and the browser's Back all do."""
    if session.sheet:
        return menu.previous_page(session, session.sheet)
    if isinstance(mode := session.mode, Finished) and places.has_card(mode):
        return session._replace(mode=mode._replace(card=Card.LOWERED))
    return out_of_the_mode(session, command, world)


def out_of_the_mode(session: Session, _: Command, world: World) -> Session:
    """Out of speed mode, an exercise or a review."""
    if not session.behind:
        return session
    return dealing.with_speed_noted(dealing.left_for_good(session, world))
