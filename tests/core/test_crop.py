import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.pictures.crop import centred, dragged, zoomed
from tessel.core.pictures.photo import check_file, working_size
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
        ((60_000, 1), (8000, 1)),
    ],
)
def test_a_photo_is_scaled_down_and_never_up(photo, working):
    assert working_size("photo.jpg", *photo) == working


def test_the_limits_name_themselves():
    with refused("128 megapixels"):
        working_size("huge.png", 16_000, 12_000)
    with refused(r"^“x{28}…x{6}\.jpg” is over the limit of 50 MB"):
        check_file("x" * 200 + ".jpg", 50_000_001)
