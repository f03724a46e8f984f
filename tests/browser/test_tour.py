"""One tour through every screen, in WebKit and Chromium. Each is the other's reference image.

A new screen joins with a line in TOUR: its name, the steps from the stop before, and what to see.
"""

from itertools import product
from operator import methodcaller

import pytest

from tessel.solver.search import QUICK, search
from tests.browser.screens import REPEATED_IDS
from tests.browser.side_by_side import TOLERANCE, boards_at_rest, both_engines, difference
from tests.support import MIXED, MIXED_SOLUTION, ROOT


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


def solve(player):
    *_, best = filter(None, search(player.board, QUICK))
    player.push(best.moves)


# For a screen that would not wait to be looked at.
HOLD, RELEASE = run("timers.hold()"), run("timers.release()")
READY, RUNNING, PAUSED = (see(f"[data-phase={phase}]") for phase in ("ready", "running", "paused"))
CARD, WHOLE, SHEET = see(".result.show"), see(".whole.alive"), see(".sheet[open]")
PAUSE, ESCAPE = command("toggle-pause", "header"), press("Escape")
MORE = command("open-more", ".paused")
PHOTO = methodcaller("choose_file", ".photo-file", ROOT / "icons" / "any-512.png")
DARK = run("""(theme => { theme.value = 'dark'; theme.dispatchEvent(new Event('change')); })(
  document.querySelector('[name=theme]'))""")

TOUR = [
    ("a full deal", READY),
    ("solved", HOLD, solve, see(".won")),
    ("the result card", RELEASE, CARD, read(".result h2", "Harbour Light, done.")),
    ("the whole picture", ESCAPE, WHOLE),
    ("the card raised again", command("raise-result"), CARD),
    ("the next deal", command("shuffle", ".result"), READY),
    ("a linked board", link(f"board={','.join(map(str, MIXED))}"), read(".hud .best b", "–")),
    ("running", push(MIXED_SOLUTION[:3]), RUNNING),
    ("peek", command("toggle-peek"), see(".peek.show")),
    ("paused", PAUSE, PAUSED),
    ("restarted", command("restart", ".paused"), READY),
    ("a hint", press("h"), read(".note", "16 moves from home")),
    ("a hinted result", push("RL" + MIXED_SOLUTION), CARD, see("[data-command=watch]:enabled")),
    ("the solution", HOLD, command("watch", ".result"), see(".stop:not([hidden])")),
    ("the solution stopped", command("close-layer"), RELEASE, CARD),
    ("a review", command("review", ".result"), read(".review h2", "2 moves lost")),
    ("the review left", click(".leave"), CARD),
    ("the gallery", command("open-more", ".result"), SHEET),
    ("another picture", click(".gallery [value='15']"), see("#pic #koi-pond-water")),
    ("the guide", press("g"), see(".marks:not([hidden])")),
    ("the guide off", command("guide", ".guide"), see(".marks[hidden]")),
    ("3×3", PAUSE, MORE, SHEET, click(".sizes [value='3']"), see(".last[data-tile='9']")),
    ("a crop", PAUSE, MORE, SHEET, PHOTO, see(".cropping")),
    ("a photo", command("use-photo", ".crop"), see("#pic image")),
    ("the whole photo", solve, CARD, ESCAPE, WHOLE),
    ("8×8", link("size=8&picture=12"), see(".last[data-tile='64']"), see("#pic #sky")),
    ("records", PAUSE, MORE, SHEET, click("#records-tab"), see(".records[aria-busy=false]")),
    ("settings", click("#settings-tab"), see("#settings-panel:not([hidden])")),
    ("dark settings", DARK, see("[data-dark][media=all]")),
    ("the lessons", click("#settings-panel [value=learn]"), see(".sheet.learning")),
    ("a lesson", click(".lessons [value='2']"), see(".marks:not([hidden])")),
    ("the lesson left", click(".leave"), PAUSED),
    ("the daily", command("daily", ".paused"), read(".prog .title", "Mesa Balloon")),
    ("speed mode", link("speed&size=4"), see(".averages td:not(:empty)")),
    ("a speed solve", solve, see(".won")),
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
