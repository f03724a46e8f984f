import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.pictures.crop import centred, dragged, zoomed
from tessel.core.extras.pictures.photo import check_file, undecodable, working_size
from tessel.core.refusal import Cause
from tests.support import refused

sides = st.integers(1, 11_000)
shares = st.floats(-3, 3)


@given(sides, sides, st.lists(st.tuples(shares, shares, st.floats(0, 9)), max_size=5))
def test_the_square_never_leaves_the_photo(width, height, gestures):
    crop = centred(width, height)
    for right, down, zoom in gestures:
        crop = zoomed(dragged(crop, right, down), zoom)
    left, top, side, _ = crop.square
    assert min(left, top, width - left - side, height - top - side) > -1e-6


@pytest.mark.parametrize(
    ("photo", "working"),
    [
        ((8000, 6000), (4000, 3000)),
        ((16000, 1000), (8000, 500)),
        ((3, 2), (3, 2)),
        ((6000, 6000), (3000, 3000)),
        ((12_000, 4000), (6000, 2000)),
        ((60_000, 1), (8000, 1)),
    ],
)
def test_a_photo_is_scaled_down_and_never_up(photo, working):
    assert working_size("photo.jpg", *photo) == working


@pytest.mark.parametrize(
    ("stated", "working"),
    [((24, 24), (3000, 3000)), ((30, 10), (6000, 2000)), ((24_000, 24_000), (3000, 3000))],
)
def test_a_vector_image_is_as_large_as_can_be_worked_on(stated, working):
    assert working_size("icon.svg", *stated, is_vector=True) == working


def test_the_limits_name_themselves():
    with refused("128 megapixels"):
        working_size("huge.png", 16_000, 12_000)
    with refused(r"^“x{28}…x{6}\.jpg” is over the limit of 50 MB"):
        check_file("x" * 200 + ".jpg", 50_000_001)


def test_a_photo_at_the_limits_is_accepted():
    check_file("large.jpg", 50_000_000)
    assert working_size("large.jpg", 16_000, 8000) == (4899, 2449)


def test_a_file_with_nothing_in_it_is_refused_by_name():
    with refused("^“a.jpg” is empty"):
        check_file("a.jpg", 0)
    with refused("^“a.svg”"):
        working_size("a.svg", 300, 0)


def test_zooming_keeps_the_centre_and_goes_out_as_far_as_the_whole_short_side():
    close = zoomed(centred(800, 400), 2)
    assert (close.square, zoomed(close, 0.1).square) == ((300, 100, 200, 200), (200, 0, 400, 400))


@pytest.mark.parametrize(
    ("name", "media_type", "cause"),
    [
        ("a.jpg", "image/jpeg", Cause.PHOTO_DAMAGED),
        ("a.tiff", "image/tiff", Cause.UNDECODABLE),
        ("IMG_1.HEIC", "", Cause.UNDECODABLE),
        ("a.heif", "", Cause.UNDECODABLE),
        ("a.pdf", "application/pdf", Cause.NOT_AN_IMAGE),
    ],
)
def test_an_image_that_the_browser_cannot_open_is_told_from_another_file(name, media_type, cause):
    assert undecodable(name, media_type).cause is cause
