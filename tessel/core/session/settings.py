"""What the player has chosen."""

from typing import NamedTuple

from tessel.core.pictures.catalogue import DEFAULT_PICTURE
from tessel.core.puzzle.deal import DEFAULT_SIZE


class Settings(NamedTuple):
    size: int = DEFAULT_SIZE
    picture: int = DEFAULT_PICTURE
    tools: bool | None = None
    """Undo and Hint in the header. Until the player chooses, the first hint turns them on."""
    letter_keys: bool = True
    numbers: bool = True
    drag: bool = False

    def changed(self, name: str, chosen: object) -> "Settings":
        return self._replace(**{name: chosen})  # type: ignore[arg-type]
