"""Starts WebKit and Firefox through Selenium, and plays the page in either.

WebKitGTK shares Safari's engine. It is not an iPhone.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import READ_BOARD, SETTLED, storage_state

_ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}
_PHASE = "document.querySelector('.app')?.dataset.phase"


class NotInstalledError(Exception):
    """The message says how to install the browser."""


class SeleniumPlayer:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_until(self, expression, *arguments):
        try:
            return WebDriverWait(self.driver, 90, 0.05).until(
                lambda _: self.evaluate(expression, *arguments)
            )
        except TimeoutException:
            page = self.evaluate(f"[{_PHASE}, document.body.innerText]")
            raise AssertionError(f"Never {expression} for {arguments}: {page}") from None

    def wait_for(self, selector):
        return self.wait_until("document.querySelector(arguments[0])", selector)

    def expect_text(self, selector, text):
        words = r"document.querySelector(arguments[0])?.textContent.replace(/\s/g, ' ')"
        self.wait_until(f"{words} === arguments[1]", selector, text)

    def open(self, url):
        self.driver.get(url)
        self.wait_for(".app:not([data-phase=loading])")
        assert self.evaluate(_PHASE) != "failed", self.evaluate("watchdog.cause")

    def reload(self, storage=None):
        for entry in storage_state("", storage or {})["origins"][0]["localStorage"]:
            self.evaluate("localStorage.setItem(...arguments)", entry["name"], entry["value"])
        # Firefox's driver makes a refresh pass the service worker.
        self.open(self.driver.current_url)

    @property
    def board(self):
        return tuple(self.evaluate(f"({READ_BOARD})()"))

    def click(self, selector):
        # The driver aims first and clicks later, so it would miss something that is moving.
        self.wait_until(f"({SETTLED})()")
        self.wait_for(selector).click()

    def push(self, moves):
        webdriver.ActionChains(self.driver).send_keys(*map(_ARROWS.get, moves)).perform()


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    mini_browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver_path = shutil.which("WebKitWebDriver")
    if not (mini_browser and driver_path and shutil.which("Xvfb")):
        raise NotInstalledError("WebKit is missing. On Debian, install webkit2gtk-driver and xvfb.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(mini_browser)
    options.add_argument("--automation")
    with _virtual_screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = {**os.environ, "DISPLAY": display, "HOME": home}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(500, 960)
            yield SeleniumPlayer(driver)


@contextmanager
def firefox():
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    driver_path = shutil.which("geckodriver")
    if not (browser and driver_path):
        raise NotInstalledError("Firefox or geckodriver is missing. Put both on the PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    # No name resolves, so Firefox's own services reach nothing.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_path)) as driver:
        driver.set_window_size(500, 960)
        yield SeleniumPlayer(driver)


@contextmanager
def or_skip(engine):
    """For a test: a missing browser is a skip, except in CI."""
    try:
        with engine() as player:
            yield player
    except NotInstalledError as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(str(error))
