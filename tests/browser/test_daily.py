"""The daily puzzle, on the browser's own clock and zone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import SEEDED, WEB_SHARE, clock_at
from tests.browser.sweep_screens import finish
from tests.browser.test_sweep import FAULTS
from tests.support import NEARLY, board, chosen, earned, saved


def test_a_daily_begun_at_23_59_on_a_clock_change_day_counts_for_that_day(play):
    records = earned(days={20904: 60})
    before_midnight = clock_at("2027-03-28T23:59+02:00")
    player = play(records, "#daily", script=before_midnight, timezone_id="Europe/Berlin")
    assert player.board == board("10 9 8 2/3 12 1 0/7 11 14 5/6 15 4 13")
    expect(player[".sub"]).to_have_text("Daily 28 Mar · Island Domes")
    player.push("R")
    player.page.evaluate(clock_at("2027-03-29T00:01+02:00"))
    finish(player)
    expect(player[".result.show .verdict"]).to_have_text("Daily streak: 2 days.")
    player.open_menu("Today")
    expect(player["[data-figure=streak]"]).to_have_text("2")
    expect(player[".todays :is(.date, h3)"]).to_have_text(["29 Mar", "Jungle Toucan"])
    player["#today-page [data-command=daily]"].tap()
    expect(player[".sub"]).to_have_text("Daily 29 Mar · Jungle Toucan")


def test_a_newcomer_finds_the_daily_solves_it_and_shares_it_and_the_friends_streak_starts(
    play, visit, url
):
    script = f"{clock_at('2026-12-25T12:00Z')}; {WEB_SHARE}; {SEEDED}"
    player = play(script=script, timezone_id="Europe/Berlin")
    player.open_menu("Today")
    player["#today-page [data-command=daily]"].tap()
    deal = player.board
    finish(player)
    player.button("Share", ".actions").tap()
    player.give_name("Ana")
    shared = player.page.evaluate("shared")
    assert re.fullmatch(
        r"Tessel daily, 25 Dec\nSolved in .*, streak 1.\n.*(\n.{4}){4}", shared["text"]
    )
    on_screen = player[".story i"].evaluate_all("(all) => all.map((one) => one.dataset.pace)")
    squares = {"quick": "🟩", "steady": "🔶", "slow": "🔴"}
    assert "".join(shared["text"].splitlines()[3:]) == "".join(map(squares.get, on_screen)) + "⬛"
    assert shared["url"].startswith(f"{url}#daily=2026-12-25&from=Ana&time=")
    time = player.hud[1]
    player.page.close()

    friend = visit(shared["url"], script=script, timezone_id="America/New_York")
    assert (friend.board, friend.hud[2]) == (deal, time)
    finish(friend)
    # The race is against the clock of a real machine, so either may win it.
    expect(friend[".result.show .verdict"]).to_have_text(
        re.compile("day. (You beat Ana|Your first finish. Tell Ana|You tied with Ana)")
    )
    verdict = friend[".result.show .verdict"].text_content()
    friend.button("Play again").tap()
    friend.button("Today’s result streak 1").tap()
    expect(friend[".result.show .verdict"]).to_have_text(verdict)
    friend.open_menu("Today")
    expect(friend[".until"]).to_have_text("Next in 17h 0m")
    assert "mesa-balloon.svg" in friend.style(".days [aria-current=date]", "background-image")


def test_a_dailys_grid_keeps_clear_of_words_that_run_from_right_to_left(play):
    player = play(link="#daily", script=clock_at("2026-12-25T12:00Z"), locale="ar-EG")
    finish(player)
    expect(player[".result.show .story"]).to_be_visible()
    left, _, width, _ = player.box(".result .verdict")
    assert player.box(".story")[0] - (left + width) == pytest.approx(10, abs=0.3)


def test_the_countdown_knows_that_the_clocks_go_forward(play):
    records = earned(days={20891: -300})
    player = play(
        records, script=clock_at("2027-03-14T00:30-05:00"), timezone_id="America/New_York"
    )
    player.open_menu("Today")
    expect(player[".until"]).to_have_text("Next in 22h 30m")


def test_the_first_result_card_offers_the_daily_and_fits(play):
    player = play(saved(NEARLY), locale="pt-BR")
    player.push("LLL")
    expect(player[".result.show [data-command=daily] img"]).to_be_visible()
    for width, height in ((568, 300), (320, 568)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.settle()
        assert player.page.evaluate(FAULTS, ".notice") == []
    player[".result [data-command=daily]"].tap()
    player.expect_phase("ready")
    expect(player[".offer"]).to_be_hidden()


def test_a_prompt_that_came_before_python_is_offered_on_the_second_day_and_storage_is_asked_for(
    play,
):
    early = """window.calls = [];
    if (isSecureContext) navigator.storage.persist = async () => !calls.push('persist');
    addEventListener('DOMContentLoaded', () => dispatchEvent(Object.assign(
      new Event('beforeinstallprompt'), {prompt: () => calls.push(window.event.type)})))"""
    storage = earned({"4-full": 99}, days={20811: 0}) | chosen(asked_to_persist=True)
    player = play(storage, script=f"{clock_at('2026-12-25T12:00Z')}; {early}")
    player.wait_until("calls.includes('persist')")
    player.button("Add").tap()
    player.wait_until("calls.includes('click')")
    expect(player[".notice"]).to_be_hidden()
