"""Every screen of the game, and how to reach it from any other in any language.

A new mode, or a new page of the Menu, fails test_sweep.py until it has a line in SCREENS.
"""

import json
from functools import cache, partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from tessel.api import solve
from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import Gift, write_gift
from tessel.core.extras.session.modes import Exercising, Reviewing, Wrapped
from tessel.core.extras.teaching.skills import Skill
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.runs import read_runs
from tessel.core.records.solve import Solve
from tessel.core.session.state import Finished, Playing
from tessel.core.stored.solve import SOLVE
from tests.browser.player import ARROWS, AS_SAFARI_ON_IOS, clock_at
from tests.pupils import Pupil, by_the_fringe
from tests.support import (
    MIXED,
    MIXED_SOLUTION,
    NEARLY,
    NOON,
    ROOT,
    chosen,
    earned,
    many_solves,
    saved,
)

TODAY = NOON.day.number
PRESS_KEYS = (
    "(keys) => keys.forEach((key) => document.dispatchEvent(new KeyboardEvent('keydown', {key})))"
)
FULL_STORAGE = """const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (...entry) {
  if (window.isFull) throw new DOMException('', 'QuotaExceededError');
  store.apply(this, entry);
}"""

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
NO_WAIT_FOR_THE_CARD = """const later = setTimeout;
window.setTimeout = (act, ms) => later(act, ms > 600 && ms <= 700 ? 0 : ms)"""
# The solver rests while the page is hidden, so this can hold a screen that it would change.
HOLD_THE_SOLVER = """Object.defineProperty(document, 'hidden', {
  get: () => Boolean(window.heldAt && document.querySelector(heldAt)),
})"""
# Each tile styles its own copy of every shape, which would be most of the time of a resize.
BLANK_PICTURES = """const fetchFile = fetch;
window.fetch = async (url, options) =>
  /pictures.+svg$/.test(url) ? new Response('<svg></svg>') : fetchFile(url, options)"""
QUICK_TO_DRAW = """#pic, .whole * { display: none; }
  *, ::before, ::backdrop { animation: none !important; transition: none !important; }"""
# They stay the newest whatever is played, and have four stages with long times.
_PUPIL = Pupil(Skill.PAIR, "wanders", 1500, order=by_the_fringe(4))
STUDIED = [_PUPIL.solve(seed)._replace(at=NOON.ms + 10**8 + seed) for seed in range(7)]


class Screen(NamedTuple):
    name: str
    mode: type
    steps: list


def veteran(play, **settings):
    """A player with long times, a long streak and a ten-hour game, so that every figure is wide."""
    days = {TODAY - ago: 0 for ago in range(1, 367) if ago != 27}
    yesterdays = Solve(daily_deal(Day(TODAY - 1)), 12, 3_599_000, 99)
    storage = saved(NEARLY, "L", ms=36_000_000, kind="easy", picture=16)
    storage |= earned(
        {"4-full": 3599}, days=days, mini_days=dict.fromkeys([*days][::2], 0), dailies=(yesterdays,)
    )
    storage |= chosen(picture=21, stars=[3, 2, 1] * 9, **settings)
    scripts = [FULL_STORAGE, NO_WAIT_FOR_THE_CARD, HOLD_THE_SOLVER, BLANK_PICTURES]
    scripts += [NO_CLIPBOARD, clock_at("2026-12-25T11:00Z"), AS_SAFARI_ON_IOS]
    player = play(storage, script=";".join(scripts), timezone_id="UTC")
    player.page.add_style_tag(content=QUICK_TO_DRAW)
    chance = Random(3).random
    slow = [
        Solve(random_deal(3, Kind.SPEED, chance), 12, 728_050, 300, at=10**12 + at)
        for at in range(100)
    ]
    rows = {one.key: json.loads(SOLVE.write(one)) for one in (*slow, *many_solves(40), *STUDIED)}
    player.fill_database({"solves": rows})
    return player


def step(act):
    return lambda *arguments: partial(act, *arguments)


@step
def see(selector, player):
    player.page.wait_for_selector(selector)


@step
def click(selector, player):
    player[f"{selector}:visible"].first.dispatch_event("click")


@step
def keys(pressed, player):
    player.page.evaluate(PRESS_KEYS, [ARROWS.get(key, key) for key in pressed])


@step
def link(fragment, player):
    player.follow_link(fragment)


@step
def run(script, player):
    player.page.evaluate(script)


def hold_at(selector):
    return run(f"heldAt = {selector!r}")


def board(tiles, more=""):
    return link(f"board={','.join(map(str, tiles))}{more}")


def gift(tiles, picture, **more):
    return link(f"gift={write_gift(Gift(tiles, picture, LONGEST_NAME, LONGEST_WISH, **more))}")


@cache
def page(name):
    return [*MENU, click(f"#menu-page [value={name}]"), see(f"#{name}-page")]


def finish(player):
    if not player[".won"].count():
        runs = read_runs(solve(player.board, quick=True).moves)
        keys("".join(way * length for way, length in runs))(player)


def choose_a_photo(player):
    player.page.set_input_files(".photo-file", ROOT / "icons" / "any-512.png")


def go_to(screen, player, shown=None):
    """If the screen that is `shown` is on the way, it carries on from there."""
    done = shown.steps if shown and screen.steps[: len(shown.steps)] == shown.steps else []
    if not done:
        player.page.evaluate("window.isFull = window.heldAt = false")
        board(MIXED)(player)
        if player[".guide"].is_visible():
            keys("g")(player)
    for act in screen.steps[len(done) :]:
        act(player)


def in_turn(player):
    """Each screen, once it is shown. Whoever looks at it has to leave it as it is."""
    for shown, screen in pairwise([None, *SCREENS]):
        go_to(screen, player, shown)
        yield screen


WANDERING = "RLRLRRRDUDUDDDLRLRLUULDDLUUU"  # MIXED_SOLUTION with three detours.
LONGEST_NAME = "Alexandra Maria da Silva"
LONGEST_WISH = ("Happy birthday, and many happy returns of the day. " * 3)[:140]
RACE = f"&from={LONGEST_NAME}&time=80&moves=16&race=5000{'b'.join(MIXED_SOLUTION)}b"
SHUFFLE, CARD = click(".controls [data-command=shuffle]"), see(".result.show")
EASY = click(".paused [data-command=easy-shuffle]")
MENU = [click("header .menu"), see("#menu-page")]
RESULT = [board(MIXED, f"&picture=16{RACE}"), keys(WANDERING), CARD]
SUMMARY = [*RESULT, click(".result [data-command=review]"), see(".details")]
DETAILS = [click(".details"), see(".stages button")]
STAGES = [*SUMMARY, *DETAILS]
GRAPH = click("[value=own]")
CHECKING = ".working:not(:empty)"
CHECKED = see(".review:has(.working:empty) .detours > :nth-child(3)")
BEING_CHECKED = [*STAGES, hold_at(CHECKING), GRAPH, see(CHECKING)]
LET_GO = run("heldAt = false; document.dispatchEvent(new Event('visibilitychange'))")
REVIEW = [*BEING_CHECKED, LET_GO, CHECKED]
SPEED = [link("speed&size=3"), see(".averages td:visible:text-matches('[0-9]')")]
RECORDS = [*page("records"), see(".records[aria-busy=false]"), click(".summary")]
STORED = [*RECORDS, click("[data-command=review-solve]"), see(".details"), *DETAILS]
TRY, BACK = [*STORED, click(".try"), see(".exercise")], click("header .back")
SPEED_SOLVE = [*SPEED, finish, see(".splits tbody td:visible")]
OPEN_SESSION = run("document.querySelector('.to-session').click()")  # A wide window hides it.
GIVEN_UP = [*SPEED, keys("UDLR" * 3 + " "), OPEN_SESSION, click(".list button:has-text('DNF')")]
EVERY_GAME = run("document.querySelector('[data-command=list-every-game]').click()")
JOURNEY = [*page("journey"), see(".path[aria-busy=false]")]
PUZZLE, NEXT = [link("journey=45"), see(".travelling")], click("[data-command=move-on]")
MINI = [link(f"mini&from={LONGEST_NAME}&stars=1&hinted"), see(".unclocked:not(.travelling)")]
FRIENDS = [link("daily=2026-12-24&from=مريم&time=3599"), link("mini=2026-12-26&stars=3")]
LAST_MONTH = [*FRIENDS, board(MIXED), *page("today"), click("[data-command=turn-month]")]
LANGUAGES = [*page("settings"), click("[value=language]")]
ABOUT = [*LANGUAGES, click(".sheet .back"), click("[value=about]")]
ADVANCED = [*ABOUT, click(".sheet .back"), click("[value=advanced]"), see("#advanced-page")]
PHOTO = [*page("pictures"), choose_a_photo, see("#crop-page")]
PICTURES = [
    *PHOTO,
    click("[data-command=use-photo]"),
    see(".app[data-picture='0']"),
    *page("pictures"),
]
GENTLE = made(Draft("")).board
# A gift opens as it was left, so this one is begun again.
UNWRAPPED = [
    gift(GENTLE, 18),
    run("""['unwrap', 'start-again'].forEach((name) =>
      document.querySelector(`[data-command=${name}]`).click())"""),
    see(".gift:not(.given, .wrapped)"),
]

SCREENS = [
    Screen(
        "today on offer",
        Playing,
        [
            board(NEARLY),
            keys("LLL"),
            CARD,
            click(".result [data-command=shuffle]"),
            see(".offer img"),
        ],
    ),
    Screen("the last game on offer", Playing, [keys("R"), SHUFFLE, see(".offer")]),
    Screen("nothing saved", Playing, [keys("R"), run("isFull = true"), SHUFFLE, see(".unsaved")]),
    Screen("a race", Playing, [board(MIXED, RACE), keys("RRz")]),
    Screen("a challenge", Playing, [board(MIXED, "&time=3599&moves=1200&hinted")]),
    Screen("a notice", Playing, [board((2, 1, *range(3, 25), 0)), see(".notice")]),
    Screen("paused", Playing, [keys("R "), see(".paused.show")]),
    Screen(
        "the guide",
        Playing,
        [keys("R"), board((1, 3, 2, 0, 4, 5, 6, 8, 7)), keys("g"), see(".guide")],
    ),
    Screen("8×8", Playing, [link("size=8")]),
    Screen(
        "ten hours",
        Playing,
        [*page("unfinished"), EVERY_GAME, click(".kept .row:has-text('10:00:00')")],
    ),
    Screen("a size picked", Playing, [*page("pictures"), click("#pictures-page [value='5']")]),
    Screen("an easy result", Finished, [keys("R "), EASY, hold_at(".won"), finish, CARD]),
    Screen("a daily's result", Finished, [link("daily"), hold_at(".won"), finish, CARD]),
    Screen("the whole picture", Finished, [*RESULT, keys(["Escape"]), see(".whole.alive")]),
    # A screen whose steps begin with those of the one before it costs the sweep only the rest.
    Screen("a race's result", Finished, RESULT),
    Screen("a review's one sentence", Reviewing, SUMMARY),
    Screen("a race's stages", Reviewing, STAGES),
    Screen("a review being checked", Reviewing, BEING_CHECKED),
    Screen("a review", Reviewing, REVIEW),
    Screen(
        "the solution",
        Reviewing,
        [*REVIEW, click("[value=solution]"), see(".review h2:has-text('16')")],
    ),
    Screen("a DNF's moves", Reviewing, GIVEN_UP),
    Screen("speed mode", Playing, SPEED),
    Screen("a speed solve", Playing, SPEED_SOLVE),
    Screen("the session", Playing, [*SPEED_SOLVE, OPEN_SESSION, see("#session-page .list button")]),
    Screen("a false start", Playing, [*SPEED, keys("UDLR ")]),
    Screen("the menu", Playing, MENU),
    Screen("the records page", Playing, RECORDS),
    Screen("a stored solve's stages", Reviewing, STORED),
    Screen("a try", Exercising, TRY),
    Screen("practice", Exercising, [*TRY, BACK, click(".review-controls [data-command=practise]")]),
    Screen("the journey page", Playing, JOURNEY),
    Screen("a puzzle", Exercising, PUZZLE),
    Screen("a lesson", Exercising, [*PUZZLE, NEXT, see(".marks:not([hidden])")]),
    Screen("a puzzle won", Exercising, [link("journey=61"), see(".numberless"), finish]),
    Screen("the Mini", Exercising, MINI),
    Screen("the Mini's result", Exercising, [*MINI, finish]),
    Screen("last month", Playing, LAST_MONTH),
    Screen("how to install", Playing, [*LAST_MONTH, click("[value=install]")]),
    *(
        Screen(f"the {name} page", Playing, page(name))
        for name in ("unfinished", "speed", "help", "settings")
    ),
    Screen("a name", Playing, [*page("settings"), click("[value=name]"), see("#name-page")]),
    Screen("the languages", Playing, LANGUAGES),
    Screen("about", Playing, [*ABOUT, see("#about-page")]),
    Screen("advanced", Playing, ADVANCED),
    Screen("text to copy", Playing, [*ADVANCED, click("[value=board]"), see("#copy-page")]),
    Screen(
        "a deleted solve",
        Playing,
        [*RECORDS, click("[data-command=delete-solve]"), see(".status button")],
    ),
    Screen(
        "a gift that needs its picture",
        Wrapped,
        [gift(MIXED, 0, likeness=bytes(64)), see(".needs-picture")],
    ),
    Screen("a gift", Wrapped, [gift(GENTLE, 19), see(".wrapped:not(.needs-picture)")]),
    Screen("a gift's puzzle", Exercising, UNWRAPPED),
    Screen("a gift's message", Exercising, [*UNWRAPPED, finish, see(".given")]),
    Screen("a crop", Playing, PHOTO),
    Screen("the pictures page", Playing, PICTURES),
    Screen(
        "making a gift",
        Playing,
        [
            *PICTURES,
            click("#pictures-page [value=gift]"),
            see("[data-command=send-picture]:enabled"),
        ],
    ),
]
