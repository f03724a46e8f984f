"""Gets a Chromium for the tests, unless one already starts: `python -m tools.get_chromium`."""

import os
import shlex
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tests.browser.chromium import launch_options

AS_ROOT = "sudo " if os.geteuid() else ""
INSTALLERS = [
    f"{shlex.quote(sys.executable)} -m playwright install chromium",
    f"{AS_ROOT}apt-get update && {AS_ROOT}apt-get install --yes chromium-headless-shell",
]


def starts():
    """Playwright's own may download, and then lack a system library."""
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options(playwright)).close()
        except (RuntimeError, Error):
            return False
    return True


def main():
    installers = iter(INSTALLERS)
    while not starts():
        if not (command := next(installers, None)):
            sys.exit("Install Chromium, and put it on the PATH or name it in CHROMIUM.")
        print(f"The tests need Chromium. Running: {command}", flush=True)
        subprocess.run(command, shell=True)


if __name__ == "__main__":
    main()
