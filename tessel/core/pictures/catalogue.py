"""The pictures by number. Each is the SVG of that name in `pictures/`."""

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
}
DEFAULT_PICTURE = 12
PHOTO = 0
"""The player's own photo, in the place of a picture's number."""

SIDE = 332


def is_picture(number: object) -> bool:
    return type(number) is int and (number in CATALOGUE or number == PHOTO)


def picture_path(number: int) -> str:
    return f"pictures/{CATALOGUE[number]}.svg"
