"""Choosing a square from a photo, and the limits on what a photo may be."""

from math import sqrt
from typing import NamedTuple

LARGEST_FILE_MB = 50
LARGEST_MEGAPIXELS = 128
MOST_ZOOM = 4

# The copy that is cropped. Safari on an iPhone draws nothing on a canvas much larger than this.
_WORKING_SHORT_SIDE, _WORKING_LONG_SIDE, _WORKING_PIXELS = 3000, 8000, 12_000_000


class PhotoError(ValueError):
    """A file cannot be played as a photo. The message names the cause."""


class Crop(NamedTuple):
    """A square on a photo, by its centre in the photo's pixels."""

    width: int
    height: int
    x: float
    y: float
    zoom: float = 1

    @property
    def side(self) -> float:
        return min(self.width, self.height) / self.zoom

    @property
    def square(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        return self.x - self.side / 2, self.y - self.side / 2, self.side, self.side


def centred(width: int, height: int) -> Crop:
    return Crop(width, height, width / 2, height / 2)


def dragged(crop: Crop, right: float, down: float) -> Crop:
    """The crop after the photo moves under it, by shares of the square's side."""
    half = crop.side / 2
    return crop._replace(
        x=min(max(crop.x - right * crop.side, half), crop.width - half),
        y=min(max(crop.y - down * crop.side, half), crop.height - half),
    )


def zoomed(crop: Crop, zoom: float) -> Crop:
    return dragged(crop._replace(zoom=min(max(zoom, 1), MOST_ZOOM)), 0, 0)


def check_file(name: str, size: int) -> None:
    if size == 0:
        raise PhotoError(f"{_quoted(name)} is empty.")
    if size > LARGEST_FILE_MB * 1_000_000:
        raise PhotoError(f"{_quoted(name)} is over the limit of {LARGEST_FILE_MB} MB.")


def undecodable(name: str, media_type: str) -> PhotoError:
    if media_type.startswith("image/") or name.lower().endswith((".heic", ".heif")):
        return PhotoError(f"This browser cannot decode {_quoted(name)}. Try a JPEG or a PNG.")
    return PhotoError(f"{_quoted(name)} is not an image.")


def working_size(name: str, width: int, height: int) -> tuple[int, int]:
    """The size to scale a photo down to before it is cropped."""
    if not (width and height):
        raise PhotoError(f"{_quoted(name)} has no size of its own.")
    if width * height > LARGEST_MEGAPIXELS * 1_000_000:
        raise PhotoError(f"{_quoted(name)} is over the limit of {LARGEST_MEGAPIXELS} megapixels.")
    scale = min(
        1,
        _WORKING_SHORT_SIDE / min(width, height),
        _WORKING_LONG_SIDE / max(width, height),
        sqrt(_WORKING_PIXELS / (width * height)),
    )
    return max(1, round(width * scale)), max(1, round(height * scale))


def _quoted(name: str) -> str:
    return f"“{name if len(name) <= 40 else f'{name[:28]}…{name[-10:]}'}”"
