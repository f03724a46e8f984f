"""One whole game in WebKitGTK, which shares Safari's engine. It is not an iPhone."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import READ_BOARD, SETTLED
from tests.support import MIXED, MIXED_SOLUTION

ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}
PAGE_STATE = "return [document.querySelector('.app').dataset.phase, document.body.innerText]"


@pytest.fixture
def webkit(tmp_path):
    mini_browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver_path = shutil.which("WebKitWebDriver")
    if not (mini_browser and driver_path and shutil.which("Xvfb")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("WebKit is not installed. On Debian: apt-get install webkit2gtk-driver xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(mini_browser)
            options.add_argument("--automation")
            environment = {**os.environ, "DISPLAY": display, "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(500, 960)
                yield driver
        finally:
            screen.terminate()


def test_a_whole_game_in_webkit(webkit, url):
    def wait_until(script, *arguments):
        try:
            return WebDriverWait(webkit, 90, 0.05).until(
                lambda _: webkit.execute_script(f"return {script}", *arguments)
            )
        except TimeoutException:
            pytest.fail(f"Never {script} for {arguments}: {webkit.execute_script(PAGE_STATE)}")

    def wait_for(selector):
        return wait_until("document.querySelector(arguments[0])", selector)

    def expect_text(selector, text):
        wait_until(
            "document.querySelector(arguments[0])?.textContent === arguments[1]", selector, text
        )

    def click(selector):
        # The driver aims first and clicks later, so it would miss something that is moving.
        wait_until(f"({SETTLED})()")
        wait_for(selector).click()

    webkit.get(url)
    wait_for("[data-phase=ready]")
    webkit.execute_script(
        "localStorage.setItem('tessel.game', JSON.stringify("
        "{version: 1, deal: arguments[0], kind: 'easy', history: '', ms: 0}))",
        MIXED,
    )
    webkit.refresh()
    wait_for("[data-phase=ready]")
    assert tuple(webkit.execute_script(f"return ({READ_BOARD})()")) == MIXED
    click('[data-tile="14"]')
    wait_for("[data-phase=running]")
    keys = [ARROWS[move] for move in MIXED_SOLUTION[3:]]
    webdriver.ActionChains(webkit).send_keys(*keys).perform()
    wait_for(".result.show")
    assert webkit.switch_to.active_element.get_property("textContent") == "Play again"
    assert wait_for(".result h2").get_property("textContent") == "Harbour Light, done."
    assert wait_for(".result .moves b").get_property("textContent") == "16"

    # What loads on demand: the solver, the sheet, and the solve from IndexedDB.
    expect_text(".result .par", "16 moves · par 16, shortest")
    more = ".result [data-command=open-more]"
    assert wait_for(more).value_of_css_property("text-decoration-line") == "underline"
    click(more)
    expect_text(".sheet[open] [data-figure=solves]", "1")
