"""Decodes, draws and encodes photos. The browser does the work, on canvases."""

from pyodide.ffi import JsException

from tessel.core.extras.gifts.cutting import Collage
from tessel.core.extras.gifts.likeness import SAMPLE_SIDE, Sample
from tessel.core.extras.pictures import photo
from tessel.core.extras.pictures.crop import Crop, centred
from tessel.core.extras.pictures.photo import photo_refusal
from tessel.core.extras.session.sheet import Cropping
from tessel.core.pictures import PHOTO_SIDE
from tessel.core.refusal import Cause, RefusalError
from tessel.web.extras.platform.outcome import outcome
from tessel.web.extras.ports import FileError
from tessel.web.platform.dom import Js, document, window

_JPEG_QUALITY = 0.88
_FIRST_SAMPLE_SIDE = 8 * SAMPLE_SIDE
_BEHIND = "#F4F0E6"  # What shows through a transparent photo.
_TEST_COLOUR = (200, 64, 46)


async def decode(file: Js) -> Cropping:
    """The file as a canvas: upright, opaque and small enough to work on."""
    photo.check_file(file.name, file.size)
    url = window.URL.createObjectURL(file)
    try:
        # Loading reads only the header, so the limit applies before any pixel is decoded.
        image = document.createElement("img")
        image.src = url
        if not await outcome(image, "load", "error"):
            raise photo.undecodable(file.name, file.type)
        is_vector = file.type == "image/svg+xml"
        size = photo.working_size(file.name, image.naturalWidth, image.naturalHeight, is_vector)
        canvas = _canvas(*size)
        # Unlike drawing, this fails on a damaged file, as far as the browser's decoder can tell.
        # `image.decode()` would not do: Chromium's passes damaged files, and may refuse large ones.
        if not is_vector:
            (await window.createImageBitmap(file, resizeWidth=1, resizeHeight=1)).close()
        context = canvas.getContext("2d")
        context.fillStyle = _BEHIND
        context.fillRect(0, 0, canvas.width, canvas.height)
        context.imageSmoothingQuality = "high"
        context.drawImage(image, 0, 0, canvas.width, canvas.height)
    except JsException as error:
        raise photo_refusal(Cause.PHOTO_DAMAGED, file.name) from error
    finally:
        window.URL.revokeObjectURL(url)
    _check_reading_back(canvas)
    return Cropping(canvas, centred(canvas.width, canvas.height))


def draw(image: Js, crop: Crop, canvas: Js) -> None:
    context = canvas.getContext("2d")
    context.imageSmoothingQuality = "high"
    context.drawImage(image, *crop.square, 0, 0, canvas.width, canvas.height)


async def jpeg(image: Js, crop: Crop) -> str:
    """The square as a data URL. Redrawn like this, it carries none of the photo's metadata."""
    draw(image, crop, canvas := _canvas(PHOTO_SIDE, PHOTO_SIDE))
    return data_url(canvas)


def data_url(canvas: Js) -> str:
    return str(canvas.toDataURL("image/jpeg", _JPEG_QUALITY))


async def load(address: str) -> Js:
    image = document.createElement("img")
    image.src = address
    if not await outcome(image, "load", "error"):
        raise FileError
    return _resized(image, PHOTO_SIDE)


def collage(image: Js, plan: Collage) -> Js:
    canvas = _canvas(plan.side, plan.side)
    draw_part = canvas.getContext("2d").drawImage
    for source, target in plan.parts:
        draw_part(image, *source, *target)
    return canvas


def sample(canvas: Js) -> Sample:
    """By halves, since in one step some browsers skip pixels and others average them."""
    size, side = (canvas.width, canvas.height), 2 * _FIRST_SAMPLE_SIDE
    while (side := side // 2) >= SAMPLE_SIDE:
        canvas = _resized(canvas, side)
    pixels = canvas.getContext("2d").getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE)
    return Sample(pixels.data.to_bytes(), *size)


def _resized(image: Js, side: int) -> Js:
    context = (canvas := _canvas(side, side)).getContext("2d")
    context.imageSmoothingQuality = "high"
    context.drawImage(image, 0, 0, side, side)
    return canvas


def _check_reading_back(source: Js) -> None:
    """A browser may forbid reading a canvas, or answer with noise to foil fingerprinting.

    Noise comes with no error: Firefox 153, with `privacy.resistFingerprinting`, read this test
    colour back as (87, 228, 178, 140). So only a known pixel can tell.
    """
    context = _canvas(1, 1).getContext("2d")
    try:
        context.drawImage(source, 0, 0, 1, 1)
        context.fillStyle = f"rgb{_TEST_COLOUR}"
        context.fillRect(0, 0, 1, 1)
        read = context.getImageData(0, 0, 1, 1).data.to_bytes()
    except JsException as error:
        raise RefusalError(Cause.CANVAS_TAINTED) from error
    # Some browsers only jitter the last bits, which does a photo no harm.
    if any(abs(part - drawn) > 8 for part, drawn in zip(read, (*_TEST_COLOUR, 255), strict=True)):
        raise RefusalError(Cause.CANVAS_UNREADABLE)


def _canvas(width: int, height: int) -> Js:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas
