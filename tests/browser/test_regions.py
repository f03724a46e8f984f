"""Numbers, dates and the week follow the browser's region, whatever the language."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.player import clock_at
from tests.support import FIXTURES, OPEN, saved

EXPORT = {
    "name": "records.json",
    "mimeType": "application/json",
    "buffer": (FIXTURES / "export-1.json").read_bytes(),
}
SATURDAY, SUNDAY, MONDAY = 5, 6, 0
TUESDAY = 1  # 1 December 2026.


@pytest.mark.parametrize(
    ("locale", "first", "initials", "date"),
    [
        ("en-GB", MONDAY, "MTWTFSS", "25 Dec"),
        ("en-US", SUNDAY, "SMTWTFS", "Dec 25"),
        ("ar-EG", SATURDAY, "سحنثرخج", "25 ديسمبر"),
    ],
    ids=["en-GB", "en-US", "ar-EG"],
)
def test_the_week_starts_on_the_regions_day(play, locale, first, initials, date):
    player = play(
        saved(OPEN), script=clock_at("2026-12-25T12:00Z"), locale=locale, timezone_id="UTC"
    )
    player.open_menu("Today")
    expect(player[".todays .date"]).to_have_text(date)
    expect(player[".weekdays i"]).to_have_text([*initials])
    tuesday = player[".weekdays i"].nth((TUESDAY - first) % 7)
    assert player.middle(player[".days button"].first)[0] == pytest.approx(
        player.middle(tuesday)[0], abs=1
    )


@pytest.mark.parametrize(
    ("locale", "average", "delimiter"),
    [("de-DE", "0:15,0", ";"), ("de-CH", "0:15.0", ","), ("es-MX", "0:15.0", ",")],
)
def test_figures_and_the_spreadsheet_go_by_the_regions_decimal_mark(
    play, locale, average, delimiter
):
    player = play(saved(OPEN), locale=locale)
    expect(player["html"]).to_have_attribute("lang", locale[:2])
    player.open_menu("Records")
    player[".import-file"].set_input_files(EXPORT)
    expect(player["[data-figure=of-5]"]).to_have_text(average)
    with player.page.expect_download() as download:
        player["[data-command=export-csv]"].dispatch_event("click")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    heading, *rows = csv.reader(lines, delimiter=delimiter)
    assert heading[:3] == ["finished_utc", "size", "kind"]
    assert [len(row) for row in rows] == [len(heading)] * 6


def test_a_browser_whose_language_is_no_language_tag_still_has_dates_and_figures(play):
    """WebKit on Linux passes on the system's locale, which may be "C"."""
    player = play(saved(OPEN), script="Object.defineProperty(navigator, 'language', {value: 'C'})")
    player.open_menu("Today")
    expect(player[".todays .date"]).not_to_be_empty()
    expect(player[".notice"]).to_be_hidden()


def test_the_languages_are_browsed_by_key_and_only_a_choice_reloads(play):
    player = play(saved(OPEN))
    player.open_menu("Language")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.button("System").focus()
    player.press("ArrowDown", "ArrowDown", "Tab", "ArrowDown")
    expect(player[".languages [aria-pressed=true]"]).to_have_text("System")
    assert asked == []

    with player.page.expect_navigation():
        player.button("Deutsch").press("Enter")
    expect(player.wait_for_start()["html"]).to_have_attribute("lang", "de")
    assert player.board == OPEN
