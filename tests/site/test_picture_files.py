"""The drawings in `pictures/`."""

from xml.etree import ElementTree

import pytest

from tessel.core.pictures import CATALOGUE, picture_path
from tests.support import ROOT


def test_the_catalogue_and_the_pictures_folder_agree():
    assert {ROOT / picture_path(number) for number in CATALOGUE} == set(ROOT.glob("pictures/*"))


@pytest.mark.parametrize("number", CATALOGUE)
def test_a_picture_is_flat_shapes_on_332_square(number):
    svg = ElementTree.parse(ROOT / picture_path(number)).getroot()
    tags = [element.tag.split("}")[1] for element in svg.iter()]
    assert svg.attrib == {"viewBox": "0 0 332 332"}
    assert sum(tag.endswith("Gradient") for tag in tags) <= 2
    assert not {
        "script",
        "image",
        "text",
        "filter",
        "animate",
        "animateTransform",
        "animateMotion",
    } & set(tags)
