"""What the pictures are called, and what they show."""

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.text.language import phrase, say

_TITLES = {
    PHOTO: phrase("Your photo"),
    # Translators: In a picture's name, no word may have more than twelve letters.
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
_DESCRIPTIONS = {
    PHOTO: phrase("The photo that you chose."),
    12: phrase("A red and white lighthouse stands on a cliff above a sailing boat at sunset."),
    13: phrase("A red train crosses a stone viaduct below snowy peaks."),
    14: phrase("A barn owl perches before a full moon, above a purple village."),
    15: phrase("Three koi circle among lily pads and a pink lotus."),
    16: phrase("A patterned hot-air balloon floats over red desert cliffs and a river."),
    17: phrase("A red fox sits in the snow between birch trees."),
    18: phrase("A grey cat sits in a window with blue shutters, under a lemon bough."),
    19: phrase("A sea turtle glides over a coral reef with small fish."),
    20: phrase("A red pagoda rises among cherry blossom, with a snowy mountain behind."),
    21: phrase("A green teapot, a spotted cup and a slice of cake stand on a checked cloth."),
    22: phrase("A toucan perches on a branch among jungle leaves, against a yellow sun."),
    23: phrase("A rocket lifts off from the moon while an astronaut waves."),
}


def description(picture: int) -> str:
    return say(_DESCRIPTIONS[picture])


def title(picture: int) -> str:
    return say(_TITLES[picture])


def picture_number(picture: int) -> str:
    return "" if picture == PHOTO else say("Nº {number}", number=picture)
