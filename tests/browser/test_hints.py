import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.support import MIXED, NEARLY, OPEN, SOLVED, board, practised, saved

HARD = board("14 15 8 12/10 11 9 13/2 6 5 1/3 7 4 0")
SOLVER_FILES = re.compile("tables")
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_following_hints_reaches_the_goal_and_sets_no_record(play):
    asked = []
    player = play(
        saved(OPEN) | practised(),
        before=lambda context: context.on("request", lambda request: asked.append(request.url)),
    )
    assert not any(map(SOLVER_FILES.search, asked))
    player.button("Pause").tap()
    for place in (".paused", ".controls:has(.tool)"):
        expect(player[f"{place} [data-command=hint]"]).to_have_text("Hint sets no record")
        expect(player.button("Hint", place)).to_have_accessible_description("sets no record")
    player.button("Hint", ".paused").tap()
    expect(player[".note"]).to_have_text("Slide 6, with 4 moves to go")
    expect(player[".voice"]).to_have_text("Slide tile 6 left. Slide 6, with 4 moves to go.")
    player.expect_phase("ready")

    player.reload()
    for left in range(4, 0, -1):
        player.button("Hint", ".controls").tap()
        expect(player[".note"]).to_have_text(re.compile(f"with {left} moves? to go"))
        player[".t.hint"].dispatch_event("click")
        expect(player[".t.hint"]).to_have_count(0)
    player.expect_result()
    expect(player[".verdict"]).to_have_text("Nicely done, though hints set no record.")
    assert player.hud[2] == "1:58"


def test_undo_and_redo_by_key_and_touch_survive_a_reload(play):
    player = play(saved(MIXED, "R3D3L"))
    player.press("Escape", "z", "Control+z")
    player.expect_moves(3)
    player.reload().press("Escape", "Shift+Z")
    player.expect_moves(6)
    player.button("Undo", ".controls").tap()
    player.expect_moves(3)
    assert_accessible(player)
    redo = player.middle(player.button("Redo"))
    for moves in (6, 7, 7):  # Once too often.
        player.page.touchscreen.tap(*redo)
        player.expect_moves(moves)
    expect(player[".redo:visible, .sheet:visible"]).to_have_count(0)
    for _ in range(5):
        player.page.keyboard.down("z")  # Held, so it repeats.
    player.expect_moves(0)
    player.expect_phase("running")
    assert player.board == MIXED
    expect(player.button("Undo", ".controls")).to_be_disabled()


def test_par_is_the_verdict_and_the_solution_is_replayed_in_the_review(play):
    player = play(saved(MIXED, "RLR3D3LU2LD2LU2", ms=50_000))
    player.press("Escape")
    player.push("U")
    player.expect_result()
    expect(player[".verdict"]).to_have_text("The shortest way takes 16 moves.")
    player.wait_until("localStorage['tessel.records'] && !localStorage['tessel.unfiled']")
    records = player.stored("tessel.records")

    player.button("Review", ".result").tap()
    expect(player[".review svg"]).to_be_hidden()
    expect(player[".review h2"]).to_have_text("The shortest way: 16 moves")
    expect(player[".note"]).to_have_text("Move 0 of 16")
    assert player.board == MIXED
    expect(player.tile(16)).to_be_hidden()
    assert_accessible(player)
    player.button("Replay").tap()
    expect(player[".note"]).to_have_text("Move 16 of 16")
    assert player.board == SOLVED

    player.button("Back", "header").tap()
    player.expect_result()
    assert (player.board, player.hud[0]) == (SOLVED, "18")
    assert player.stored("tessel.records") == records


def test_if_the_solver_fails_to_load_hint_says_so_and_can_try_again(play):
    player = play(saved(NEARLY) | practised(), expected="Failed to load resource")
    player.page.route(SOLVER_FILES, lambda route: route.abort())
    player.press("h")
    expect(player[".note"]).to_have_text("Hint could not load. Try again")
    player.push("L")
    player.expect_moves(1)
    player.page.unroute_all()
    player.press("h")
    expect(player[".note"]).to_have_text("Slide 14, with 2 moves to go")


def test_search_waits_while_the_page_is_hidden_and_never_answers_for_an_old_board(play):
    player = play(saved(HARD) | practised())
    player.press("h")
    player.push("D")
    player.page.evaluate(SET_HIDDEN, True)
    player.press("h")
    # Several times the hint's whole budget: a search that ran on would have answered.
    player.page.evaluate("new Promise((resolve) => setTimeout(resolve, 2500))")
    expect(player[".note"]).to_have_text("Finding a hint…")
    player.page.evaluate(SET_HIDDEN, False)
    expect(player[".note"]).to_have_text(re.compile(r"with about \d+ moves to go$"))
    player[".t.hint"].dispatch_event("click")
    player.expect_moves(2)
