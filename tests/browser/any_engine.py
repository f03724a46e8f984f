"""The little that a player needs in any engine, by mouse and key, under Selenium or Playwright."""

import time
from abc import ABC, abstractmethod
from urllib.parse import urljoin

from selenium.webdriver import ActionChains, Keys

from tests.browser.player import ARROWS, READ_BOARD, SETTLED, STARTED, storage_entries

_PATIENCE_SECONDS = 90
_PHASE = "document.querySelector('.app')?.dataset.phase"
# Both in one look: a page is also still just before the target comes sliding in.
_SHOWN_AND_STILL = f"""(selector) => {{
  const target = document.querySelector(selector);
  return target?.checkVisibility({{visibilityProperty: true}}) && ({SETTLED})() && target;
}}"""
# For a page's head. Selenium cannot read WebKit's console, so the page keeps its own. The ring
# stays still, since painting it for ever in software would take a whole core.
UNDER_SELENIUM = """<style>.t.hint .face { animation: none; }</style><script>
  window.logged = [];
  for (const level of ["warn", "error"]) {
    console[level] = (...parts) => logged.push(parts.map((part) => `${part} ${part?.stack ?? ""}`));
  }
</script>"""
_SELENIUM_KEYS = {
    "ArrowUp": Keys.UP,
    "ArrowDown": Keys.DOWN,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "Escape": Keys.ESCAPE,
}


class AnyPlayer(ABC):
    @abstractmethod
    def evaluate(self, expression, *arguments):
        """The value of a JavaScript expression, which may read `arguments`."""

    @abstractmethod
    def click(self, selector): ...

    @abstractmethod
    def press(self, *keys): ...

    @abstractmethod
    def choose_file(self, selector, path): ...

    @abstractmethod
    def screenshot(self):
        """The window, as a PNG."""

    def wait_until(self, expression, *arguments):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (value := self.evaluate(expression, *arguments)):
            if time.monotonic() > deadline:
                page = self.evaluate(f"[{_PHASE}, document.body.innerText]")
                raise AssertionError(f"Never {expression} for {arguments}: {page}")
            time.sleep(0.02)
        return value

    def wait_for(self, selector):
        return self.wait_until("document.querySelector(arguments[0])", selector)

    def expect_text(self, selector, text):
        words = r"document.querySelector(arguments[0])?.textContent.replace(/\s/g, ' ').trim()"
        self.wait_until(f"{words} === arguments[1]", selector, text)

    @property
    def board(self):
        return tuple(self.evaluate(f"({READ_BOARD})()"))

    def push(self, moves):
        self.press(*map(ARROWS.get, moves))


class SeleniumPlayer(AnyPlayer):
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def click(self, selector):
        # The driver aims first and clicks later, so it would miss something that is moving.
        self.wait_until(f"({_SHOWN_AND_STILL})(arguments[0])", selector).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*map(_SELENIUM_KEYS.get, keys, keys)).perform()

    def choose_file(self, selector, path):
        self.wait_for(selector).send_keys(str(path))

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def open(self, url):
        self.driver.get(url)
        self.wait_for(STARTED)
        assert self.evaluate(_PHASE) != "failed", self.evaluate("[watchdog.cause, window.logged]")

    def reload(self, storage=None):
        url = self.driver.current_url
        if storage:  # From another page, since the game saves its own bookmark as it closes.
            self.driver.get(urljoin(url, "licences.txt"))
            self.evaluate("sessionStorage.clear()")
        for entry in storage_entries(storage or {}):
            self.evaluate("localStorage.setItem(...arguments)", entry["name"], entry["value"])
        self.open(url)  # Firefox's driver makes a refresh pass the service worker.


class PlaywrightPlayer(AnyPlayer):
    def __init__(self, page):
        self.page = page

    def evaluate(self, expression, *arguments):
        script = f"(given) => (function () {{ return {expression}; }})(...given)"
        return self.page.evaluate(script, list(arguments))

    def click(self, selector):
        self.page.locator(selector).first.click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose_file(self, selector, path):
        self.page.set_input_files(selector, path)

    def screenshot(self):
        return self.page.screenshot()
