"""What the pictures are called, and what they show."""

from tessel.core.pictures import PHOTO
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
    24: phrase("Venice Canal"),
    25: phrase("Giraffe Plain"),
    26: phrase("Ramen Bowl"),
    27: phrase("Aurora Bear"),
    28: phrase("Tulip Mill"),
    29: phrase("Lisbon Tram"),
    30: phrase("Leaping Whale"),
    31: phrase("Leafy Hedgehog"),
    32: phrase("Spice Market"),
    33: phrase("Garden Robot"),
    34: phrase("Palace Peacock"),
    35: phrase("Andes Llama"),
    36: phrase("Lantern River"),
    37: phrase("Honey Bee"),
    38: phrase("Island Domes"),
    39: phrase("Deep Dive"),
    40: phrase("Desert Caravan"),
    41: phrase("Red Tractor"),
    42: phrase("Ferris Wheel"),
    43: phrase("Summer Sundae"),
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
    24: phrase("A gondolier rows under an arched bridge, between tall pastel houses."),
    25: phrase("A giraffe and her calf stand by an acacia on the golden savanna."),
    26: phrase("Chopsticks lift noodles from a steaming bowl of ramen."),
    27: phrase("A polar bear and her cub stand on the ice under the northern lights."),
    28: phrase("A windmill stands above stripes of tulips, with a bicycle by the canal."),
    29: phrase("A yellow tram climbs a steep street, under lines of washing."),
    30: phrase("A humpback whale leaps from the sea, below mountains and gulls."),
    31: phrase("A hedgehog noses among toadstools and falling leaves."),
    32: phrase("Cones of bright spices fill a stall, under an arch and brass lamps."),
    33: phrase("A tin robot waters flowers in a greenhouse."),
    34: phrase("A peacock trails its long tail from the wall of a pink palace."),
    35: phrase("A llama in a woven blanket stands above green terraces and steep peaks."),
    36: phrase("A boat drifts on a river at night, under strings of silk lanterns."),
    37: phrase("A bee flies to a sunflower, with a hive in the meadow behind."),
    38: phrase("White houses and blue domes step down to the sea."),
    39: phrase("An orange submarine shines its lamp among jellyfish."),
    40: phrase("Camels cross the dunes past pyramids, under a crescent moon."),
    41: phrase("A red tractor pulls a cart of pumpkins past a barn."),
    42: phrase("A lit Ferris wheel turns above a striped tent, under fireworks."),
    43: phrase("A tall sundae with a cherry stands among fruit on a seaside table."),
}


def description(picture: int) -> str:
    return say(_DESCRIPTIONS[picture])


def title(picture: int) -> str:
    return say(_TITLES[picture])


def picture_number(picture: int) -> str:
    return "" if picture == PHOTO else say("Nº {number}", number=picture)
