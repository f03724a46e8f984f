"""The one function that advances a session, and the tables that say who handles each intent."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tessel.core.session import dealing, page, playing
from tessel.core.session.intents import (
    Command,
    Intent,
    IntentKind,
    Notice,
    PictureUnavailable,
    RestoreGames,
    ReturnTo,
    SavingChanged,
    kind_of,
)
from tessel.core.session.state import Controls, Drawing, Finished, Playing, Session, World


class Rules(NamedTuple):
    handlers: Mapping[IntentKind, Callable[[Session, Any, World], Session]]
    """For the intents that mean the same in every mode."""
    reducers: Mapping[type, Callable[[Session, Any, Intent, World], Session]]
    """Every other intent goes to the mode that the session is in."""


RULES = Rules(
    handlers={
        Command.SHUFFLE: dealing.shuffle,
        Command.EASY_SHUFFLE: dealing.shuffle,
        Command.RESTART: dealing.restart,
        ReturnTo: dealing.return_to,
        RestoreGames: dealing.restore_games,
        Command.BACK: dealing.go_back,
        Notice: page.show_notice,
        Command.DISMISS: page.dismiss_notice,
        Command.READ_BOARD: page.read_board,
        Command.MINUTE_PASSED: page.note_time,
        Controls: page.note_controls,
        SavingChanged: page.note_saving,
        Command.NEW_RELEASE_FOUND: page.note_new_release,
        Command.FAILURE_NOTICED: page.note_failure,
        Drawing: page.draw,
        PictureUnavailable: page.do_without,
    },
    reducers={Playing: playing.advance_playing, Finished: playing.advance_finished},
)


def advance(session: Session, intent: Intent, world: World, rules: Rules) -> Session:
    """The next session, or the very same one if the intent does not apply."""
    if handler := rules.handlers.get(kind_of(intent)):
        return handler(session, intent, world)
    return rules.reducers[type(session.mode)](session, session.mode, intent, world)
