"""What is on the board beside its tiles, what lies over it, and where the focus belongs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from tessel.core.puzzle.board import Board, movable
from tessel.core.puzzle.deal import DEFAULT_SIZE, Kind
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.race import tiles_home_at
from tessel.core.session.intents import Command, Notice, Topic, notice
from tessel.core.session.kinds import Style
from tessel.core.session.state import Card, Controls, Finished, Session

_RESULT_SECONDS, _RISING_SECONDS = 0.7, 0.52
_NEW_RELEASE, _BROKEN = notice(Topic.NEW_RELEASE), notice(Topic.BROKEN, answer=Command.RELOAD)


def ringed_direction(session: Session) -> str | None:
    """Before the first move, the way that the ringed tile would slide."""
    playing = session.playing
    if not playing or playing.hint or playing.game.started or not session.traits.has_help:
        return None
    return next(way for way in reversed(STEPS) if movable(playing.game.board, way))


def is_guided(session: Session) -> bool:
    """The guide speaks only in a game that has had help, so it never costs a record unasked."""
    return (
        session.settings.guide
        and bool(session.playing)
        and session.game.hinted
        and session.traits.has_help
    )


def has_a_goal(session: Session) -> bool:
    """Whether the player's own game shows the method's next goal."""
    return is_guided(session) or bool(session.playing and session.playing.shows_goal)


def shows_clock(session: Session) -> bool:
    return session.traits.has_stopwatch or not session.settings.hide_clock


def shows_picture(session: Session) -> bool:
    return session.shown.deal.kind is not Kind.SPEED or session.settings.speed_tiles == "picture"


def shows_numbers(session: Session) -> bool:
    """Teaching names the tiles by their numbers, whatever the setting."""
    return session.settings.numbers or has_a_goal(session) or session.is_covered


def rivals_tiles_home(session: Session) -> int | None:
    """While a race is under way."""
    game = session.game
    race = game.deal.target and session.playing and game.started and game.deal.target.race
    return tiles_home_at(game.deal.board, race, game.ms) if race else None


def touch_style(session: Session) -> Style:
    if not session.shown.accepts_moves:
        return Style.SWIPE
    return session.traits.touch or (Style.DRAG if session.settings.drag else Style.SWIPE)


def interrupts_the_hand(before: Session, after: Session) -> bool:
    """Whether a new deal, a pause or a key has taken the board from under a finger or a mouse."""
    took_to_the_keys = after.status.controls is Controls.KEYS is not before.status.controls
    is_same_turn = (before.shown.id, touch_style(before)) == (after.shown.id, touch_style(after))
    return took_to_the_keys or not is_same_turn


def deal_in_play(session: Session) -> Board | None:
    """The deal whose tiles a tap would move, unless a tap on the board means something else."""
    return session.shown.deal.board if session.shown.accepts_moves else None


def is_card_up(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.UP


def is_card_lowered(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.LOWERED


def is_won(session: Session) -> bool:
    """The board on screen was played to its end. A review only shows one."""
    game = session.shown
    return game.phase is Phase.SOLVED and (bool(game.history) or not session.is_covered)


def is_picture_whole(session: Session) -> bool:
    return session.result.has_risen if session.result else is_won(session)


def wants_room(session: Session) -> bool:
    """Whether the board should grow to use a large screen. The ordinary 4×4 is the design's."""
    is_large = session.shown.deal.size > DEFAULT_SIZE or session.settings.large_board
    return is_large or bool(session.behind)


def shown_notice(session: Session) -> Notice | None:
    if session.status.outdated:
        return _NEW_RELEASE
    return session.notice or (_BROKEN if session.status.broken else None)


class Focus(Enum):
    BOARD = auto()
    RESUME = auto()
    PLAY_AGAIN = auto()
    RESULT = auto()
    MOVE_ON = auto()
    NEXT_PUZZLE = auto()
    SHARE_DAILY = auto()
    SHARE_MINI = auto()
    REVIEW = auto()
    EXERCISE = auto()


def place_of_focus(session: Session) -> Focus | None:
    if session.sheet:
        return None
    if session.playing and session.game.phase is Phase.PAUSED:
        return Focus.RESUME
    if is_card_up(session):
        return Focus.SHARE_DAILY if session.game.deal.day else Focus.PLAY_AGAIN
    return Focus.RESULT if is_card_lowered(session) else Focus.BOARD


def focus_after(
    before: Session | None, after: Session, place_in: Callable[[Session], Focus | None]
) -> Focus | None:
    """Where a change sends the keyboard's focus, if anywhere."""
    place = place_in(after)
    if before is None:
        # Moving the focus lays the page out, and a speed solve's first move must not wait for that.
        return place if place is not Focus.BOARD or after.traits.has_stopwatch else None
    was, game = before.shown, after.shown
    is_move = place is Focus.BOARD and game.board != was.board
    return place if is_move or place is not place_in(before) or game.id != was.id else None


def is_only_play(before: Session, after: Session) -> bool:
    """Whether a running game has only had a move made in it, or time added to it."""
    was, now = before.playing, after.playing
    if not (was and now and was.game.phase is now.game.phase is Phase.RUNNING):
        return False
    is_move = was.game.id == now.game.id and was.game.board != now.game.board
    is_play = is_move or now == was._replace(game=was.game._replace(ms=now.game.ms))
    return is_play and after._replace(mode=was) == before


def clock_figure(session: Session) -> float:
    """It changes whenever the time on screen does."""
    return session.game.ms // clock_step_ms(session)


def clock_step_ms(session: Session) -> int:
    """How often the running clock's figure changes."""
    return 100 if session.traits.has_stopwatch and session.settings.speed_clock else 1000


class Delay(NamedTuple):
    command: Command
    seconds: float
    step: int = 0
    """Tells one delay from the next, when they are otherwise alike."""


def card_delay(session: Session) -> Delay | None:
    match session.mode:
        case Finished(card=Card.WAITING):
            return Delay(Command.RAISE_RESULT, _RESULT_SECONDS)
        case Finished(card=Card.UP, has_risen=False):
            return Delay(Command.CARD_RISEN, _RISING_SECONDS)
    return None
