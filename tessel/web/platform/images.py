"""Decodes, draws and encodes photos. The browser does the work, on canvases."""

from tessel.core.pictures.crop import Crop, centred
from tessel.core.pictures.photo_limits import check_file, undecodable, working_size
from tessel.core.session.state import Cropping
from tessel.web.platform.dom import Js, document, window
from tessel.web.platform.outcome import outcome

_SIDE = 996  # Three pixels for each of the picture's.
_JPEG_QUALITY = 0.88


async def decode(file: Js) -> Cropping:
    """The file as a canvas: upright, opaque and small enough to work on."""
    check_file(file.name, file.size)
    image, url = document.createElement("img"), window.URL.createObjectURL(file)
    try:
        # Loading reads only the header, so the limit applies before any pixel is decoded.
        image.src = url
        if not await outcome(image, "onload", "onerror"):
            raise undecodable(file.name, file.type)
        canvas = _canvas(*working_size(file.name, image.naturalWidth, image.naturalHeight))
        context = canvas.getContext("2d")
        context.fillStyle = window.getComputedStyle(document.body).getPropertyValue("--card")
        context.fillRect(0, 0, canvas.width, canvas.height)
        context.imageSmoothingQuality = "high"
        context.drawImage(image, 0, 0, canvas.width, canvas.height)
    finally:
        window.URL.revokeObjectURL(url)
    return Cropping(canvas, centred(canvas.width, canvas.height))


def draw(image: Js, crop: Crop, canvas: Js) -> None:
    context = canvas.getContext("2d")
    context.imageSmoothingQuality = "high"
    context.drawImage(image, *crop.square, 0, 0, canvas.width, canvas.height)


def jpeg(image: Js, crop: Crop) -> str:
    """The square as a data URL. Redrawn like this, it carries none of the photo's metadata."""
    draw(image, crop, canvas := _canvas(_SIDE, _SIDE))
    return str(canvas.toDataURL("image/jpeg", _JPEG_QUALITY))


def _canvas(width: int, height: int) -> Js:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas
