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
    Rematch,
    ReturnTo,
    ShowRecords,
)

_WITH_A_VALUE: dict[str, Callable[[str], Intent]] = {
    "choose-size": lambda value: ChooseSize(int(value)),
    "choose-picture": lambda value: ChoosePicture(int(value)),
    "records-of-size": lambda value: ShowRecords(size=int(value)),
    "records-of-kind": lambda value: ShowRecords(kind=Kind(value)),
    "return-to": ReturnTo,
    "choose-solve": ChooseSolve,
    "rematch": Rematch,
    "delete-solve": DeleteSolve,
    "copy": Copy,
}


def button_intent(command: str, value: str) -> Intent:
    return _WITH_A_VALUE[command](value) if command in _WITH_A_VALUE else Command(command)
