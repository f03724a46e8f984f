"""Every screen, at every size, in large type and in long languages, and by keyboard alone."""

import json
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from tessel.core.extras.session.advance import ALL_RULES
from tessel.core.extras.session.sheet import MenuPage
from tessel.site import translations
from tests.browser.accessibility import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.browser.player import SEEDED
from tests.browser.sweep_screens import (
    LONGEST_NAME,
    LONGEST_WISH,
    SCREENS,
    SHUFFLE,
    go_to,
    in_turn,
    keys,
    link,
    run,
    veteran,
)
from tests.support import OPEN, saved

FAULTS = Path(__file__).with_name("sweep_faults.js").read_text("utf-8")
LOOK_ONCE_FITTED = """async ([width, height, mayScroll]) => {
  while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame);
  return [document.querySelector('.sheet[open]')?.dataset.page, ...faults(mayScroll)];
}"""
# One of each kind of control that is on screen, as a selector for it.
CONTROLS = """() => [...(document.querySelector('dialog[open]') ?? document.querySelector('.app'))
  .querySelectorAll('button[data-command]:enabled:not([tabindex="-1"])')]
  .filter((one) => one.checkVisibility({visibilityProperty: true}) && !one.closest('[inert]'))
  .map((one) => {
    const place = ['.top', '.status', '.paused', '.result', '.guide', 'header', '.app', '.sheet']
      .find((selector) => one.closest(selector));
    const within = one.closest('.pages') ? `#${one.closest('.pages > div').id}` : place;
    const value = one.matches('.door[value], .month *') ? `[value="${one.value}"]` : '';
    return `${within} [data-command=${one.dataset.command}]${value}`;
  })"""
WHERE_THE_FOCUS_IS = """() => {
  const focused = document.activeElement, box = focused.getBoundingClientRect();
  const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const isInView = focused !== document.body && !focused.disabled && focused.contains(found);
  return isInView ? 'in view' : `${focused.outerHTML.slice(0, 80)} at ${box.y}`;
}"""


# After a move the rest of the page follows a moment later, or at once if the page is hidden.
CATCH_UP = run("dispatchEvent(new Event('pagehide'))")
JARGON = re.compile(
    r"\b(?:deals?|boards?|par|runs?|method|solves|unranked|hinted|unaided|stages?|detours?|cells?"
    r"|avg|col|dnf|tps|csv|costliest|from home)\b",
    re.IGNORECASE,
)
# A bad link's notice names the link's own `board` field.
FOR_EXPERTS = ("advanced", "the speed page", "a notice")
# The command under each point of a grid. Only the points inside some button's box are tried.
COMMANDS_BY_SPOT = """() => {
  const spots = {};
  for (const button of document.querySelectorAll('.app [data-command]')) {
    const {left, top, right, bottom} = button.getBoundingClientRect(), {command} = button.dataset;
    for (let y = 6 * Math.ceil(top / 6); y < bottom; y += 6) {
      for (let x = 12 * Math.ceil(left / 12); x < right; x += 12) {
        if (document.elementFromPoint(x, y)?.closest('[data-command]') !== button) continue;
        spots[[x, y]] = command === 'show-page' ? button.value : command;
      }
    }
  }
  return spots;
}"""


class Window(NamedTuple):
    width: int
    height: int
    touch: bool = True
    font: int = 16


SMALL = [Window(568, 300), Window(320, 568), Window(390, 844)]
WINDOWS = [
    *SMALL,
    Window(844, 390, font=32),
    Window(390, 664, font=32),
    Window(1366, 650, touch=False, font=32),
    Window(1366, 650, touch=False),
]
IN_ENGLISH_TOO = [
    Window(683, 325, touch=False),  # That desktop, zoomed to 200%.
    Window(834, 1112),
    Window(844, 340),
    Window(390, 664),
    Window(375, 553),
    Window(180, 330),
    Window(1366, 768, touch=False),
    Window(1440, 900, touch=False),
]


def fit(player, window, was):
    if window.touch != was.touch:
        player.cdp.send("Emulation.setTouchEmulationEnabled", {"enabled": window.touch})
    if window.font != was.font:
        player.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": window.font}})
    # Playwright's own resize waits for a paint, which takes many times longer than the layout.
    size = {"width": window.width, "height": window.height, "deviceScaleFactor": 1, "mobile": False}
    player.cdp.send("Emulation.setDeviceMetricsOverride", size)


def what_may_scroll(window, also):
    """Each of these shows a shade where it has more."""
    boxes = [
        ".notice",
        ".times .rows",
        ".cards .splits",
        ".sheet:not([data-page=menu]) .pages",
        *also,
    ]
    if window.font > 16 or window.width < 320 or window.height < 553:
        boxes.append(".pages")
    if window.font > 16 or window.width < 320:
        boxes += ["html", ".panel", ".teaching"]
    return ", ".join(boxes)


def swept(player, windows, may_scroll=(), look=lambda screen: []):
    """Each fault, with the screens and windows that have it. And the Menu's pages seen."""
    found, pages, was = {}, set(), Window(390, 844)
    player.page.evaluate(f"window.faults = {FAULTS}\nnull")
    for screen in in_turn(player):
        for window in windows:
            fit(player, window, was)
            was, asked = window, [window.width, window.height, what_may_scroll(window, may_scroll)]
            page, *faults = player.page.evaluate(LOOK_ONCE_FITTED, asked)
            pages.add(page)
            for fault in faults:
                found.setdefault(f"{screen.name}: {fault}", []).append(tuple(window))
        found |= {f"{screen.name}: {fault}": "any size" for fault in look(screen)}
        windows = windows[::-1]  # The next screen starts in the window that this one ended in.
    return "\n".join(f"{fault} at {where}" for fault, where in found.items()), pages


def jargon(player, language, screen):
    """The words on screen that a first-time player would need explained."""
    if language != "English" or screen.name in FOR_EXPERTS or player[".speed"].count():
        return []
    return JARGON.findall(player["dialog[open], .app:not(:has(~ [open]))"].last.inner_text())


def in_long_words(context):
    """Every word of three letters or more gains three, in place of German."""

    def longer(english):
        word = r"(?<![{\w])[A-Za-z]{3,}(?!\w*})"
        return re.sub(word, lambda found: f"{found[0]}ü{found[0][-2:]}", english)

    messages, plurals = {}, {}
    for message in filter(lambda message: message.id, translations.template()):
        if message.pluralizable:
            plurals[message.id[0]] = dict(
                zip(("one", "other"), map(longer, message.id), strict=True)
            )
        else:
            messages["\x04".join(filter(None, (message.context, message.id)))] = longer(message.id)
    catalogue = json.dumps({"messages": messages, "plurals": plurals})
    context.route("**/de.json", lambda route: route.fulfill(body=catalogue))


LANGUAGES = {
    "English": ({"locale": "en-GB"}, WINDOWS + IN_ENGLISH_TOO),
    "German": ({"locale": "de-DE"}, WINDOWS),
    # No real language is this long. So its teaching may scroll, and it skips the tiniest window.
    "long words": ({"locale": "de-AT", "before": in_long_words}, WINDOWS[1:], [".teaching"]),
    "Spanish": ({"locale": "es-MX"}, SMALL),
    "Portuguese": ({"locale": "pt-BR"}, SMALL),
    "Japanese": ({"locale": "ja-JP"}, SMALL),
}


def test_the_list_of_screens_has_every_mode():
    assert {screen.mode for screen in SCREENS} == set(ALL_RULES.reducers)


@pytest.mark.timeout(400)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overlaps_is_clipped_or_breaks_on_any_screen(play, language):
    device, *sweep = LANGUAGES[language]
    player = veteran(partial(play, **device))
    faults, pages = swept(player, *sweep, look=partial(jargon, player, language))
    assert not faults, faults
    assert pages == {None, *MenuPage}


@pytest.mark.timeout(400)
def test_in_arabic_and_the_dark_every_screen_also_passes_axe_and_has_no_english_left(play):
    def english_left(screen):
        assert_accessible(player)
        player.paint(on=False)
        found = (one.words for one in translations.markup_messages(player["body"].inner_html()))
        return {words for words in found if not re.search("[\u0600-\u06ff]", words)} - names

    player = veteran(partial(play, locale="ar-EG"), theme="dark", large_numbers=True)
    player.page.evaluate("document.querySelector('noscript').remove()")
    languages = json.loads(translations.languages("")).values()
    names = {
        LONGEST_NAME,
        LONGEST_WISH,
        f"{LONGEST_WISH[:40].rstrip()}…",
        "TPS",
        "DNF",
        "(DNF)",
        *(one["name"] for one in languages),
    }
    faults, _ = swept(player, WINDOWS, look=english_left)
    assert not faults, faults


@pytest.mark.timeout(400)
def test_after_any_control_is_pressed_by_keyboard_the_focus_is_on_something_in_view(play):
    player = veteran(partial(play, **DESKTOP | {"viewport": {"width": 683, "height": 325}}))
    pressed = {"#language-page [data-command=choose-language]"}  # It reloads the page.
    for screen in SCREENS:
        go_to(screen, player)
        controls = [
            one for one in dict.fromkeys(player.page.evaluate(CONTROLS)) if one not in pressed
        ]
        controls.sort(key=lambda one: "new-session" in one)  # It leaves no average to copy.
        for at, control in enumerate(controls):
            if at:
                go_to(screen, player)
            print(screen.name, control)  # A failure shows which it was.
            player[f"{control}:visible:enabled"].last.press("Enter")
            player.settle()
            player.wait_for_value(WHERE_THE_FOCUS_IS, "in view")
        pressed.update(controls)
    assert len(pressed) > 50


@pytest.mark.parametrize(
    "start", [link("size=4"), link("speed&size=4")], ids=["an ordinary game", "speed mode"]
)
def test_no_spot_changes_from_one_command_to_another_across_a_move_an_undo_or_a_deal(play, start):
    player, was = play(saved(OPEN), script=SEEDED), Window(390, 844)
    move, undo = keys("UDL"), keys("z")
    for window in [*SMALL, Window(375, 553), Window(390, 664), Window(1366, 650, touch=False)]:
        fit(player, window, was)
        was = window
        start(player)
        before = player.page.evaluate(COMMANDS_BY_SPOT)
        for act in (move, undo, keys("U"), SHUFFLE, move, undo, SHUFFLE, keys("UD")):
            act(player)
            CATCH_UP(player)
            now = player.page.evaluate(COMMANDS_BY_SPOT)
            assert "menu" in now.values()
            changed = {(before[spot], now[spot]) for spot in before.keys() & now.keys()}
            assert {pair for pair in changed if pair[0] != pair[1]} == set(), window
            before = now
