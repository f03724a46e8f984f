import pytest
from playwright.sync_api import expect

from tessel.core.puzzle.board import Run, slide
from tessel.core.session.saved_games import MOST_GAMES
from tests.browser.accessibility import assert_accessible
from tests.browser.player import BLOCK_STORAGE, MANUAL_FRAMES
from tests.browser.test_sweep import FAULTS
from tests.support import NEARLY, OPEN, saved

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
  }
}"""
HAS_TWO_MOVES = """Object.values(localStorage).some((text) => /"history": ?"LL"/.test(text))"""
FAIL_ONCE = """METHOD = new Proxy(METHOD, {
  apply(method, self, values) {
    if (!window.failing) return Reflect.apply(method, self, values);
    window.failing = false;
    throw Error('Injected');
  },
}); null"""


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
    player.give_name()
    field = player[".to-copy textarea"]
    expect(field).to_be_focused()
    expect(field).to_be_in_viewport()
    selected = field.evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert f"\n{address}{link}&picture=12&time=" in selected


def test_a_store_with_no_room_for_the_game_says_so_and_still_shows_the_result(play):
    player = play(saved(NEARLY))
    player.page.evaluate(FILL_STORAGE)
    player.push("L")
    expect(player[".unsaved"]).to_be_visible()
    player.push("LL")
    player.expect_result()


def test_a_store_that_fills_just_before_the_solve_loses_nothing(play):
    player = play(saved(NEARLY))
    player.push("LL")
    player.wait_until(HAS_TWO_MOVES)
    player.page.evaluate(FILL_STORAGE)
    player.push("L")
    player.expect_result()
    expect(player[".unsaved"]).to_be_hidden()
    player.reload().open_menu("Records")
    expect(player[".recent"]).to_contain_text("3 moves")


def test_two_tabs_each_keep_their_own_game_and_one_can_be_removed_and_taken_back(play):
    first = play(saved(OPEN), cold=True)
    first.push("LUR")
    first.press(" ")
    second = first.another_tab()
    second.follow_link(f"#board={','.join(map(str, NEARLY))}")
    second.expect_moves(0)
    second.push("LR" * 12 + "L")
    second.press(" ")
    first.press(" ")
    first.expect_phase("running")
    second.reload().expect_moves(25)
    first.reload().expect_moves(3)

    second.page.close()
    first.open_menu("Unfinished")
    kept = first[".kept .row"]
    expect(kept).to_contain_text("25 moves")
    assert_accessible(first)
    first["[data-command=remove-game]"].tap()
    expect(kept).to_be_hidden()
    first.button("Take back").tap()
    expect(kept).to_contain_text("25 moves")


def test_the_newest_unfinished_games_come_first_and_the_limit_is_said(play):
    storage = {}
    for number in range(MOST_GAMES + 1):
        storage |= saved(OPEN, "LR" * (number + 1), id=f"{number:03}")
    player = play(storage, viewport={"width": 320, "height": 568})
    player.open_menu("Unfinished")
    rows = player[".kept .row:visible"]
    expect(player[".limit"]).to_have_text("The 200 puzzles that you played last are kept.")
    expect(rows).to_have_count(10)
    expect(rows.first).to_contain_text("400 moves")
    assert player.page.evaluate(FAULTS, ".pages") == []
    assert_accessible(player)
    player.button("Show older puzzles").press("Enter")
    expect(rows).to_have_count(200)
    expect(rows.nth(10)).to_be_focused()
    player.follow_link("#size=3")
    expect(player[".notice p"]).to_have_text(
        "Unfinished keeps 200 puzzles, so the oldest was removed."
    )
    assert player.stored("tessel.games.000") is None
    player.button("Take back").tap()
    player.wait_until("localStorage['tessel.games.000']")


def test_speed_mode_has_no_undo_hint_or_guide_to_press(play):
    player = play(saved(OPEN, "L", kind="speed"))
    expect(player[".paused .quiet button:visible"]).to_have_text(["Menu"])
    player.press("Escape")
    expect(player[".tool:visible"]).to_have_count(0)
    player.open_menu("Journey")
    expect(player[".guide-me"]).to_be_hidden()


@pytest.mark.parametrize(
    ("method", "before", "after"),
    [
        ("CSSStyleDeclaration.prototype.setProperty", "", lambda player: player.push("L")),
        ("window.requestAnimationFrame", "", lambda player: player.push("L")),
        ("window.requestAnimationFrame", "L", lambda player: None),
        ("Element.prototype.toggleAttribute", "L", lambda player: player.press(" ")),
        ("HTMLDialogElement.prototype.showModal", "L", lambda player: player[".to-gallery"].tap()),
    ],
    ids=["a tile", "the clock's start", "a frame", "the pause panel", "the sheet"],
)
def test_a_call_that_throws_is_reported_and_the_game_is_kept(play, method, before, after):
    # The traceback is logged a line at a time, so any line is expected.
    player = play(saved(OPEN), script=FAIL_ONCE.replace("METHOD", method), expected="^")
    player.push(before)
    player.page.evaluate("window.failing = true")
    after(player)
    expect(player[".notice p"]).to_have_text(
        "Something went wrong. Reload to carry on with your puzzle."
    )
    expect(player[".paused"]).to_be_visible()
    assert player.board == slide(OPEN, Run("L"))
    assert_accessible(player)
    with player.page.expect_navigation():
        player.button("Reload").tap()
    player.wait_for_start().expect_moves(1)
    expect(player[".notice"]).to_be_hidden()


def test_a_language_that_cannot_be_fetched_or_stored_is_refused_and_the_page_stays(play):
    player = play(saved(OPEN, "L"), expected="Failed to load")
    player.open_menu("Language")
    player.page.context.set_offline(True)
    for cause in ("did not download", "Storage is blocked or full"):
        player.button("Deutsch").tap()
        expect(player[".sheet .status"]).to_contain_text(cause)
        expect(player[".languages [aria-pressed=true]"]).to_have_text("System")
        player.page.context.set_offline(False)
        player.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error(); }; }")


def test_a_language_that_does_not_come_at_the_start_is_not_passed_over_in_silence(play):
    def before(context):
        context.route("**/de.json", lambda route: route.abort())

    player = play(saved(OPEN), before=before, locale="de", expected="Failed to load")
    expect(player[".notice"]).to_contain_text("Your language did not download.")
