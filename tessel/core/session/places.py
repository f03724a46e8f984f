"""The stack of places: a game, its pause or result, a review, an exercise and the Menu's pages.

The session's `mode` and `sheet` are its top, and `behind` is the rest. Each step back takes one
thing off it, and the browser's history is kept as deep as it is.
"""

from collections.abc import Callable

from tessel.core.puzzle.game import Phase, paused
from tessel.core.session.kinds import traits
from tessel.core.session.state import Card, Finished, Mode, OwnMode, Place, Playing, Session


def depth(session: Session) -> int:
    """How many steps back it is to the player's ordinary board."""
    places = (*session.behind, Place(session.mode, session.sheet))
    pages = sum(len(sheet.pages) for _, sheet in places if sheet)
    return len(session.behind) + pages + sum(map(_has_a_layer, places))


def _has_a_layer(place: Place) -> bool:
    """A pause that the Menu made ends with the Menu, and is no step of its own."""
    mode, sheet = place
    if isinstance(mode, Playing):
        return not (mode.game.accepts_moves or (sheet and sheet.stopped_the_clock))
    return has_card(mode)


def has_card(mode: Mode) -> bool:
    """Whether the result card is up, or about to rise."""
    return isinstance(mode, Finished) and traits(mode.game).has_card and mode.card != Card.LOWERED


def ordinary(session: Session) -> OwnMode:
    """The player's ordinary game, which is under every other place."""
    mode = session.behind[0].mode if session.behind else session.mode
    assert isinstance(mode, OwnMode)
    return mode


def at_rest(mode: Mode) -> Mode:
    """The mode with nothing running. A game that has not begun has no clock to stop."""
    if not isinstance(mode, OwnMode):
        return mode.at_rest()
    game = paused(mode.game) if mode.game.phase is Phase.RUNNING else mode.game
    return mode._replace(game=game._replace(peeking=False))


def entered(session: Session, mode: Mode) -> Session:
    """This mode goes on top, and what was on screen waits behind it."""
    behind = (*session.behind, Place(at_rest(session.mode), session.sheet))
    return session._replace(mode=mode, behind=behind, sheet=None, notice=None)


def left(session: Session) -> Session:
    """The mode on top is taken off, and what was behind it is on screen again."""
    mode, sheet = session.behind[-1]
    return session._replace(mode=mode, sheet=sheet, behind=session.behind[:-1], notice=None)


def on_own_board(session: Session) -> Session:
    """Nothing is left over the player's own game."""
    while session.is_covered:
        session = left(session)
    return session._replace(sheet=None, notice=None)


def with_each_game(session: Session, change: Callable[[OwnMode], OwnMode]) -> Session:
    """The change is made to every game of the player's own, on the board or waiting."""

    def changed(mode: Mode) -> Mode:
        return change(mode) if isinstance(mode, OwnMode) else mode

    behind = tuple(place._replace(mode=changed(place.mode)) for place in session.behind)
    return session._replace(mode=changed(session.mode), behind=behind)


def with_own(session: Session, own: OwnMode) -> Session:
    """With this in place of the player's own game, whether or not that is covered."""
    return with_each_game(session, lambda mode: own if mode is session.own else mode)
