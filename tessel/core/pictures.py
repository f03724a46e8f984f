"""The gallery. A new picture is one SVG in `pictures/`, named for its title, and one line here."""

CATALOGUE = {
    12: "Harbour Light",
    13: "Mountain Line",
    14: "Night Owl",
    15: "Koi Pond",
    16: "Mesa Balloon",
    17: "Winter Fox",
}
DEFAULT_PICTURE = 12
PHOTO = 0
"""The player's own photo, in the place of a picture's number."""


def is_picture(number: object) -> bool:
    return type(number) is int and (number in CATALOGUE or number == PHOTO)


def title(number: int) -> str:
    return "Your photo" if number == PHOTO else CATALOGUE[number]


def path(number: int) -> str:
    return f"pictures/{CATALOGUE[number].lower().replace(' ', '-')}.svg"
