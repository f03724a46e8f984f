"""What buttons mean. Each names its intent in `data-command`, with a `value` if it needs one."""

from collections.abc import Callable

from tessel.core.puzzle.deal import Kind
from tessel.core.session.intents import (
    ChoosePicture,
    ChooseSize,
    ChooseSolve,
    Command,
    Copy,
    DeleteSolve,
    Intent,
    PlayDaily,
    Push,
    Rematch,
    RemoveGame,
    ReturnTo,
    ReviewSolve,
    Seek,
    ShowRecords,
    ShowTab,
    StartLesson,
    TryFrom,
    TurnMonth,
)
from tessel.core.session.state import Tab

STEPPERS = ("undo", "redo", "push", "turn-month")
"""The commands for which each of several quick presses counts."""

_WITH_A_VALUE: dict[str, Callable[[str], Intent]] = {
    "choose-size": lambda value: ChooseSize(int(value)),
    "choose-picture": lambda value: ChoosePicture(int(value)),
    "records-of-size": lambda value: ShowRecords(size=int(value)),
    "records-of-kind": lambda value: ShowRecords(kind=Kind(value)),
    "show-tab": lambda value: ShowTab(Tab(value)),
    "turn-month": lambda value: TurnMonth(int(value)),
    "play-daily": lambda value: PlayDaily(int(value)),
    "return-to": ReturnTo,
    "remove-game": RemoveGame,
    "choose-solve": ChooseSolve,
    "rematch": Rematch,
    "delete-solve": DeleteSolve,
    "start-lesson": lambda value: StartLesson(int(value)),
    "review-solve": ReviewSolve,
    "seek": lambda value: Seek(int(value)),
    "try-from": lambda value: TryFrom(int(value)),
    "push": Push,
    "copy": Copy,
}


def button_intent(command: str, value: str) -> Intent:
    return _WITH_A_VALUE[command](value) if command in _WITH_A_VALUE else Command(command)
