"""The extras' buttons that have a `value`."""

from tessel.core.extras.gifts.draft import Level
from tessel.core.extras.session.intents import (
    ChooseLanguage,
    ChooseSolve,
    ChooseTrack,
    Copy,
    CopyAverage,
    DeleteSolve,
    EditGift,
    OpenGift,
    PickSize,
    PlayDay,
    Practise,
    Rematch,
    RemoveGame,
    RemoveGift,
    RemoveLine,
    ReviewSolve,
    Seek,
    ShareSolve,
    StartLesson,
    StartPuzzle,
    StartSpeed,
    TurnMonth,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.teaching.skills import Skill
from tessel.core.input.buttons import BUTTONS, Buttons
from tessel.core.session.intents import Push

ALL_BUTTONS: Buttons = {
    **BUTTONS,
    "pick-size": lambda value: PickSize(int(value)),
    "choose-language": ChooseLanguage,
    "start-speed": lambda value: StartSpeed(int(value) if value else None),
    "turn-month": lambda value: TurnMonth(int(value)),
    "play-day": lambda value: PlayDay(int(value)),
    "remove-line": RemoveLine,
    "gift-picture": lambda value: EditGift("picture", int(value)),
    "gift-level": lambda value: EditGift("level", Level(value)),
    "open-gift": OpenGift,
    "remove-gift": RemoveGift,
    "remove-game": RemoveGame,
    "choose-solve": ChooseSolve,
    "rematch": Rematch,
    "share-solve": ShareSolve,
    "delete-solve": DeleteSolve,
    "start-lesson": lambda value: StartLesson(int(value)),
    "start-puzzle": lambda value: StartPuzzle(int(value)),
    "practise": lambda value: Practise(Skill(value)),
    "review-solve": ReviewSolve,
    "seek": lambda value: Seek(int(value)),
    "choose-track": lambda value: ChooseTrack(Track(value)),
    "push": Push,
    "copy": Copy,
    "copy-average": lambda value: CopyAverage(int(value)),
}
