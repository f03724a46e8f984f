from axe_playwright_python.base import AXE_SCRIPT, AxeResults

# Listing the thousands of checks that pass would take longer than making them.
RUN = "window.axe?.run({reporter: 'no-passes', resultTypes: ['violations']})"


def assert_accessible(player):
    player.paint()
    player.skip_motion()
    if not (found := player.page.evaluate(RUN)):
        player.page.evaluate(AXE_SCRIPT)
        found = player.page.evaluate(RUN)
    assert not found["violations"], AxeResults(found).generate_report()
