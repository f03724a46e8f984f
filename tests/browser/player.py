"""Plays the real page as a person would: by touch and by key, reading only what is on it."""

import json
import time
from datetime import datetime
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tessel.core.input.contacts import Change
from tessel.web.extras.ports import Table
from tests import fingers
from tests.support import MIXED

# The extras have drawn too: they set `data-tiles`.
STARTED = ".app:is([data-tiles], [data-phase=failed])"
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
BEHIND_SETTINGS = dict.fromkeys(("Language", "About", "Advanced"), "Settings")
RACE = f"#board={','.join(map(str, MIXED))}&time=20&moves=16&race=1000R3D3LU2LD2LfU3p"
TOUCH_EVENTS = {
    Change.DOWN: "touchStart",
    Change.MOVE: "touchMove",
    Change.UP: "touchEnd",
    Change.CANCEL: "touchCancel",
}

# A test presses one thing after another faster than a hand could, which would be a double tap.
UNHURRIED = """{
  let pauses = 0;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() { return stamp.call(this) + pauses; },
  });
  addEventListener('pointerdown', ({isPrimary}) => (pauses += isPrimary * 1000), true);
}"""

# Painting is an eighth of a test's work. Everything is still laid out, and found under a point.
UNPAINTED = """window.unpainted = new CSSStyleSheet();
unpainted.replaceSync('html, dialog, ::backdrop { opacity: 0 !important; }');
document.adoptedStyleSheets.push(unpainted); null"""
READ_BOARD = """() => {
  const tiles = [...document.querySelectorAll('.t:not([aria-hidden])')];
  const board = Array(tiles.length + 1).fill(0), size = Math.sqrt(board.length);
  const at = (tile, axis) => Number(tile.style.getPropertyValue(axis));
  for (const tile of tiles) {
    board[at(tile, '--y') * size + at(tile, '--x')] = Number(tile.querySelector('i').textContent);
  }
  return board;
}"""

# WebKit calls an animation finished by the clock, but lists it until a frame has applied its end.
SETTLED = """() => document.getAnimations().every((animation) =>
  animation.effect.getTiming().iterations === Infinity)"""

SKIP_MOTION = """() => document.getAnimations().forEach((animation) =>
  animation.effect.getTiming().iterations === Infinity || animation.finish())"""

# Animation frames come only when a test calls frames.step, so that time is exact.
MANUAL_FRAMES = """{
  let now = 0, next = 0;
  const pending = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (pending.set(++next, callback), next);
  window.cancelAnimationFrame = (id) => pending.delete(id);
  window.manualFrames = {
    pending: () => pending.size,
    step(ms, count) {
      while (count--) {
        now += ms;
        const due = [...pending.values()];
        pending.clear();
        due.forEach((callback) => callback(now));
      }
    },
  };
}"""


BLOCK_STORAGE = """for (const name of ['localStorage', 'indexedDB']) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException('Access is denied.', 'SecurityError'); },
  });
}"""

FILL_SHELVES = """([shelves, version, names]) => new Promise((resolve) => {
  const opening = indexedDB.open('tessel', version);
  opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(names, 'readwrite');
    for (const [name, rows] of Object.entries(shelves)) {
      for (const key in rows) transaction.objectStore(name).put(JSON.stringify(rows[key]), key);
    }
    transaction.oncomplete = () => {
      new BroadcastChannel('tessel').postMessage('');
      resolve(opening.result.close());
    };
  };
})"""


SEEDED = "crypto.getRandomValues = (bytes) => bytes.fill(7); null"

AS_SAFARI_ON_IOS = """navigator.standalone = false;
Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})"""

WEB_SHARE = """navigator.share = async (data) => {
  window.shared = {...data, duringPress: ['click', 'submit'].includes(window.event?.type)};
  if (window.shareError) throw new DOMException('', shareError);
}"""


def clock_at(iso):
    """Date alone is faked: the timer and Python's event loop keep the real clock."""
    return f"Date.now = () => {int(datetime.fromisoformat(iso).timestamp() * 1000)}; null"


def origin_of(url):
    return "/".join(url.split("/")[:3])


def storage_entries(storage):
    return [
        {"name": key, "value": value if isinstance(value, str) else json.dumps(value)}
        for key, value in storage.items()
    ]


def storage_state(url, storage):
    origin = {"origin": origin_of(url), "localStorage": storage_entries(storage)}
    return {"cookies": [], "origins": [origin]}


class Player:
    def __init__(self, page):
        self.page = page
        self.cdp = page.context.new_cdp_session(page)
        self._touched_until = 0

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name, within="body"):
        return self[within].get_by_role("button", name=name, exact=True)

    def tile(self, number):
        return self[f'.t[data-tile="{number}"]']

    @property
    def board(self):
        return tuple(self.page.evaluate(READ_BOARD))

    @property
    def hud(self):
        return tuple(self[".hud b"].all_text_contents())

    def wait_for_start(self):
        self.page.wait_for_selector(STARTED)
        assert self[".app"].get_attribute("data-phase") != "failed"
        return self

    def reload(self):
        self.page.reload()
        return self.wait_for_start()

    def another_tab(self):
        other = Player(self.page.context.new_page())
        other.page.goto(self.page.url)
        return other.wait_for_start()

    def expect_phase(self, phase):
        expect(self[".app"]).to_have_attribute("data-phase", phase)

    def expect_moves(self, moves):
        expect(self[".hud .moves b"]).to_have_text(str(moves))

    def expect_result(self, first="Play again"):
        expect(self.button(first)).to_be_focused()
        self.skip_motion()
        self.settle()

    def open_menu(self, page=None):
        """From the header or, where it has no Menu, the pause panel. Then on to the page named."""
        menu = self["header .menu"]
        if not menu.is_visible():
            if self[".app"].get_attribute("data-phase") != "paused":
                self[".pause"].tap()
            menu = self[".paused [value=menu]"]
        menu.tap()
        self.expect_page("menu")
        self.skip_motion()
        for name in filter(None, (BEHIND_SETTINGS.get(page), page)):
            self[f".pages > :not([hidden]) [value={name.lower()}]"].tap()
            self.expect_page(name.lower())
        if page == "Records":
            expect(self[".records"]).to_have_attribute("aria-busy", "false")

    def close_menu(self):
        depth = self.page.evaluate("history.state")
        self[".top [data-command=close-menu]"].tap()
        expect(self[".sheet"]).to_be_hidden()
        self.wait_until(f"history.state < {depth}")

    def open_details(self, track="Parts"):
        """From a review's one sentence."""
        self.button("Details").dispatch_event("click")
        self.button(track, ".tracks").dispatch_event("click")

    def expect_page(self, name):
        expect(self[f"#{name}-page"]).to_be_visible()

    def give_name(self, name=""):
        """After a first Share."""
        self[".naming input"].fill(name)
        self.skip_motion()
        self.button("Share", ".naming").tap()

    def import_records(self, data, outcome):
        with self.page.expect_file_chooser() as chooser:
            self.button("Import").tap()
        chooser.value.set_files({"name": "t.json", "mimeType": "application/json", "buffer": data})
        expect(self[".sheet .status"]).to_contain_text(outcome)

    def fill_database(self, shelves):
        self.page.evaluate(FILL_SHELVES, [shelves, 3, [*Table]])

    def follow_link(self, fragment):
        """Open a link in this tab, and wait until it has left the address bar."""
        self.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        self.wait_until("location.hash === ''")

    def settle(self):
        """Wait until everything that will stop moving has stopped."""
        self.wait_until(SETTLED)

    def wait_until(self, script):
        """By a timer, since a test may be holding back the page's animation frames."""
        self.page.wait_for_function(script, polling=20)

    def wait_for_value(self, script, expected):
        """Playwright's own waits take any promise for a yes."""
        deadline = time.monotonic() + 60
        while (found := self.page.evaluate(script)) != expected:
            assert time.monotonic() < deadline, found

    def paint(self, on=True):
        """For whatever looks at colours."""
        self.page.evaluate("(on) => { if (window.unpainted) unpainted.disabled = on; }", on)

    def image(self, selector="html"):
        self.paint()
        return Image.open(BytesIO(self[selector].screenshot()))

    def skip_motion(self):
        self.page.evaluate(SKIP_MOTION)

    def style(self, selector, *names, pseudo=None):
        values = self[selector].first.evaluate(
            "(node, [names, pseudo]) => names.map((name) =>"
            " getComputedStyle(node, pseudo).getPropertyValue(name))",
            [names, pseudo],
        )
        return values[0] if len(names) == 1 else tuple(values)

    def box(self, selector):
        box = self[selector].first.bounding_box()
        return tuple(round(box[side], 1) for side in ("x", "y", "width", "height"))

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def push(self, moves):
        self.press(*(ARROWS[move] for move in moves))

    def centre(self, cell, size=4):
        x, y, width, _ = self.box(".cells")
        row, column = divmod(cell, size)
        return x + (column + 0.5) * width / size, y + (row + 0.5) * width / size

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *strokes):
        """Real touch events, stamped with their strokes' own times however busy the machine is."""
        began = max(time.time(), self._touched_until)
        for change, finger, (x, y, ms), *_ in fingers.together(*strokes):
            point = {"x": x, "y": y, "id": finger}
            self._touched_until = began + ms / 1000
            event = {
                "type": TOUCH_EVENTS[change],
                "touchPoints": [] if change is Change.CANCEL else [point],
                "timestamp": self._touched_until,
            }
            self.cdp.send("Input.dispatchTouchEvent", event)

    def tap(self, cell, size=4):
        self.touch(fingers.tap(self.centre(cell, size), ms=16))

    def swipe(self, cell, right, down, **how):
        self.touch(fingers.swipe(self.centre(cell), right, down, **how))

    def frames(self, ms, count=1):
        self.page.evaluate("([ms, count]) => manualFrames.step(ms, count)", [ms, count])

    @property
    def frames_pending(self):
        return self.page.evaluate("manualFrames.pending()")
