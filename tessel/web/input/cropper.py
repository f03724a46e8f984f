"""Moves and zooms the crop, by one finger, two fingers, a slider or the keys."""

from math import dist

from tessel.core.input.keys import ARROWS
from tessel.core.puzzle.geometry import STEPS
from tessel.core.session.intents import MoveCrop
from tessel.web.platform.dom import Js, find
from tessel.web.ports import Loop

_KEY_STEP = 0.05
_KEYS = {
    **{key: MoveCrop(*(_KEY_STEP * step for step in STEPS[way])) for key, way in ARROWS.items()},
    **dict.fromkeys("+=", MoveCrop(zoom_by=1.1)),
    "-": MoveCrop(zoom_by=1 / 1.1),
}


class Cropper:
    def __init__(self, loop: Loop) -> None:
        self._loop, self._canvas = loop, find(".crop canvas")
        self._fingers: dict[int, tuple[float, float]] = {}
        self._canvas.on("pointerdown", self._down)
        self._canvas.on("pointermove", self._move)
        self._canvas.on("lostpointercapture", lambda event: self._fingers.pop(event.pointerId, 0))
        self._canvas.on("keydown", self._key)
        find(".crop input").on("input", self._slide)

    def _down(self, event: Js) -> None:
        if event.isPrimary:
            self._fingers.clear()
        self._canvas.element.setPointerCapture(event.pointerId)
        self._fingers[event.pointerId] = (event.clientX, event.clientY)

    def _move(self, event: Js) -> None:
        was = self._fingers.pop(event.pointerId, None)
        if was is None:
            return
        now, other = (event.clientX, event.clientY), next(iter(self._fingers.values()), None)
        zoom_by = dist(now, other) / dist(was, other) if other and dist(was, other) else 1
        self._fingers[event.pointerId] = now
        # The photo follows the point midway between the fingers.
        reach = self._canvas.element.clientWidth * len(self._fingers)
        self._loop.dispatch(MoveCrop((now[0] - was[0]) / reach, (now[1] - was[1]) / reach, zoom_by))

    def _slide(self, event: Js) -> None:
        if (sheet := self._loop.session.sheet) and sheet.cropping:
            zoom_by = float(event.target.value) / sheet.cropping.crop.zoom
            self._loop.dispatch(MoveCrop(zoom_by=zoom_by))

    def _key(self, event: Js) -> None:
        if event.key in _KEYS and not (event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            self._loop.dispatch(_KEYS[event.key])
