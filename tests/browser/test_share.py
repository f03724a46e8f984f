"""Challenges by link, and boards in and out."""

from playwright.sync_api import expect

from tests.browser.player import MANUAL_FRAMES, WEB_SHARE, clock_at
from tests.support import MIXED, NEARLY, OPEN, saved

NEARLY_LINK = "#board=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def clipboard(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_friend_gets_the_deal_and_is_compared_with_the_sender(play, visit):
    game = saved(NEARLY, "LR", ms=80_000, picture=15)
    sender = play(game, script=f"{MANUAL_FRAMES};{WEB_SHARE}", permissions=CLIPBOARD)
    sender.press("Escape")
    sender.push("LLL")
    sender.button("Share").tap()
    sender.give_name()
    shared = sender.page.evaluate("shared")
    assert shared["text"] == "I solved this 4×4 Tessel in 1:20 and 5 moves. Your turn."
    assert shared["duringPress"]
    sender.page.evaluate("shareError = 'NotAllowedError'")
    sender.button("Share").tap()
    expect(sender[".notice"]).to_contain_text("Link copied.")
    assert clipboard(sender) == f"{shared['text']}\n{shared['url']}"
    sender.button("Play again").tap()
    sender.button("Send this puzzle to a friend").tap()
    assert sender.page.evaluate("shared.text") == "Can you solve this 4×4 Tessel?"

    friend = visit(shared["url"], script=MANUAL_FRAMES)
    assert (friend.board, friend.hud) == (NEARLY, ("0", "0:00", "1:20"))
    expect(friend[".sub"]).to_have_text("Nº 15 · Koi Pond")
    expect(friend[".note"]).to_have_text("Beat 1:20 and 5 moves")
    friend.push("LLL")
    expect(friend[".result.show .verdict"]).to_have_text("You won by 1:20.")
    friend.button("Play again").tap()
    assert friend.hud[2] == "1:58"


def test_boards_are_entered_and_copied_and_a_bad_one_changes_nothing(play):
    player = play(saved(OPEN, "L"), permissions=CLIPBOARD)
    before = player.board
    player.follow_link("#board=<img src=x onerror=alert(1)>")
    expect(player[".notice"]).to_contain_text("“img” is not a tile.")
    player.open_menu("Advanced")
    entry = player.page.get_by_label("Enter a board")
    entry.fill("1 2 3/4 5 5/0 7 8")
    player.button("Play this board").tap()
    expect(entry).to_have_accessible_description("Tile 5 is repeated, and tile 6 is missing.")
    assert player.board == before

    entry.fill("05\t1\t7\t3\n9\t2\t11\t4\n13\t6\t10\t8\n14\t15\t12\tX\n")
    player.button("Play this board").tap()
    expect(player[".sheet"]).to_be_hidden()
    assert (player.board, player.hud[2]) == (MIXED, "–")
    player.push("RRRD")
    player.open_menu("Advanced")
    copies = {
        "Board": "5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12",
        "Game ID": "4x4:5,1,7,3,9,2,11,4,0,6,10,8,13,14,15,12",
        "Deal": "5 1 7 3/9 2 11 4/13 6 10 8/14 15 12 0",
        "Moves": "R3D",
    }
    for name, text in copies.items():
        button = player.button(name, ".copies")
        button.evaluate("(button) => button.scrollIntoView({block: 'center'})")
        box = button.bounding_box()
        button.tap()
        expect(player[".status"]).to_have_text(f"{name} copied.")
        assert button.bounding_box() == box  # A message shifts nothing.
        assert clipboard(player) == text

    player.follow_link(NEARLY_LINK)
    expect(player[".sheet"]).to_be_hidden()
    assert player.board == NEARLY


def test_a_pasted_link_opens_as_if_it_were_tapped(play, url):
    player = play(saved(OPEN, "L"), script=clock_at("2026-12-25T12:00Z"), timezone_id="UTC")
    entry = player.page.get_by_label("Enter a board")

    def enter(text):
        entry.fill(text)
        player.button("Play this board").tap()

    player.open_menu("Advanced")
    enter(f"{url}#daily=2027-01-01")
    expect(entry).to_have_accessible_description("The puzzle for 2027-01-01 is not out yet.")
    enter(f"Tessel daily, 25 Dec\nSolved in 1:20.\n{url}#daily=2026-12-25&time=80&moves=96")
    expect(player[".sub"]).to_contain_text("Daily 25 Dec")
    expect(player[".note"]).to_have_text("Beat 1:20 and 96 moves")

    player.open_menu("Advanced")
    enter(f"{url}#learn")
    player.expect_page("journey")
    player.page.evaluate("history.back()")
    expect(player[".sheet"]).to_be_hidden()

    player.follow_link(f"{NEARLY_LINK}&picture=15")  # Its reader is in two bundles.
    expect(player[".sub"]).to_have_text("Nº 15 · Koi Pond")
