"""What the player has chosen."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.pictures.catalogue import DEFAULT_PICTURE
from tessel.core.puzzle.deal import DEFAULT_SIZE

THEMES = ("light", "dark", "system")
SPEED_TILES = ("fringe", "rows", "picture")


class Settings(NamedTuple):
    size: int = DEFAULT_SIZE
    picture: int = DEFAULT_PICTURE
    tools: bool | None = None
    """Undo and Hint in the header. Until the player chooses, the first use turns them on."""
    letter_keys: bool = True
    numbers: bool = True
    drag: bool = False
    large_numbers: bool = False
    large_board: bool = False
    theme: str = THEMES[0]
    language: str = ""
    """A code such as `de`. If it is empty, the browser's language is used."""
    sound: bool = False
    haptics: bool = False
    speed: bool = False
    """The last game was in speed mode, so the next visit starts there."""
    speed_size: int = DEFAULT_SIZE
    speed_tiles: str = SPEED_TILES[0]
    reverse_keys: bool = False
    """In speed mode, a key names the way that the gap goes."""
    speed_clock: bool = True
    """In speed mode, the clock is shown while it runs."""
    session_began: int = 0
    """The number of the speed session that the player last began."""
    guide: bool = False
    guide_ring: bool = True
    guide_offered: bool = False
    """It has been offered to a player who seemed stuck, which happens only once."""
    lessons: tuple[int, ...] = ()
    """The lessons that have been done."""
    asked_to_persist: bool = False
    install_offered: bool = False
    revisions: Mapping[str, int] = MappingProxyType({})
    """How often each setting has been changed. Between two tabs, the higher count is newer."""
    unknown: str = ""
    """Settings that a later release added, as JSON."""

    def changed(self, name: str, chosen: object) -> "Settings":
        if getattr(self, name) == chosen:
            return self
        return self._with(name, chosen, self.revisions.get(name, 0) + 1)

    def merged(self, theirs: "Settings") -> "Settings":
        """The newer value of each setting. If both were changed equally often, ours stays."""
        for name, revision in theirs.revisions.items():
            if revision > self.revisions.get(name, 0) and name in self._field_defaults:
                self = self._with(name, getattr(theirs, name), revision)
        return self

    def _with(self, name: str, chosen: object, revision: int) -> "Settings":
        changes = {name: chosen, "revisions": {**self.revisions, name: revision}}
        return self._replace(**changes)  # type: ignore[arg-type]
