"""What buttons mean. Each names its intent in `data-command`, with a `value` if it needs one."""

from collections.abc import Callable

from tessel.core.session import intents
from tessel.core.session.intents import Command, Intent
from tessel.core.session.queries.layers import shown_notice
from tessel.core.session.state import MenuPage, Session, Track
from tessel.core.teaching.skills import Skill

STEPPERS = ("undo", "redo", "push", "turn-month")
"""The commands for which each of several quick presses counts."""

_WITH_A_VALUE: dict[str, Callable[[str], Intent]] = {
    "choose-size": lambda value: intents.ChooseSize(int(value)),
    "choose-picture": lambda value: intents.ChoosePicture(int(value)),
    "choose-language": lambda value: intents.ChangeSetting("language", value),
    "start-speed": lambda value: intents.StartSpeed(int(value) if value else None),
    "show-page": lambda value: intents.ShowPage(MenuPage(value)),
    "turn-month": lambda value: intents.TurnMonth(int(value)),
    "play-daily": lambda value: intents.PlayDaily(int(value)),
    "return-to": intents.ReturnTo,
    "remove-game": intents.RemoveGame,
    "choose-solve": intents.ChooseSolve,
    "rematch": intents.Rematch,
    "share-solve": intents.ShareSolve,
    "delete-solve": intents.DeleteSolve,
    "start-lesson": lambda value: intents.StartLesson(int(value)),
    "practise": lambda value: intents.Practise(Skill(value)),
    "review-solve": intents.ReviewSolve,
    "seek": lambda value: intents.Seek(int(value)),
    "choose-track": lambda value: intents.ChooseTrack(Track(value)),
    "push": intents.Push,
    "copy": intents.Copy,
    "copy-average": lambda value: intents.CopyAverage(int(value)),
}


def button_intent(command: str, value: str, session: Session) -> Intent | None:
    if command == "answer":
        return (notice := shown_notice(session)) and notice.answer
    return _WITH_A_VALUE[command](value) if command in _WITH_A_VALUE else Command(command)
