"""One whole game in WebKitGTK, which shares Safari's engine. It is not an iPhone."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import READ_BOARD
from tests.support import MIXED, MIXED_SOLUTION

ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}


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
    def wait_for(selector):
        return WebDriverWait(webkit, 90, 0.05).until(
            lambda _: webkit.find_element(By.CSS_SELECTOR, selector)
        )

    def expect_text(selector, text):
        WebDriverWait(webkit, 90, 0.05).until(
            lambda _: wait_for(selector).get_property("textContent") == text
        )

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
    wait_for('[data-tile="14"]').click()
    wait_for("[data-phase=running]")
    keys = [ARROWS[move] for move in MIXED_SOLUTION[3:]]
    webdriver.ActionChains(webkit).send_keys(*keys).perform()
    wait_for(".result.show")
    assert webkit.switch_to.active_element.get_property("textContent") == "Play again"
    assert wait_for(".result h2").get_property("textContent") == "Harbour Light, done."
    assert wait_for(".result .moves b").get_property("textContent") == "16"

    # What loads on demand: the solver, the sheet, and the solve from IndexedDB.
    expect_text(".result .par", "16 moves · par 16, shortest")
    more = wait_for(".result [data-command=open-more]")
    assert more.value_of_css_property("text-decoration-line") == "underline"
    more.send_keys(Keys.ENTER)
    expect_text(".sheet[open] [data-figure=solves]", "1")
