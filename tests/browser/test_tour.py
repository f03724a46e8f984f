"""One tour through every screen, in WebKit and Chromium. Each is the other's reference image.

A new screen joins with a line in TOUR: its name, the steps from the stop before, and what to see.
"""

from itertools import product
from operator import methodcaller

import pytest

from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import write_gift
from tessel.solver.search import QUICK, search
from tests.browser.player import RACE
from tests.browser.screens import REPEATED_IDS
from tests.browser.side_by_side import TOLERANCE, boards_at_rest, both_engines, difference
from tests.support import MIXED_SOLUTION, ROOT


def click(selector):
    return methodcaller("click", selector)


def command(name, within=".controls"):
    return click(f"{within} [data-command={name}]")


def press(key):
    return methodcaller("press", key)


def push(moves):
    return methodcaller("push", moves)


def run(script, *arguments):
    return methodcaller("evaluate", script, *arguments)


def link(fragment):
    return run("location.hash = arguments[0]", fragment)


def see(selector):
    return methodcaller("wait_for", selector)


def read(selector, text):
    return methodcaller("expect_text", selector, text)


def page(name):
    return see(f".sheet[open] #{name}-page:not([hidden])")


def go_to(name):
    """The steps to a page of the Menu, from the one that is open."""
    return click(f".pages > :not([hidden]) [value={name}]"), page(name)


def track(name, headline):
    return click(f".tracks [value={name}]"), read(".review h2", headline)


def solve(player):
    *_, best = filter(None, search(player.board, QUICK))
    player.push(best.moves)


# For a screen that would not wait to be looked at.
HOLD, RELEASE = run("timers.hold()"), run("timers.release()")
READY, RUNNING, PAUSED = (see(f"[data-phase={phase}]") for phase in ("ready", "running", "paused"))
CARD, WHOLE, REVIEW = see(".result.show"), see(".whole.alive"), see("[data-teaching=review]")
PAUSE, ESCAPE = command("toggle-pause", "header"), press("Escape")
MENU = click("header .menu"), page("menu")
BACK, PREVIOUS_PAGE = command("leave", "header"), command("back", ".sheet .top")
PHOTO = methodcaller("choose_file", ".photo-file", ROOT / "icons" / "any-512.png")
DARK = run("""(theme => { theme.value = 'dark'; theme.dispatchEvent(new Event('change')); })(
  document.querySelector('[name=theme]'))""")

TOUR = [
    ("a full deal", READY),
    ("solved", HOLD, solve, see(".won")),
    ("the result card", RELEASE, CARD, WHOLE, read(".result h2", "Harbour Light, done.")),
    ("the whole picture", ESCAPE, see(".result:not(.show)")),
    ("the card raised again", command("raise-result"), CARD),
    ("the next deal", command("shuffle", ".result"), READY),
    ("a linked race", link(RACE), read(".hud .best b", "0:20")),
    ("running", push(MIXED_SOLUTION[:3]), RUNNING),
    ("peek", command("toggle-peek"), see(".peek.show")),
    ("paused", PAUSE, PAUSED),
    ("restarted", command("restart", ".paused"), READY),
    ("a hint", press("h"), see(".t.hint")),
    ("a hinted result", push("RL" + MIXED_SOLUTION), CARD),
    # It opens at the stage with most to gain, which depends on how fast each engine took the keys.
    ("the stages", command("review", ".result"), click(".details"), click(".stages button")),
    ("a stage's try", command("try-from-here"), read(".sub", "Trying again")),
    ("the try left", command("move-on"), REVIEW),
    ("the graph", *track("own", "2 extra moves")),
    ("the friend's moves", *track("friend", "The shortest way: 16 moves")),
    ("the solution", *track("solution", "The shortest way: 16 moves")),
    ("the review left", BACK, see(".details"), ESCAPE, CARD),
    ("the Menu", *MENU),
    ("pictures", *go_to("pictures")),
    ("another picture", click(".gallery [value='15']"), see("#pic #koi-pond-water")),
    ("the guide", press("g"), see(".marks:not([hidden])")),
    ("the guide off", command("guide", ".guide"), see(".marks[hidden]")),
    ("the Menu of a paused game", push("LR"), PAUSE, click(".paused [value=menu]"), page("menu")),
    (
        "3×3",
        *go_to("pictures"),
        click("#pictures-page [value='3']"),
        click(".play-size"),
        see(".last[data-tile='9']"),
    ),
    ("a crop", click(".to-gallery"), page("pictures"), PHOTO, page("crop")),
    ("a photo", command("use-photo", ".crop"), see("#pic image")),
    ("the whole photo", solve, CARD, ESCAPE, WHOLE),
    ("8×8", link("size=8&picture=12"), see(".last[data-tile='64']"), see("#pic #sky")),
    ("unfinished games", *MENU, *go_to("unfinished")),
    ("records", ESCAPE, *go_to("records"), see(".records[aria-busy=false]")),
    ("how to play", PREVIOUS_PAGE, *go_to("help")),
    ("settings", PREVIOUS_PAGE, *go_to("settings")),
    ("languages", *go_to("language")),
    ("about", PREVIOUS_PAGE, *go_to("about")),
    ("advanced", PREVIOUS_PAGE, *go_to("advanced")),
    ("dark settings", PREVIOUS_PAGE, DARK, see("[data-dark][media=all]")),
    ("the journey", PREVIOUS_PAGE, *go_to("journey")),
    ("a lesson", click(".lesson"), read(".sub", "Lesson 1 of 7")),
    ("a puzzle of the journey", click(".move-on"), see(".travelling")),
    ("the puzzle left", BACK, page("journey")),
    ("practice", click(".skills [value=trap]"), read(".sub", "Practice")),
    ("today", BACK, page("journey"), PREVIOUS_PAGE, *go_to("today")),
    ("how to install", *go_to("install")),
    (
        "the daily",
        PREVIOUS_PAGE,
        run("document.querySelector('.pages').scrollTop = 0"),
        command("daily", "#today-page"),
        read(".prog .title", "Mesa Balloon"),
    ),
    ("the Mini", link("mini&from=Ana&stars=2"), see(".unclocked")),
    ("the Mini won", solve, WHOLE),
    ("a gift", link(f"gift={write_gift(made(Draft('Ana', 18, 'Hello')))}"), see(".wrapped")),
    ("the gift solved", command("unwrap", ".unclocked-controls"), see(".t.hint"), solve, WHOLE),
    ("the gift left", BACK, see(".app:not(.gift)")),
    ("the speed page", *MENU, *go_to("speed")),
    ("speed mode", click("#speed-page [value='4']"), see(".speed .averages tbody td:not(:empty)")),
    ("a speed solve", solve, see(".board .new-best")),
    ("the session", click(".to-session"), page("session")),
    ("the session closed", ESCAPE, see(".prog .averages")),
    ("speed mode left", BACK, see(".app:not(.speed)"), READY),
]


@pytest.mark.timeout(600)  # Two browsers, on a machine that may be busy.
def test_webkit_and_chromium_show_the_same_board_at_every_stop(built_site, visit, tmp_path):
    with both_engines(built_site, visit) as players:
        for stop, *steps in TOUR:
            for step, player in product(steps, players.values()):
                step(player)
            images = boards_at_rest(players)
            for engine, image in images.items():
                image.save(tmp_path / f"{stop}, {engine}.png")
            apart = difference(*images.values())
            print(f"{apart:3} {stop}")
            assert apart <= TOLERANCE, f"The engines differ at {stop}. See {tmp_path}"
            for player in players.values():
                assert player.evaluate(REPEATED_IDS) == [], stop
