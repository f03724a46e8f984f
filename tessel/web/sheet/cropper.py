"""Moves and zooms a square on a photo, by one finger, two fingers, a slider or the keys."""

from math import dist

from tessel.core.board import STEPS
from tessel.core.controls import ARROWS
from tessel.core.crop import Crop, centred, dragged, zoomed
from tessel.web.dom import Js, Node

_KEY_STEP = 0.05
_ZOOM_KEYS = {"+": 1.1, "=": 1.1, "-": 1 / 1.1}
_JPEG_QUALITY = 0.88


class Cropper:
    def __init__(self, sheet: Node) -> None:
        self._sheet = sheet
        self._view, self._slider = sheet.find(".crop canvas"), sheet.find(".crop input")
        self._photo: Js = None
        self._crop = centred(1, 1)
        self._fingers: dict[int, tuple[float, float]] = {}
        self._view.on("pointerdown", self._down)
        self._view.on("pointermove", self._move)
        self._view.on("lostpointercapture", self._up)
        self._view.on("keydown", self._key)
        self._slider.on(
            "input", lambda event: self._draw(zoomed(self._crop, float(event.target.value)))
        )

    def open(self, photo: Js) -> None:
        self._photo = photo
        self._fingers.clear()
        self._draw(centred(photo.width, photo.height))
        self._sheet.mark("cropping", True)
        self._view.focus()

    def close(self) -> None:
        self._photo = None
        self._sheet.mark("cropping", False)

    def jpeg(self) -> str:
        """The square as it is shown. Redrawn like this, it carries none of the photo's metadata."""
        return str(self._view.element.toDataURL("image/jpeg", _JPEG_QUALITY))

    def _draw(self, crop: Crop) -> None:
        if self._photo is None:
            return
        self._crop, canvas = crop, self._view.element
        context = canvas.getContext("2d")
        context.imageSmoothingQuality = "high"
        context.drawImage(self._photo, *crop.square, 0, 0, canvas.width, canvas.height)
        self._slider.element.value = crop.zoom

    def _down(self, event: Js) -> None:
        self._view.element.setPointerCapture(event.pointerId)
        self._fingers[event.pointerId] = (event.clientX, event.clientY)

    def _up(self, event: Js) -> None:
        self._fingers.pop(event.pointerId, None)

    def _move(self, event: Js) -> None:
        was = self._fingers.pop(event.pointerId, None)
        if was is None:
            return
        now, crop = (event.clientX, event.clientY), self._crop
        other = next(iter(self._fingers.values()), None)
        if other and dist(was, other):
            crop = zoomed(crop, crop.zoom * dist(now, other) / dist(was, other))
        self._fingers[event.pointerId] = now
        # The photo follows the point midway between the fingers.
        reach = self._view.element.clientWidth * len(self._fingers)
        self._draw(dragged(crop, (now[0] - was[0]) / reach, (now[1] - was[1]) / reach))

    def _key(self, event: Js) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key in ARROWS:
            right, down = STEPS[ARROWS[event.key]]
            self._draw(dragged(self._crop, right * _KEY_STEP, down * _KEY_STEP))
        elif event.key in _ZOOM_KEYS:
            self._draw(zoomed(self._crop, self._crop.zoom * _ZOOM_KEYS[event.key]))
        else:
            return
        event.preventDefault()
