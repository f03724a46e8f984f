"""A platform made of plain Python, and an event loop whose time passes only when it is told to."""

import asyncio

from tessel.core.pictures.crop import centred
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.state import Cropping
from tessel.web.ports import DownloadError, Handover, StoreError
from tests.support import ROOT


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self.seconds = 0.0
        self._selector.select = self._skip

    def time(self):
        return self.seconds

    def _skip(self, timeout):
        self.seconds += timeout
        return []


class Storage(dict):
    """localStorage, or a tab's sessionStorage."""

    full = False

    def all_keys(self):
        return [*self]

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        elif self.full:
            raise StoreError
        else:
            self[key] = text


class Database:
    def __init__(self):
        self.tables = {"photo": {}, "solves": {}}
        self.readable, self.room, self.put_seconds = True, 10**6, 0.01
        self.asked_to_persist, self.rows_read = [], 0

    async def keys(self, table, after="", most=None):
        await asyncio.sleep(0.01)
        if not self.readable:
            raise StoreError
        return sorted(key for key in self.tables[table] if key > after)[:most]

    async def count(self, table, after=""):
        return len(await self.keys(table, after, None))

    async def rows(self, table, after="", most=None):
        return self._rows(table, await self.keys(table, after, most))

    async def newest(self, table, most):
        return [*self._rows(table, (await self.keys(table, "", None))[::-1][:most]).values()]

    async def key_before_newest(self, table, count):
        keys = await self.keys(table)
        return keys[-count - 1] if len(keys) > count else ""

    def _rows(self, table, keys):
        self.rows_read += len(keys)
        return {key: self.tables[table][key] for key in keys}

    async def put(self, table, rows):
        await asyncio.sleep(self.put_seconds)
        if len(self.tables[table] | rows) > self.room:
            raise StoreError
        self.tables[table] |= rows

    async def delete(self, table, key):
        await asyncio.sleep(0.01)
        self.tables[table].pop(key, None)

    async def ask_to_persist(self, again):
        self.asked_to_persist.append(again)


class HomeScreen:
    prompts = 0

    def prompt(self):
        self.prompts += 1


class Downloads:
    base = ""

    def __init__(self):
        self.failing, self.stalled = set(), set()

    async def load(self, name):
        await asyncio.sleep(3600 if name in self.stalled else 0.01)
        if name in self.failing:
            raise DownloadError

    async def read(self, path, decode):
        await self.load(path)
        return decode((ROOT / path).read_bytes())

    def forget(self, name):
        pass


class Page:
    def __init__(self):
        self.on_hiding, self.reloads, self.online = [], 0, True

    def on_hide(self, act):
        self.on_hiding.append(act)

    async def shown(self):
        pass

    def reload(self):
        self.reloads += 1

    async def can_load_in(self, language):
        return self.online


class Frames:
    def __init__(self):
        self.running, self.saved_up = False, []

    def start(self, wake):
        assert not self.running, "two loops are running"
        self.running, self.wake, self.ms_to_wait = True, wake, 0

    def stop(self):
        self.running = False

    def take(self):
        taken, self.saved_up = self.saved_up, []
        return taken

    def draw(self, ms):
        self.saved_up.append(ms)
        self.ms_to_wait -= ms
        if self.ms_to_wait <= 0:
            self.ms_to_wait = self.wake()


class History:
    def __init__(self):
        self.entries = 0

    def depth(self):
        return self.entries

    def push(self):
        self.entries += 1

    def back(self, steps):
        def arrive():
            self.entries -= steps
            self.on_arrival()

        asyncio.get_running_loop().call_later(0.05, arrive)

    def on_link(self, act):
        pass

    def on_travel(self, act):
        self.on_arrival = act


class Sharing:
    def __init__(self):
        self.can_share = self.can_copy = True
        self.shared, self.copied = [], []

    def address(self):
        return "https://t.test/"

    def share(self, line, link):
        self.shared += [(line, link)] * self.can_share
        return asyncio.sleep(0, self.can_share)

    def copy(self, text):
        self.copied += [text] * self.can_copy
        return asyncio.sleep(0, self.can_copy)


class Assistive:
    def __init__(self):
        self.heard, self.place, self.rescued_to = [], None, None

    def speak(self, words):
        self.heard.append(words)

    def focus(self, place):
        self.place = place

    def rescue_focus(self, place):
        self.rescued_to = place


class Feedback:
    def __init__(self):
        self.felt = []

    def click(self):
        self.felt.append("click")

    def vibrate(self):
        self.felt.append("tick")


class Files:
    """A file is its bytes."""

    size = staticmethod(len)

    def __init__(self):
        self.saved, self.answer = {}, Handover.DONE

    async def read(self, file):
        return file

    def hand_over(self, name, text):
        self.saved[name] = text.encode()
        return asyncio.sleep(0, self.answer)


class Images:
    """A photo is the text that its data URL will end with, or the refusal that it will get."""

    async def decode(self, file):
        if isinstance(file, Exception):
            raise file
        return Cropping(file, centred(40, 30))

    async def jpeg(self, image, crop):
        if image == "unreadable":
            raise RefusalError(Cause.CANVAS_UNREADABLE)
        return f"data:image/jpeg;base64,{image}"
