"""A platform made of plain Python, and an event loop whose time passes only when it is told to."""

import asyncio

from tessel.core.extras.pictures.crop import centred
from tessel.core.extras.session.sheet import Cropping
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.solve import SOLVE
from tessel.web.extras.effects.solve_log import rows_of
from tessel.web.extras.ports import Handover, Table
from tessel.web.ports import DownloadError, StoreError
from tests import photos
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
    """One device's IndexedDB. As in a browser, a write that has been asked for goes ahead."""

    def __init__(self):
        self.tables = {table: {} for table in Table}
        self.readable, self.room, self.write_seconds = True, 10**6, 0.01
        self.asked_to_persist, self.rows_read = [], 0

    def clear(self):
        self.tables = {table: {} for table in Table}

    def hold(self, solves):
        self.tables[Table.SOLVES] |= rows_of(solves)

    @property
    def solves(self):
        return [SOLVE.read(text) for _, text in sorted(self.tables[Table.SOLVES].items())]

    async def keys(self, table):
        await asyncio.sleep(0.002)
        if not self.readable:
            raise StoreError
        return sorted(self.tables[table])

    async def rows(self, table, after="", most=None):
        return self._rows(table, [key for key in await self.keys(table) if key > after][:most])

    async def get(self, table, keys):
        stored = await self.keys(table)
        return self._rows(table, [key for key in keys if key in stored])

    def _rows(self, table, keys):
        self.rows_read += len(keys) * (table is Table.SOLVES)
        return {key: self.tables[table][key] for key in keys}

    async def write(self, changes, table, as_read, may_commit=lambda: True):
        def commit():
            if not (self.readable and may_commit()):
                return StoreError()
            if self.tables[table] != as_read:
                return False
            changed = {name: self.tables[name] | rows for name, rows in changes.items()}
            changed = {
                name: {key: text for key, text in rows.items() if text is not None}
                for name, rows in changed.items()
            }
            if len(changed.get(Table.SOLVES, ())) > max(self.room, len(self.tables[Table.SOLVES])):
                return StoreError()
            self.tables |= changed
            return True

        loop = asyncio.get_running_loop()
        done = loop.create_future()
        loop.call_later(self.write_seconds, lambda: done.set_result(commit()))
        if isinstance(outcome := await asyncio.shield(done), StoreError):
            raise outcome
        return outcome

    async def ask_to_persist(self, again):
        self.asked_to_persist.append(again)


class Connection:
    """A tab's way to the database."""

    def __init__(self, tab):
        self._tab, self.hear = tab, lambda: None

    def __getattr__(self, name):
        return getattr(self._tab.device.database, name)

    async def write(self, *arguments):
        is_written = await self._tab.device.database.write(*arguments, self._tab.lives_to_write)
        for other in self._tab.others() if self._tab.writes_left else ():
            if not other.asleep:
                other.database.hear()
        return is_written

    def on_change(self, act):
        self.hear = act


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

    def on_new_release(self, act):
        pass


class Page:
    def __init__(self):
        self.on_hiding, self.reloads, self.online = [], 0, True
        self.is_linked = False

    def has_link(self):
        return self.is_linked

    def on_failure(self, act):
        self.note_failure = act

    def on_hide(self, act):
        self.on_hiding.append(act)

    async def shown(self):
        pass

    def reload(self):
        self.reloads += 1

    async def can_load_in(self, language):
        return self.online


class Screen:
    """It draws nothing. Its one input is the link that the page was opened by."""

    def __init__(self, link=()):
        self._link = link

    def draw(self, app):
        pass

    def listen(self, app):
        for intent in self._link:
            app.dispatch(intent)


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

    def on_change(self, act):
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
        self.shared, self.share_answer, self.clipboard = {}, Handover.DONE, None

    async def read(self, file):
        return file

    def hand_over(self, name, content):
        self.saved[name] = content.encode() if isinstance(content, str) else content
        return asyncio.sleep(0, self.answer)

    def can_share(self):
        return self.share_answer is not None

    def share(self, name, content):
        self.shared[name] = content
        return asyncio.sleep(0, self.share_answer)

    def pasted_picture(self):
        return asyncio.sleep(0, self.clipboard)


class Images:
    """A photo is a real file, the text that its data URL ends with, or the refusal that it gets."""

    collage, sample, data_url = map(staticmethod, (photos.collage, photos.sample, photos.data_url))

    async def load(self, address):
        return photos.decoded(address) if address.startswith("data:") else photos.photo(address)

    async def decode(self, file):
        if isinstance(file, Exception):
            raise file
        if isinstance(file, bytes):
            return Cropping(image := photos.decoded(file), centred(*image.size))
        return Cropping(file, centred(40, 30))

    async def jpeg(self, image, crop):
        if image == "unreadable":
            raise RefusalError(Cause.CANVAS_UNREADABLE)
        return (
            f"data:image/jpeg;base64,{image}" if isinstance(image, str) else photos.data_url(image)
        )
