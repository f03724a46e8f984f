"""What the game remembers of its player: what they have chosen, and what they have done."""

from collections.abc import Mapping
from itertools import zip_longest
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from tessel.core.pictures import CATALOGUE, DEFAULT_PICTURE, PHOTO
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.deal import DEFAULT_SIZE


class Settings(NamedTuple):
    """One row for each setting: its name, what it may be, and its default.

    Storing it, checking it and merging it between tabs all follow from its row. The Menu shows it
    through a switch or a list of the same `name`.
    """

    size: Annotated[int, SIZES] = DEFAULT_SIZE
    picture: Annotated[int, (PHOTO, *CATALOGUE)] = DEFAULT_PICTURE
    tools: bool = True
    """Undo and Hint under the board, after the first visit."""
    hide_clock: bool = False
    letter_keys: bool = True
    numbers: bool = True
    drag: bool = False
    large_numbers: bool = False
    large_board: bool = False
    theme: Annotated[str, ("light", "dark", "system")] = "light"
    language: str = ""
    """A code such as `de`. If it is empty, the browser's language is used."""
    sound: bool = False
    haptics: bool = False
    guide: bool = False
    guide_ring: bool = True
    speed_size: Annotated[int, SIZES] = DEFAULT_SIZE
    speed_tiles: Annotated[str, ("fringe", "rows", "picture")] = "fringe"
    reverse_keys: bool = False
    """In speed mode, a key names the way that the gap goes."""
    speed_clock: bool = True
    """In speed mode, the clock is shown while it runs."""
    name: str = ""
    """What the player's links call them."""


class Experience(NamedTuple):
    """What the player has done. It is kept as the settings are."""

    speed: bool = False
    """The last game was in speed mode, so the next visit starts there."""
    session_began: int = 0
    """The number of the speed session that the player last began."""
    seems_lost: bool = False
    """Start small is on offer."""
    stalls_answered: int = 0
    """It was taken or declined: 1 before the last two rows, and 2 in them."""
    lessons: tuple[int, ...] = ()
    stars: tuple[int, ...] = ()
    asked_to_persist: bool = False
    install_offered: bool = False
    asked_for_name: bool = False
    has_met_the_mini: bool = False


class Profile(NamedTuple):
    settings: Settings = Settings()
    experience: Experience = Experience()
    revisions: Mapping[str, int] = MappingProxyType({})
    """How often each value has been changed. Between two tabs, the higher count is newer."""
    unknown: str = ""
    """Values that a later release added, as JSON."""

    def value(self, name: str) -> Any:
        return getattr(self.settings if name in Settings._fields else self.experience, name)

    def changed(self, name: str, value: object) -> "Profile":
        is_same = self.value(name) == value
        return self if is_same else self._with(name, value, self.revisions.get(name, 0) + 1)

    def merged(self, theirs: "Profile") -> "Profile":
        """The newer of each value. If both were changed equally often, ours stays."""
        earned = self.with_earned(theirs.experience.lessons, theirs.experience.stars)
        for name in (*Settings._fields, *Experience._fields):
            revision = theirs.revisions.get(name, 0)
            if revision > self.revisions.get(name, 0) and name not in ("lessons", "stars"):
                earned = earned._with(name, theirs.value(name), revision)
        return earned

    def with_earned(self, lessons: tuple[int, ...] = (), stars: tuple[int, ...] = ()) -> "Profile":
        """Neither a tick nor a star is ever lost, in whatever order tabs and files bring them."""
        ours = self.experience
        both = ours._replace(
            lessons=tuple(sorted({*ours.lessons, *lessons})),
            stars=tuple(map(max, zip_longest(ours.stars, stars, fillvalue=0))),
        )
        return self if both == ours else self._replace(experience=both)

    def _with(self, name: str, value: Any, revision: int) -> "Profile":
        revised = self._replace(revisions={**self.revisions, name: revision})
        if name in Settings._fields:
            return revised._replace(settings=self.settings._replace(**{name: value}))
        return revised._replace(experience=self.experience._replace(**{name: value}))
