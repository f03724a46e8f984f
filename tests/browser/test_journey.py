"""A first win, and the album, on the real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import SEEDED
from tests.browser.screens import on_every_phone
from tests.browser.sweep_screens import PRESS_KEYS
from tests.browser.test_sweep import FAULTS
from tests.support import chosen, way_home

FLOUNDERING = ["ArrowLeft", "ArrowRight"] * 21


def test_a_lost_player_wins_three_small_puzzles_and_gets_their_own_back(play):
    player = play(script=SEEDED)
    player.page.evaluate(PRESS_KEYS, FLOUNDERING)
    own = player.board
    expect(player[".offer"]).to_contain_text("Start small")
    assert_accessible(player)
    player[".offer"].tap()
    for made in range(3):
        expect(player[".score b:not([role])"]).to_have_text([str(made), "3"])
        player.skip_motion()
        player[".t.hint"].tap(force=True)
    expect(player[".whole.alive"]).to_be_visible()
    expect(player.page.get_by_role("img", name="3 stars")).to_be_visible()
    expect(player.button("Next")).to_be_focused()
    assert_accessible(player)

    for number in (2, 3):
        player.button("Next").press("Enter")
        expect(player[".sub"]).to_contain_text(f"Puzzle {number}")
        first, *rest = way_home(player.board)
        player.push(first)
        if number == 3:
            expect(player.reload()[".score .made"]).to_have_text("1")
        player.push(rest)
    player.button("Back to your puzzle, with the guide").tap()
    expect(player[".guide"]).to_be_visible()
    assert player.board == own


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_both_offers_fit_every_phone_and_help_moves_no_tile(play, locale):
    player = play(chosen(stars=[1, 1]) if locale == "de-DE" else None, script=SEEDED, locale=locale)
    before = {phone: player.box(".board") for phone in on_every_phone(player)}
    player.page.evaluate(PRESS_KEYS, FLOUNDERING)
    for phone in on_every_phone(player):
        for part in (".offer.help", ".decline"):
            expect(player[part]).to_be_in_viewport(ratio=1)
        assert player.box(".board") == before[phone]
        assert player.page.evaluate(FAULTS, ".notice") == [], phone
    player[".decline"].tap()
    expect(player[".offer"]).to_be_hidden()

    player.follow_link("#journey=3")
    expect(player[".travelling"]).to_be_visible()
    player.push(way_home(player.board))
    expect(player[".own-game"]).to_be_visible(visible=locale == "de-DE")
    for phone in on_every_phone(player):
        assert player.page.evaluate(FAULTS, ".notice") == [], phone


def test_the_album_opens_on_continue_and_locks_nothing(play):
    player = play(chosen(stars=[3, 1]), "#journey")
    expect(player.button("Continue", "#journey-page")).to_be_in_viewport(ratio=1)
    expect(player[".thirds [value='1']"]).to_have_accessible_name(
        "Puzzle 1 · Harbour Light · 3 stars"
    )
    expect(player[".further"]).to_be_hidden()
    player.page.get_by_text("No numbers").tap()
    assert_accessible(player)
    player[".thirds [value='63']"].tap()
    expect(player[".score .goal"]).to_have_text("14")
    expect(player[".t i:visible"]).to_have_count(0)
