from axe_playwright_python.sync_playwright import Axe


def assert_accessible(player):
    player.skip_motion()
    results = Axe().run(player.page, options={"resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
