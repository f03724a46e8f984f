"""Records, Export and Import."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import Player
from tests.browser.screens import assert_fits_every_phone
from tests.support import FIXTURES, MIXED, NEARLY, fixture, saved

EXPORT = (FIXTURES / "export-1.json").read_text()
NOTE_PERSIST = "if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
FILL_DATABASE = """IDBObjectStore.prototype.put = () => {
  throw new DOMException('', 'QuotaExceededError');
}; null"""


def open_records(player):
    player.open_more()
    expect(player[".records"]).to_have_attribute("aria-busy", "false")


def figures(player):
    return player[".categories + .figures b"].all_text_contents()


def exported(player):
    with player.page.expect_download() as download:
        player.button("Export").tap()
    return json.loads(download.value.path().read_text())


def test_import_merges_once_and_a_solve_can_be_played_again(play):
    player = play({"tessel.records": {"version": 1, "seconds": {"5-full": 300}}})
    open_records(player)
    player.import_records(EXPORT.replace("\n", "\r\n").encode("utf-16"), "Imported 6 new solves.")
    assert figures(player) == ["0:09", "20", "5", "0:15.0", "–", "2.0×"]
    expect(player[".chart svg"]).to_have_accessible_name(
        "Your last 5 times, oldest first: 0:10, 0:40, 0:12, 0:19, 0:14."
    )
    merged = exported(player)
    assert merged["solves"] == json.loads(EXPORT)["solves"]
    assert merged["records"]["seconds"] == {"5-full": 300, "4-full": 9, "3-easy": 4}

    player.import_records(EXPORT.encode("utf-8-sig"), "is already here.")
    player.import_records(EXPORT[:-40].encode(), "Nothing was imported. The file is not whole")
    player.import_records(b" " * 32_000_001, "over the limit of 32 MB")
    open_records(player.reload())
    assert exported(player) == merged
    player.button("5×5", ".categories").tap()
    assert figures(player) == ["5:00", "–", "0", "–", "–", "–"]
    player[".recent button"].first.tap()
    expect(player[".note"]).to_have_text("Beat 0:14 and 32 moves")
    assert player.board == MIXED


def test_two_tabs_keep_each_others_solves(play, url):
    first = play(saved(NEARLY), script=NOTE_PERSIST)
    open_records(first)
    expect(first[".records .empty"]).to_be_visible()
    first.close_more()
    second = Player(first.page.context.new_page())
    second.page.goto(url)
    second.wait_for_start().push("LRLLL")
    first.press("Escape")
    first.push("LLL")
    for tab in (second, first):
        expect(tab[".result.show .par"]).to_contain_text("shortest")
    assert first.page.evaluate("asked")
    open_records(first)
    expect(first[".records .empty"]).to_be_hidden()
    assert figures(first)[1:] == ["3", "2", "–", "–", "1.3×"]


def test_a_solve_that_has_no_room_can_still_be_exported(play):
    player = play(saved(NEARLY))
    player.page.evaluate(FILL_DATABASE)
    player.push("LLL")
    player.expect_result()
    expect(player[".unsaved"]).to_have_text("New solves are not being saved.")
    expect(player[".unsaved"]).to_be_visible()
    open_records(player)
    player.import_records(EXPORT.encode(), "Nothing was imported. Storage is blocked or full.")
    backup = exported(player)
    assert [solve["moves"] for solve in backup["solves"]] == [3]
    assert backup["records"]["days"] == []


def test_a_version_1_database_opens_whole_and_unreadable_rows_are_skipped(play):
    player = play()
    shelves = fixture("database-1.json")
    shelves["solves"] |= {"newer": {"version": 9}, "damaged": {"version": 1}}
    player.fill_database(shelves)
    open_records(player)
    assert figures(player) == ["0:14", "32", "1", "–", "–", "2.0×"]
    expect(player[".gallery .photo img"]).to_have_attribute("src", shelves["photo"]["photo"]["url"])


def test_the_whole_sheet_fits_every_phone_and_axe_finds_nothing(play):
    player = play(fixture("storage-1-daily.json"))
    open_records(player)
    player.import_records(EXPORT.encode(), "Imported")
    player.button("Play this board").tap()
    assert_accessible(player)
    assert_fits_every_phone(
        player, ".sheet, .sheet :is(button, .choices, .gallery, .copies, .figures > div)"
    )
