"""The Mini, a name and the table, on the real page."""

from playwright.sync_api import expect

from tessel.core.extras.journey.minis import mini_way
from tessel.core.puzzle.dates import Day
from tests.browser.accessibility import assert_accessible
from tests.browser.player import WEB_SHARE, clock_at

NAME = "<b>*Бабушка*</b> Юля 👵"


def test_a_newcomer_shares_a_mini_by_name_and_opens_on_the_next_days(play, visit):
    script = f"{clock_at('2027-03-01T12:00Z')}; {WEB_SHARE}"
    gran = play(link="#mini", script=script, timezone_id="Europe/London")
    expect(gran[".sub"]).to_have_text("Mini 1 Mar · Palace Peacock")
    gran.push(mini_way(Day(20878)))
    expect(gran.button("Share")).to_be_focused()
    expect(gran[".exercise .about"]).to_have_text("Daily streak: 1 day.")
    gran.button("Share").tap()
    gran.give_name("x" * 25)
    expect(gran[".naming .refusal"]).to_have_text("A name can have up to 24 characters.")
    assert_accessible(gran)
    gran.give_name(NAME)
    shared = gran.page.evaluate("shared")
    assert (shared["text"], shared["duringPress"]) == (
        "Tessel Mini, 1 Mar\n⭐⭐⭐ · streak 1",
        True,
    )
    gran.page.add_init_script(clock_at("2027-03-02T07:00Z"))
    expect(gran.reload()[".sub"]).to_contain_text("Mini 2 Mar")
    gran.page.close()

    friend = visit(shared["url"], script=script, timezone_id="Pacific/Auckland")
    expect(friend[".exercise .about"]).to_contain_text(NAME)
    friend.open_menu("Today")
    expect(friend[".friends summary"]).to_have_text("1 Mar")
    expect(friend[".friends li bdi"]).to_have_text(NAME)
    expect(friend[".friends"].get_by_role("img")).to_have_accessible_name("3 stars")
    friend[".friends li button"].tap()
    expect(friend[".no-friends"]).to_be_visible()
    friend.button("Take back").tap()
    expect(friend[".friends li"]).to_be_visible()
