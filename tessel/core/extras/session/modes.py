"""The modes that show a board of their own, while the player's game waits behind them."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from tessel.core.extras.gifts.gift import Gift
from tessel.core.extras.journey.puzzles import Puzzle
from tessel.core.extras.teaching.analysis import Review
from tessel.core.extras.teaching.appraisal import Appraisal, Judged
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.stages import Part
from tessel.core.extras.teaching.tasks import Task
from tessel.core.extras.teaching.timeline import Effort
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.game import Game
from tessel.core.refusal import RefusalError
from tessel.core.session.state import Search


class Learning(NamedTuple):
    lesson: int
    """Its place in the course, from 0."""


class Travelling(NamedTuple):
    """Playing one of the journey's puzzles."""

    puzzle: Puzzle


class OnTheMini(NamedTuple):
    day: Day
    late: bool | None = None
    """Whether its first move, before any Retry, came after its day. None until then."""


class Unwrapping(NamedTuple):
    """Playing a gift."""

    gift: Gift
    is_trial: bool = False
    """Its maker is trying it."""


Unclocked: TypeAlias = Travelling | OnTheMini | Unwrapping


class Played(NamedTuple):
    """How far an unclocked puzzle has got."""

    history: str = ""
    hinted: bool = False


class Practising(NamedTuple):
    skill: Skill
    last: "Exercising | None" = None
    """The last board that the player finished."""


class Trying(NamedTuple):
    """Playing part of a reviewed solve again."""

    part: Part | None
    """None for all of the way home."""
    before: Effort


class Exercising(NamedTuple):
    """A small task on a board that sets no record."""

    shown: Game
    task: Task
    way: str
    """How to meet the task from its deal, one letter a move."""
    purpose: Learning | Unclocked | Practising | Trying
    began_at: float | None = None
    """What the stopwatch read at the first move."""
    met: bool = False
    showing: str | None = None
    """While Show me is playing, the runs that it has left."""
    moves_shown: int = 0
    shows_hint: bool = False

    @property
    def goal(self) -> int:
        """The moves that earn three stars."""
        return self.purpose.puzzle.goal if isinstance(self.purpose, Travelling) else len(self.way)

    @property
    def waits_to_move_on(self) -> bool:
        """Practice and a try end by themselves."""
        return self.met and isinstance(self.purpose, Learning | Unclocked)

    def at_rest(self) -> "Exercising":
        return self._replace(showing=None)


class Wrapped(NamedTuple):
    """A gift that has yet to be opened. Its tiles are out of sight."""

    shown: Game
    purpose: Unwrapping
    opens_by_itself: bool = False
    """It has been open before, and only waits for its photo to be read."""
    check: Search | RefusalError | None = None
    """Of the picture that was last offered for it."""

    @property
    def needs_picture(self) -> bool:
        return self.purpose.gift.picture == PHOTO and not self.shown.lent_photo

    def at_rest(self) -> "Wrapped":
        return self


class Track(StrEnum):
    """What a review shows."""

    SUMMARY = "summary"
    """What it opens on. The others are its Details."""
    STAGES = "stages"
    OWN = "own"
    SOLUTION = "solution"
    FRIEND = "friend"


class Reviewing(NamedTuple):
    shown: Game
    """The deal under review, with its board as it was after `position` moves."""
    logs: Mapping[Track, str]
    """The log of each track that there is. The solution's is empty, since it is searched for."""
    track: Track
    appraisal: Appraisal | None = None
    """Of the player's own moves, if there is a log of them and they solve the deal."""
    moves: str = ""
    times: tuple[int, ...] = ()
    """When each move was made."""
    position: int = 0
    playing: bool = False
    plays_when_found: bool = False
    """The solution starts by itself, once it is known to be the shortest."""
    review: Review | Search = Search.PENDING
    tried: Exercising | None = None
    """The try that has just been finished from this position."""

    @property
    def is_unfinished(self) -> bool:
        """The moves on screen are those of a speed solve that was given up."""
        return self.track is Track.OWN and self.appraisal is None

    @property
    def has_graph(self) -> bool:
        return self.track in (Track.OWN, Track.FRIEND) and not self.is_unfinished

    @property
    def shows_the_guide(self) -> bool:
        return self.track is Track.OWN and self.appraisal is not None and self.appraisal.guided

    @property
    def can_try(self) -> bool:
        return self.position < len(self.moves) and not self.is_unfinished

    @property
    def stage(self) -> Judged | None:
        """The stage that is on the board: the one that is chosen, or that has most to gain."""
        if not self.appraisal or self.track not in (Track.SUMMARY, Track.STAGES):
            return None
        if self.track is Track.SUMMARY:
            return self.appraisal.worst
        return next(one for one in self.appraisal.stages if one.stage.start == self.position)

    def at_rest(self) -> "Reviewing":
        return self._replace(playing=False, plays_when_found=False)
