"""Moves and zooms the crop, by one finger, two fingers, a slider or the keys."""

from math import dist

from tessel.core.extras.session.intents import MoveCrop
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.input.keys import ARROWS
from tessel.core.puzzle.geometry import STEPS
from tessel.web.app import App
from tessel.web.platform.dom import Js, find

_KEY_STEP = 0.05
_KEYS = {
    **{key: MoveCrop(*(_KEY_STEP * step for step in STEPS[way])) for key, way in ARROWS.items()},
    **dict.fromkeys("+=", MoveCrop(zoom_by=1.1)),
    "-": MoveCrop(zoom_by=1 / 1.1),
}


class Cropper:
    def __init__(self, app: App) -> None:
        self._app, self._canvas = app, find(".crop canvas")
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
        self._app.dispatch(MoveCrop((now[0] - was[0]) / reach, (now[1] - was[1]) / reach, zoom_by))

    def _slide(self, event: Js) -> None:
        if (sheet := sheet_of(self._app.session)) and sheet.cropping:
            zoom_by = float(event.target.value) / sheet.cropping.crop.zoom
            self._app.dispatch(MoveCrop(zoom_by=zoom_by))

    def _key(self, event: Js) -> None:
        if event.key in _KEYS and not (event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            self._app.dispatch(_KEYS[event.key])
