"""Starts WebKit and Firefox through Selenium.

WebKitGTK shares Safari's engine. It is not an iPhone. A page lives for seconds here, so both
engines run without the compiler that optimises WebAssembly, which would only slow the suite.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver

from tests.browser.any_engine import SeleniumPlayer

_WEBKIT_SETTINGS = {
    "JSC_useOMGJIT": "0",
    # While it compiles on another thread, Python's own start can trap (docs/phones.md).
    "JSC_useConcurrentJIT": "0",
    # Quicker than painting on a graphics card that the processor has to emulate.
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


class NotInstalledError(Exception):
    """The message says how to install the browser."""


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
        environment = {**os.environ, "DISPLAY": display, "HOME": home, **_WEBKIT_SETTINGS}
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
    options.set_preference("javascript.options.wasm_optimizingjit", False)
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
