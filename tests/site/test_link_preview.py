import html
import re

import pytest
from PIL import Image

from tessel.cli import main
from tessel.site.link_preview import site_address


def tags(site):
    start = (site / "index.html").read_text("utf-8")[:4000]
    found = re.findall(
        r'<meta (?:property="(og:.+?)"|name="(twitter:.+?)") content="(.+?)">', start
    )
    return {og or twitter: html.unescape(content) for og, twitter, content in found}


def test_with_an_address_the_page_names_an_image_that_no_player_downloads(tmp_path, built_site):
    assert main(["build", str(tmp_path), "--url", "https://example.org/a&b"]) == 0
    found = tags(tmp_path)
    assert found["og:image"] == "https://example.org/a&b/preview.png"
    assert found["twitter:card"] == "summary_large_image"
    assert Image.open(tmp_path / "preview.png").size == (1200, 630)
    assert (found["og:image:width"], found["og:image:height"]) == ("1200", "630")
    assert (tmp_path / "index.html").read_text("utf-8").count("preview.png") == 1
    assert (tmp_path / "sw.js").read_bytes() == (built_site / "sw.js").read_bytes()
    assert b"preview" not in (tmp_path / "sw.js").read_bytes()


def test_without_an_address_the_page_has_the_tags_that_need_none(built_site):
    assert set(tags(built_site)) == {"og:type", "og:title", "og:description", "twitter:card"}
    assert not (built_site / "preview.png").exists()


@pytest.mark.parametrize("ending", ["", "/", "//", "/index.html"])
@pytest.mark.parametrize("folder", ["https://example.org", "http://example.org:8080/games/tessel"])
def test_an_address_names_the_sites_folder(folder, ending):
    assert site_address(folder + ending) == f"{folder}/"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "must begin with https://"),
        ("example.org/tessel", "must begin with https://"),
        ("ftp://example.org/", "must begin with https://"),
        ("https:///tessel", "and a host"),
        ("https://[", "cannot be read"),
        ("https://example.org:port/", "cannot be read"),
        ("https://example.org/my game", "no spaces"),
        ("https://example.org/\n", "no spaces"),
        ("https://me@example.org/", "no user name"),
        ("https://example.org/#daily", "fragment"),
    ],
)
def test_a_bad_address_is_refused_in_one_line_and_nothing_is_built(tmp_path, capsys, url, cause):
    assert main(["build", str(tmp_path / "site"), "--url", url]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "site").exists()
