"""Records, Export and Import."""

import json

import pytest
from playwright.sync_api import expect

from tessel.core.stored.solve import SOLVE
from tests.browser.accessibility import assert_accessible
from tests.browser.player import FILL_SHELVES, MANUAL_FRAMES, WEB_SHARE
from tests.support import FIXTURES, MIXED, NEARLY, earned, fixture, many_solves, saved

EXPORT = (FIXTURES / "export-1.json").read_text()
NOTE_PERSIST = "if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
FILL_DATABASE = """IDBObjectStore.prototype.put = () => {
  throw new DOMException('', 'QuotaExceededError');
}; null"""


def expect_figures(player, figures):
    expect(player[".categories + .figures b"]).to_have_text(figures)


def exported(player):
    with player.page.expect_download() as download:
        player.button("Export").tap()
    return json.loads(download.value.path().read_text())


def test_import_merges_once_and_a_solve_can_be_played_again(play):
    player = play(earned({"5-full": 300}))
    player.open_menu("Records")
    player.import_records(EXPORT.replace("\n", "\r\n").encode("utf-16"), "Imported 6 new results.")
    expect_figures(player, ["0:09", "20", "5", "0:15.0", "–"])
    expect(player[".chart svg"]).to_have_accessible_name(
        "Your last 5 times, oldest first: 0:10.0, 0:40.0, 0:12.0, 0:19.0, 0:14.0."
    )
    merged = exported(player)
    added = {"version": 4, "known": False, "late": False, "log": None}
    added |= {"restarted": False, "game_id": "", "session": 0, "by_keys": False}
    assert merged["solves"] == [solve | added for solve in json.loads(EXPORT)["solves"]]
    bests = {name: best for name, best in merged["records"]["seconds"].items() if "@" not in name}
    assert bests == {"5-full": 300, "4-full": 9, "3-easy": 4}

    player.import_records(EXPORT.encode("utf-8-sig"), "is already here.")
    player.import_records(EXPORT[:-40].encode(), "Nothing was imported. The file is not whole")
    player.reload().open_menu("Records")
    assert exported(player) == merged
    player.page.get_by_role("combobox", name="Size").select_option("5×5")
    expect_figures(player, ["5:00", "–", "0", "–", "–"])
    player[".recent .summary"].first.tap()
    player.button("Play", ".recent").tap()
    expect(player[".note"]).to_have_text("Beat 0:14 and 32 moves")
    assert player.board == MIXED


@pytest.mark.parametrize(("keys", "taps", "by_keys"), [("LL", [15], True), ("L", [14, 15], False)])
def test_a_solve_is_by_keys_if_most_of_its_moves_are(play, keys, taps, by_keys):
    player = play(saved(NEARLY))
    player.push(keys)
    for cell in taps:
        player.tap(cell)
    player.expect_result()
    player.open_menu("Records")
    assert [solve["by_keys"] for solve in exported(player)["solves"]] == [by_keys]


def test_two_tabs_share_one_game_and_keep_each_others_solves_and_bests(play):
    first = play(saved(NEARLY, "L", ms=90_000), script=f"{MANUAL_FRAMES};{NOTE_PERSIST}", cold=True)
    second = first.another_tab()
    second.press("Escape")
    second.push("RL")
    first.expect_moves(3)
    second.push("LL")
    expect(first[".notice"]).to_contain_text("finished in another tab")
    expect(first[".hud .best b"]).to_have_text("1:30")
    second.wait_for_value("localStorage.getItem('tessel.unfiled')", None)

    first.follow_link("#board=1,2,3,4,5,6,0,7,8")
    expect(first[".bar i"]).to_have_count(8)
    first.push("LL")
    expect(first[".result.show .tag"]).to_have_text("Picture restored")
    assert first.page.evaluate("window.asked") or second.page.evaluate("window.asked")
    assert first.reload().hud[2] == "1:30"
    for way_in in ("header .menu", ".door[value=records]"):
        first[way_in].dispatch_event("click")
    expect(first[".recent .summary b"]).to_have_text(["0:00.0 · 2 moves", "1:30.0 · 5 moves"])


def test_a_home_screen_app_exports_by_share_sheet_even_a_solve_that_had_no_room(play):
    player = play(saved(NEARLY), script=f"navigator.standalone = true; {WEB_SHARE}")
    player.open_menu("Records")
    expect(player[".from-safari"]).to_be_visible()
    assert_accessible(player)
    player.close_menu()
    player.page.evaluate(FILL_DATABASE)
    player.push("LLL")
    player.expect_result()
    player.open_menu("Records")
    expect(player[".records .empty"]).to_be_hidden()
    player.import_records(EXPORT.encode(), "Nothing was imported. Storage is blocked or full.")

    status = player[".sheet .status p"]
    for refusal, words in (("AbortError", "Nothing was exported."), ("NotAllowedError", "ready")):
        player.page.evaluate("(name) => (shareError = name)", refusal)
        player.button("Export").tap()
        expect(status).to_contain_text(words)
    player.page.evaluate("shareError = null")
    player.button("Save it").tap()
    expect(status).to_have_text("Exported your bests and 1 result.")
    assert player.page.evaluate("shared.duringPress")
    backup = json.loads(player.page.evaluate("shared.files[0].text()"))
    assert [solve["moves"] for solve in backup["solves"]] == [3]
    assert backup["records"]["days"] == []


def test_a_version_1_database_opens_whole_and_unreadable_rows_are_skipped(visit, url):
    player = visit(f"{url}licences.txt", wait=False, expected="404")
    shelves = fixture("database-1.json")
    shelves["solves"] |= {"newer": {"version": 9}, "damaged": {"version": 1}}
    player.page.evaluate(FILL_SHELVES, [shelves, 1, [*shelves]])
    player.page.goto(url)
    player.wait_for_start().open_menu("Records")
    expect_figures(player, ["0:14", "32", "1", "–", "–"])
    expect(player[".gallery .photo img"]).to_have_attribute("src", shelves["photo"]["photo"]["url"])


def test_a_solve_deleted_in_one_tab_leaves_the_others_list_with_local_storage_blocked(play):
    first = play(script="Storage.prototype.setItem = () => { throw Error(); }; null", cold=True)
    first.fill_database({"solves": {one.key: SOLVE.versioned(one) for one in many_solves(3)}})
    first.open_menu("Records")
    second = first.another_tab()
    second.open_menu("Records")
    for _ in range(2):
        second[".recent .summary"].first.tap()
        second.button("Delete", ".recent").tap()
        expect(second.button("Delete", ".recent")).to_be_hidden()
    expect(first[".recent .summary:visible"]).to_have_count(1)
    second.button("Take back").tap()
    expect(first[".recent .summary:visible"]).to_have_count(3)


def test_a_stored_solve_is_shared_as_a_challenge_that_opens(play, url):
    player = play(saved(NEARLY), script=WEB_SHARE)
    player.open_menu("Records")
    player.import_records(EXPORT.encode(), "Imported")
    player[".recent .summary"].filter(has_text="44 moves").tap()
    assert_accessible(player)
    player.button("Share", ".recent").tap()
    player.give_name()
    shared = player.page.evaluate("shared")
    assert shared["text"] == "I solved this 4×4 Tessel in 0:19 and 44 moves. Your turn."
    assert shared["duringPress"]
    player.expect_page("records")

    player.follow_link(shared["url"].removeprefix(url))
    expect(player[".note"]).to_have_text("Beat 0:19 and 44 moves")
    assert player.board == MIXED
