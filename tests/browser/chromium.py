"""Starts Chromium for the tests, the benchmarks and the screenshots."""

import os
import shutil
from pathlib import Path

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
}
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
IPHONE_USER_AGENT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1"
)

# phone.test stands for a LAN address, an insecure context. No other name resolves at all.
_HOSTS = "MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_options(playwright):
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        raise RuntimeError("Install Chromium, or run: .venv/bin/playwright install chromium")
    return {"executable_path": found, "args": [f"--host-resolver-rules={_HOSTS}"]}
