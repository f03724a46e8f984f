"""What the player has chosen."""

from typing import NamedTuple

from tessel.core.board import SIZES
from tessel.core.deal import DEFAULT_SIZE
from tessel.core.pictures import DEFAULT_PICTURE, is_picture


class Settings(NamedTuple):
    size: int = DEFAULT_SIZE
    picture: int = DEFAULT_PICTURE
    tools: bool | None = None
    """Undo and Hint in the header. Until the player chooses, the first hint turns them on."""
    letter_keys: bool = True
    numbers: bool = True
    drag: bool = False


def is_setting(name: str, chosen: object) -> bool:
    if name == "size":
        return type(chosen) is int and chosen in SIZES
    return is_picture(chosen) if name == "picture" else isinstance(chosen, bool)
