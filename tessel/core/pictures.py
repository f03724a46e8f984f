"""The pictures by number. Each is the SVG of that name in `pictures/`."""

from typing import NamedTuple

CATALOGUE = {
    12: "harbour-light",
    13: "mountain-line",
    14: "night-owl",
    15: "koi-pond",
    16: "mesa-balloon",
    17: "winter-fox",
    18: "window-cat",
    19: "reef-turtle",
    20: "cherry-pagoda",
    21: "afternoon-tea",
    22: "jungle-toucan",
    23: "moon-rocket",
    24: "venice-canal",
    25: "savanna-giraffe",
    26: "ramen-bowl",
    27: "aurora-bear",
    28: "tulip-mill",
    29: "lisbon-tram",
    30: "breaching-whale",
    31: "autumn-hedgehog",
    32: "spice-market",
    33: "garden-robot",
    34: "palace-peacock",
    35: "andes-llama",
    36: "lantern-river",
    37: "honey-bee",
    38: "island-domes",
    39: "deep-dive",
    40: "desert-caravan",
    41: "harvest-tractor",
    42: "ferris-wheel",
    43: "summer-sundae",
}
DEFAULT_PICTURE = 12
PHOTO = 0
"""The player's own photo, in the place of a picture's number."""

SIDE = 332
PHOTO_SIDE = 3 * SIDE


class Photo(NamedTuple):
    url: str = ""
    """A data URL. It is empty if the player has no photo."""
    number: int = PHOTO
    """Tells it from the player's earlier photos, and from every picture."""


def is_picture(number: object) -> bool:
    return type(number) is int and (number in CATALOGUE or number == PHOTO)


def picture_path(number: int) -> str:
    return f"pictures/{CATALOGUE[number]}.svg"
