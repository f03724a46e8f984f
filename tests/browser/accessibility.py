from axe_playwright_python.sync_playwright import Axe


def assert_accessible(player):
    player.settle()
    results = Axe().run(player.page)
    assert results.violations_count == 0, results.generate_report()
