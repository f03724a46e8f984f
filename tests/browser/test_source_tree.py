"""A short game from `python -m http.server` in the project root, with each bundle fetched."""

from playwright.sync_api import expect

from tests.support import NEARLY


def test_the_source_tree_plays_with_no_build_and_registers_no_service_worker(visit, source_url):
    spy = "if (isSecureContext) navigator.serviceWorker.register = () => (window.registered = true)"
    link = f"{source_url}#board={','.join(map(str, NEARLY))}&picture=15"
    player = visit(link, script=spy, service_workers="allow")
    player.tap(15)
    expect(player[".result.show h2"]).to_have_text("Koi Pond, done.")
    player.button("Review", ".result").tap()
    player.open_details("Graph")
    expect(player[".review h2"]).to_have_text("The shortest way: 3 moves")
    player.press("Escape", "Escape")
    player.open_menu("Records")
    expect(player[".recent button"].first).to_contain_text("3 moves")
    assert player.page.evaluate("window.registered") is None
