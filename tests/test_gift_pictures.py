"""A photo is hidden by being cut up, comes back whole, and is told from any other picture."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from itertools import combinations
from zlib import crc32

import pytest
from PIL import Image, ImageCms

from tessel.core.extras.gifts.cutting import ORDER, cut_up, put_together
from tessel.core.extras.gifts.jpeg import bare_jpeg
from tessel.core.extras.gifts.likeness import check_likeness, likeness
from tessel.core.pictures import PHOTO_SIDE
from tests import photos
from tests.support import refused

SPOILT = {
    "cropped": [
        lambda image: image.crop((15, 15, 585, 585)),
        lambda image: image.crop((0, 0, 600, 450)),
        lambda image: image.crop((150, 100, 600, 550)),
    ],
    "borders": [
        photos.screenshot,
        lambda image: photos.screenshot(image, (640, 640), 600, (20, 20)),
        lambda image: photos.screenshot(image, (1280, 720), 500, (600, 90)),
    ],
    "different": [
        lambda _: sent(99),
        lambda _: photos.photo(98).crop((0, 0, 996, 747)),
        lambda image: image.rotate(90),
    ],
}


@cache
def sent(seed):
    return photos.collage(photos.photo(seed), cut_up(PHOTO_SIDE))


def test_no_piece_stays_in_line_or_touches_a_neighbour_and_the_order_never_changes():
    def touch(one, other):
        return max(abs(one // 8 - other // 8), abs(one % 8 - other % 8)) == 1

    assert sorted(ORDER) == [*range(64)]
    assert crc32(repr(cut_up(PHOTO_SIDE)).encode()) == 3940798371
    assert all(
        piece // 8 != cell // 8 and piece % 8 != cell % 8 for cell, piece in enumerate(ORDER)
    )
    pairs = combinations(range(64), 2)
    assert not any(touch(one, other) and touch(ORDER[one], ORDER[other]) for one, other in pairs)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("seed", range(4))
def test_it_comes_back_through_a_chat_app(seed, kind):
    come = photos.decoded(photos.through_a_chat(sent(seed), kind))
    check_likeness(photos.sample(come), likeness(photos.sample(sent(seed))))
    whole = photos.collage(come, put_together(*come.size))
    assert (
        photos.difference(whole, photos.photo(seed))
        < 4
        < 30
        < photos.difference(come, photos.photo(seed))
    )


@pytest.mark.parametrize("cause", SPOILT)
@pytest.mark.parametrize("seed", range(3))
def test_any_other_picture_is_refused_with_its_cause(seed, cause):
    come = photos.decoded(photos.through_a_chat(sent(seed)))
    for spoil in SPOILT[cause]:
        with refused(cause):
            check_likeness(photos.sample(spoil(come)), likeness(photos.sample(sent(seed))))


@pytest.mark.parametrize("size", [(1, 1), (8000, 3), (600, 600)])
def test_a_blank_picture_of_any_shape_is_a_different_one(size):
    with refused("different"):
        check_likeness(photos.sample(Image.new("RGB", size)), likeness(photos.sample(sent(0))))


def test_the_file_has_the_same_pixels_and_no_metadata():
    (exif := Image.Exif())[0x010F] = "A camera"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = photos.encoded(sent(0), exif=exif, icc_profile=profile, comment="Hello")
    bare = bare_jpeg(f"data:image/jpeg;base64,{b64encode(data).decode()}")
    assert [name for name, _ in Image.open(BytesIO(bare)).applist] == ["APP0"]
    assert photos.decoded(bare).tobytes() == photos.decoded(data).tobytes()
