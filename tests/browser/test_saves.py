from playwright.sync_api import expect

from tests.browser.player import BLOCK_STORAGE, MANUAL_FRAMES, Player
from tests.support import NEARLY, OPEN, board, fixture, saved

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
  }
  // Removing the finished game must not make room either.
  Storage.prototype.removeItem = () => {};
}"""


def test_a_game_survives_a_reload_and_another_while_python_loads(play):
    player = play(saved(OPEN), script=MANUAL_FRAMES)
    player.push("LUR")
    player.frames(100, 75)
    before = player.board
    player.page.route("**/*.wasm*", lambda _: None, times=1)  # Never answered.
    with player.page.expect_request("**/*.wasm*"):
        player.page.reload()
    player.expect_phase("loading")
    player.reload().expect_phase("paused")
    assert (player.board, player.hud) == (before, ("3", "0:07", "1:58"))
    player.press("Escape")
    player.frames(100, 5)
    assert player.hud[1] == "0:08"


def test_the_first_version_1_save_opens_whole(play):
    player = play(fixture("storage-1-first.json"))
    assert player.board == board("5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12")
    assert player.hud == ("4", "0:42", "0:14")


def test_the_game_plays_on_a_lan_address_with_all_storage_blocked(visit, url):
    player = visit(url.replace("127.0.0.1", "phone.test"), script=BLOCK_STORAGE)
    assert player.page.evaluate("isSecureContext") is False
    player.push("LR")
    player.expect_phase("running")
    expect(player[".unsaved"]).to_have_text("Nothing is being saved on this device.")
    expect(player[".unsaved"]).to_be_visible()


def test_a_full_store_at_the_solve_still_shows_the_result(play):
    player = play(saved(NEARLY))
    player.push("LL")
    expect(player[".unsaved"]).to_be_hidden()
    player.page.evaluate(FILL_STORAGE)
    player.push("L")
    player.expect_result()
    expect(player[".unsaved"]).to_be_visible()


def test_a_damaged_game_is_set_aside_and_newer_records_are_left_alone(play):
    player = play({"tessel.game": '{"version":1,"dea', "tessel.records": '{"version":9}'})
    player.push("LR")
    player.expect_phase("running")
    assert player.stored("tessel.game.damaged") == '{"version":1,"dea'
    assert player.stored("tessel.records") == '{"version":9}'


def test_a_best_set_in_one_tab_survives_play_in_an_older_one(play, url):
    older = play(saved(NEARLY, "L", ms=90_000), script=MANUAL_FRAMES)
    newer = Player(older.page.context.new_page())
    newer.page.goto(url)
    newer.wait_for_start().press("Escape")
    newer.push("LL")
    expect(older[".hud .best b"]).to_have_text("1:30")
    older.press("Escape")
    older.frames(100, 100)
    older.push("LL")
    expect(older[".result.show .tag"]).to_have_text("Picture restored")
    assert older.reload().hud[2] == "1:30"
