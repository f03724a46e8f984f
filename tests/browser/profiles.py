"""The browser profile that a visit gets: a new one, or the warm one that visits use in turn."""

import json
from contextlib import ExitStack, contextmanager

from tests.browser.chromium import PHONE
from tests.browser.player import origin_of, storage_entries, storage_state

_DEVICE = {**PHONE, "service_workers": "block"}

_HOLD_THE_CODE = """async (file) => {
  window.runtime = await WebAssembly.compileStreaming(fetch(file));
  window.ownDate = Date;
}"""
# A page saves its game as it closes. Its lock is released only when it can write no more.
_LOCK = "navigator.locks?.request('tab', {mode: 'shared'}, () => new Promise(() => {})); null"
_ALL_CLOSED = "navigator.locks.request('tab', () => {})"
_OTHER_STORES = "cookies,indexeddb,cache_storage,service_workers,file_systems"
_FILL = """async (entries) => {
  localStorage.clear();
  entries.forEach(({name, value}) => localStorage.setItem(name, value));
  return [...(await indexedDB.databases()), ...(await caches.keys())];
}"""
_SPEAK = """Object.defineProperties(Navigator.prototype, {
  language: {get: () => LOCALE},
  languages: {get: () => [LOCALE]},
})"""
# Playwright's clock, once it is installed, cannot be taken out.
_HAS_ITS_OWN_CLOCK = "Date === ownDate"


@contextmanager
def new_profile(browser, url, storage, device):
    """A context, and a stack for whatever is added to it."""
    state = storage_state(url, storage)
    with browser.new_context(**_DEVICE | device, storage_state=state) as context:
        yield context, ExitStack()


class WarmProfile:
    """Chromium compiles and optimises the runtime once here, for every visit.

    It shares compiled code only within a process, and a process only within a profile. So one tab
    stays open and holds the WebAssembly. A visit is a new tab beside it, with storage emptied.
    """

    def __init__(self, launch, url, wasm):
        self._browser = launch("--process-per-site")
        self._url, self._wasm = url, wasm
        self._keeper = None
        self._is_lent = False

    def suits(self, url, device):
        can_emulate = device.keys() <= {"viewport", "locale", "timezone_id"}
        return can_emulate and url.startswith(self._url) and not self._is_lent

    @contextmanager
    def lent(self, storage, device):
        """As `new_profile`. A profile that cannot be put back as it was is not used again."""
        keeper, self._keeper = self._keeper or self._open(), None
        context, self._is_lent = keeper.context, True
        try:
            self._store(keeper, storage)
            with ExitStack() as added:
                added.enter_context(self._emulating(context, _DEVICE | device))
                yield context, added
                for page in {*context.pages} - {keeper}:
                    page.close()
            context.unroute_all(behavior="ignoreErrors")
            context.set_offline(False)
            context.clear_permissions()
            if keeper.evaluate(_HAS_ITS_OWN_CLOCK):
                self._keeper = keeper
        finally:
            self._is_lent = False
            if not self._keeper:
                context.close()

    def _open(self):
        keeper = self._browser.new_context(**_DEVICE | {"locale": None}).new_page()
        keeper.goto(f"{self._url}licences.txt")
        keeper.evaluate(_HOLD_THE_CODE, self._wasm)
        keeper.context.add_init_script(_LOCK)
        self._cdp = keeper.context.new_cdp_session(keeper)
        return keeper

    def _store(self, keeper, storage):
        keeper.evaluate(_ALL_CLOSED)
        stores = {"origin": origin_of(self._url), "storageTypes": _OTHER_STORES}
        self._cdp.send("Storage.clearDataForOrigin", stores)
        assert keeper.evaluate(_FILL, storage_entries(storage)) == []

    def _emulating(self, context, device):
        """The zone and the region belong to the process, and so to every tab."""
        zone, locale = device.get("timezone_id", ""), device["locale"]
        self._cdp.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        self._cdp.send("Emulation.setLocaleOverride", {"locale": locale})
        return context.add_init_script(_SPEAK.replace("LOCALE", json.dumps(locale)))
