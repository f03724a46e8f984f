"""The same game in WebKit and in Chromium, and how far apart their boards look."""

from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageChops

from tests.browser import engines
from tests.browser.any_engine import UNDER_SELENIUM, PlaywrightPlayer
from tests.browser.chromium import DESKTOP
from tests.browser.player import AS_SAFARI_ON_IOS, SETTLED, UNHURRIED
from tests.hosts import hosted

# Engines smooth edges and letters differently, so squares are compared by their average colour.
SQUARE_PX = 16
TOLERANCE = 48
MOST_LOOKS = 30

# Tells when the page has nothing left to do soon, and can hold back what it would do next.
TIMERS = """const timers = {
  set: setTimeout.bind(window),
  clear: clearTimeout.bind(window),
  soon: new Set(),
  hold() { this.held = []; },
  release() { this.held.forEach((act) => setTimeout(act, 0)); this.held = null; },
};
window.setTimeout = (act, ms) => {
  const id = timers.set(() => { timers.soon.delete(id); timers.held?.push(act) ?? act(); }, ms);
  if (ms < 1000) timers.soon.add(id);
  return id;
};
window.clearTimeout = (id) => { timers.soon.delete(id); timers.clear(id); };
window.timers = timers;"""
# Both pages get the same chance, date, region and hardware.
SAME_WORLD = f"""<script>
  crypto.getRandomValues = (bytes) => bytes.fill(7);
  Date.now = () => Date.UTC(2026, 11, 25, 12) + Math.floor(performance.now());
  Object.defineProperty(navigator, 'language', {{value: 'en-GB'}});
  Object.defineProperty(navigator, 'languages', {{value: ['en-GB']}});
  delete Navigator.prototype.vibrate;
  {AS_SAFARI_ON_IOS};
  {UNHURRIED}
  {TIMERS}
</script>"""
# What depends on the machine's speed, and what each engine draws in its own way.
LEFT_OUT = """<style>
  .result :is(.time b, .best b, .verdict), .paused p, .gallery .best, .recent b,
  .splits td, .averages td, .times :is(h2, .list *) { opacity: 0; }
  [type=range] { opacity: 0; }
  :focus-visible { outline: none !important; }
</style>"""
# On a busy machine, WebKitGTK 2.50 may go on showing the layer that an animation has finished with.
LAYERS_THAT_STAY = "<style>.face, .t i { will-change: scale, opacity; }</style>"
# Transitions still run, but in a fifth of the frames, each of which WebKit composites in software.
BRISK = """<style>:root {
  --t-snap: 50ms; --t-ripple: 100ms; --ripple-step: 10ms; --t-overlay: 40ms; --t-result: 100ms;
}</style>"""
STOP_LONG_MOTION = """document.getAnimations().forEach((motion) =>
  motion.effect.getComputedTiming().endTime > 2000 && motion.cancel())"""
BOARD_EDGES = """['left', 'top', 'right', 'bottom'].map((edge) =>
  Math.round(document.querySelector('.board').getBoundingClientRect()[edge]))"""


@contextmanager
def both_engines(site, visit):
    head = UNDER_SELENIUM + SAME_WORLD + LEFT_OUT + LAYERS_THAT_STAY + BRISK
    with engines.or_skip(engines.webkit) as webkit, hosted(site, head=head) as host:
        webkit.open(host.url)
        window = {"viewport": webkit.evaluate("({width: innerWidth, height: innerHeight})")}
        chromium = visit(host.url, hurried=True, **DESKTOP | window)
        chromium.paint()
        yield {"WebKit": webkit, "Chromium": PlaywrightPlayer(chromium.page)}


def boards_at_rest(players):
    """Each engine's image of the board.

    WebKit's screenshots can be some frames behind, so this looks until they agree.
    """
    for _ in range(MOST_LOOKS):
        images = {name: _board_image(one) for name, one in players.items()}
        if difference(*images.values()) <= TOLERANCE:
            break
    return images


def difference(one, other):
    """The most that any square differs in red, green or blue, of 255."""
    squares = ImageChops.difference(one.reduce(SQUARE_PX), other.reduce(SQUARE_PX))
    return max(most for _, most in squares.getextrema())


def _board_image(player):
    player.wait_until(f"{STOP_LONG_MOTION}, timers.soon.size === 0 && ({SETTLED})()")
    window = Image.open(BytesIO(player.screenshot())).convert("RGB")
    return window.crop(player.evaluate(BOARD_EDGES))
