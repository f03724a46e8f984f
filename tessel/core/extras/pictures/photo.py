"""Which files are accepted as a photo, and why the others are refused."""

from math import inf, sqrt

from tessel.core.refusal import Cause, RefusalError

LARGEST_FILE_MB = 50
LARGEST_MEGAPIXELS = 128

# The copy that is cropped. Safari on an iPhone draws nothing on a canvas much larger than this.
_WORKING_SHORT_SIDE, _WORKING_LONG_SIDE, _WORKING_PIXELS = 3000, 8000, 12_000_000
_EVERY_BROWSER_DECODES = ("image/jpeg", "image/png", "image/webp")


def check_file(name: str, size: int) -> None:
    if size == 0:
        raise photo_refusal(Cause.PHOTO_EMPTY, name)
    if size > LARGEST_FILE_MB * 1_000_000:
        raise photo_refusal(Cause.PHOTO_TOO_LARGE, name, limit=LARGEST_FILE_MB)


def undecodable(name: str, media_type: str) -> RefusalError:
    if media_type in _EVERY_BROWSER_DECODES:
        return photo_refusal(Cause.PHOTO_DAMAGED, name)
    is_image = media_type.startswith("image/") or name.lower().endswith((".heic", ".heif"))
    return photo_refusal(Cause.UNDECODABLE if is_image else Cause.NOT_AN_IMAGE, name)


def working_size(name: str, width: int, height: int, is_vector: bool = False) -> tuple[int, int]:
    """The size to draw a photo at before it is cropped. Only a vector image gains by growing."""
    if not (width and height):
        raise photo_refusal(Cause.NO_PIXELS, name)
    if not is_vector and width * height > LARGEST_MEGAPIXELS * 1_000_000:
        raise photo_refusal(Cause.TOO_MANY_PIXELS, name, limit=LARGEST_MEGAPIXELS)
    scale = min(
        inf if is_vector else 1,
        _WORKING_SHORT_SIDE / min(width, height),
        _WORKING_LONG_SIDE / max(width, height),
        sqrt(_WORKING_PIXELS / (width * height)),
    )
    return max(1, round(width * scale)), max(1, round(height * scale))


def photo_refusal(cause: Cause, name: str, **values: object) -> RefusalError:
    short_name = name if len(name) <= 40 else f"{name[:28]}…{name[-10:]}"
    return RefusalError(cause, name=short_name, **values)
