from playwright.sync_api import expect

from tests.browser.player import BLOCK_STORAGE, MANUAL_FRAMES
from tests.support import NEARLY, OPEN, saved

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


def test_the_game_plays_and_shares_on_a_lan_address_with_all_storage_blocked(visit, url):
    address = url.replace("127.0.0.1", "phone.test")
    link = f"#board={','.join(map(str, NEARLY))}"
    player = visit(address + link, script=BLOCK_STORAGE)
    assert player.page.evaluate("isSecureContext") is False
    player.push("L")
    player.expect_phase("running")
    expect(player[".unsaved"]).to_have_text("Nothing is being saved on this device.")
    expect(player[".unsaved"]).to_be_visible()

    # Such an address has neither a share sheet nor a clipboard.
    player.push("LL")
    player.button("Share").tap()
    field = player[".offer textarea"]
    expect(field).to_be_focused()
    expect(field).to_be_in_viewport()
    selected = field.evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert f"\n{address}{link}&picture=12&time=" in selected


def test_a_full_store_at_the_solve_still_shows_the_result(play):
    player = play(saved(NEARLY))
    player.push("LL")
    expect(player[".unsaved"]).to_be_hidden()
    player.page.evaluate(FILL_STORAGE)
    player.push("L")
    player.expect_result()
    expect(player[".unsaved"]).to_be_visible()
