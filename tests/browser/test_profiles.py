"""The warm profile passes nothing from one visit to the next."""

from tests.browser.player import Player
from tests.support import NEARLY, saved

LEFT_BEHIND = """async () => ({
  storage: Object.keys({...localStorage, ...sessionStorage}),
  databases: await indexedDB.databases(),
  caches: await caches.keys(),
  world: [navigator.onLine, navigator.language, Intl.DateTimeFormat().resolvedOptions()],
  script: window.added,
})"""


def test_a_visit_leaves_no_storage_script_route_or_setting(warm_profile, url):
    def look():
        with warm_profile.lent({}, {}) as (context, _):
            page = context.new_page()
            assert page.goto(f"{url}licences.txt").ok
            return context, page.evaluate(LEFT_BEHIND)

    before = look()
    elsewhere = {"locale": "de-DE", "timezone_id": "Asia/Tokyo"}
    with warm_profile.lent(saved(NEARLY), elsewhere) as (context, added):
        added.enter_context(context.add_init_script("window.added = true"))
        player = Player(context.new_page())
        player.page.goto(url)
        player.wait_for_start().push("LLL")
        player.wait_for_value("async () => (await indexedDB.databases()).length > 0", True)
        player.page.evaluate("""async () => {
          await caches.open('kept');
          addEventListener('pagehide', () => localStorage.setItem('late', ''));
        }""")
        context.route("**/licences.txt", lambda route: route.abort())
        context.set_offline(True)
    assert look() == before
    assert before[1]["storage"] == before[1]["databases"] == before[1]["caches"] == []
