"""Choosing a square from a photo."""

from typing import NamedTuple

MOST_ZOOM = 4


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
