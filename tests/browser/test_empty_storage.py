"""A new player's storage is empty, whatever they do first."""

import json

from playwright.sync_api import expect

from tests.support import NEARLY

LINK = f"#board={','.join(map(str, NEARLY))}"
OPEN_WITH_NO_TABLES = """() => new Promise((resolve) => {
  const opening = indexedDB.open('tessel', 1);
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def exported_moves(player):
    player.open_menu("Records")
    with player.page.expect_download(timeout=5000) as download:
        player.button("Export").tap()
    return [solve["moves"] for solve in json.loads(download.value.path().read_text())["solves"]]


def test_a_first_game_with_a_hint_is_exported(play):
    player = play(link=LINK)
    player.press("h")
    expect(player[".note"]).to_contain_text("from home")
    player.push("LLL")
    player.expect_result()
    assert exported_moves(player.reload()) == [3]


def test_a_database_that_was_left_with_no_tables_is_repaired(visit, url):
    player = visit(f"{url}icons/apple-touch-180.png", wait=False, expected="404")
    player.page.evaluate(OPEN_WITH_NO_TABLES)
    player.page.goto(url + LINK)
    player.wait_for_start().push("LLL")
    player.expect_result()
    assert exported_moves(player.reload()) == [3]
