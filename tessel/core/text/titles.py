"""What the pictures are called."""

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.text.language import phrase, say

_TITLES = {
    PHOTO: phrase("Your photo"),
    12: phrase("Harbour Light"),
    13: phrase("Mountain Line"),
    14: phrase("Night Owl"),
    15: phrase("Koi Pond"),
    16: phrase("Mesa Balloon"),
    17: phrase("Winter Fox"),
    18: phrase("Window Cat"),
    19: phrase("Reef Turtle"),
    20: phrase("Cherry Pagoda"),
    21: phrase("Afternoon Tea"),
    22: phrase("Jungle Toucan"),
    23: phrase("Moon Rocket"),
}


def title(picture: int) -> str:
    return say(_TITLES[picture])


def picture_number(picture: int) -> str:
    return "" if picture == PHOTO else say("Nº {number}", number=picture)
