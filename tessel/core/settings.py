"""What the player has chosen."""

from typing import NamedTuple


class Settings(NamedTuple):
    tools: bool | None = None
    """Undo and Hint in the header. Until the player chooses, the first hint turns them on."""


def is_setting(name: str, chosen: object) -> bool:
    return isinstance(chosen, bool)
