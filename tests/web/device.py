"""The whole game on CPython: the real loop and effects, in tabs that share one device's storage."""

import asyncio
import json
from contextvars import ContextVar, copy_context
from math import inf
from random import Random

from tessel.core.extras.session.intents import Named
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.puzzle.dates import Moment
from tessel.core.session.intents import Command
from tessel.core.session.showing import shown_notice
from tessel.core.session.state import World
from tessel.web.extras.wiring import More
from tessel.web.wiring import Platform, run
from tests.support import NOON, intents_of
from tests.web import fakes

_TAB = ContextVar("tab")


class Device:
    def __init__(self, stored=None):
        self.loop, self.chance, self.began = fakes.VirtualLoop(), Random(4).random, NOON
        self.storage, self.database = fakes.Storage(), fakes.Database()
        self.downloads, self.tasks, self.tabs = fakes.Downloads(), [], []
        self.after_each_write = lambda writer: None
        """Tabs run side by side, so another may act in the middle of one's save."""
        self.loop.set_task_factory(self._note_task)
        self.loop.set_exception_handler(self._note_failure)
        self.failures, self.may_fail, self.writes_for_the_next_tab = [], False, inf
        self.store(stored or {})

    def store(self, documents):
        for key, document in documents.items():
            self.storage[key] = document if isinstance(document, str) else json.dumps(document)

    def now(self):
        now = Moment(self.began.ms + round(self.loop.time() * 1000), self.began.zone)
        return now._replace(midnight=((now.day.number + 1) * 24 * 60 - now.zone) * 60_000)

    def open(self, *intents):
        """A new tab, with the intents of the link that opened it."""
        return Tab(self, intents, fakes.History(), fakes.Storage())

    def open_tab_with(self, documents):
        """As after a reload, with these in its sessionStorage."""
        own = fakes.Storage({key: json.dumps(one) for key, one in documents.items()})
        return Tab(self, (), fakes.History(), own)

    def let_tabs_hear_at_once(self):
        self.after_each_write = lambda writer: [tab.hear() for tab in writer.others()]

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))
        assert self.may_fail or self.failures == []

    def close(self):
        for _, task in self.tasks:
            task.cancel()
        self.wait(0)
        self.loop.close()

    def _note_failure(self, _, details):
        self.failures.append(details)
        if tab := _TAB.get(None):
            tab.page.note_failure()

    def _note_task(self, loop, work, **options):
        task = asyncio.Task(work, loop=loop, **options)
        self.tasks.append((_TAB.get(None), task))
        return task


class _OwnStorage:
    """A tab's sessionStorage, which a page that has been killed cannot write to either."""

    def __init__(self, tab):
        self._tab, self.get = tab, tab.own_storage.get

    def put(self, key, text):
        if self._tab.lives_to_write():
            self._tab.own_storage.put(key, text)


class Tab:
    def __init__(self, device, intents, history, own_storage):
        self.device, self.history, self.own_storage = device, history, own_storage
        self.writes, self._is_writing = [], False
        self.writes_left, device.writes_for_the_next_tab = device.writes_for_the_next_tab, inf
        self.database = fakes.Connection(self)
        self.page, self.frames, self.sharing = fakes.Page(), fakes.Frames(), fakes.Sharing()
        self.assistive, self.files = fakes.Assistive(), fakes.Files()
        self.feedback, self.asleep, self._look_again = fakes.Feedback(), False, lambda: None
        device.tabs.append(self)
        self.home_screen = fakes.HomeScreen()
        self._context = copy_context()
        self._context.run(_TAB.set, self)
        device.loop.run_until_complete(
            device.loop.create_task(self._start(intents), context=self._context)
        )
        device.wait(0.1)  # The extras arrive meanwhile, and the log is read.

    async def _start(self, intents):
        device = self.device
        more = More(
            self.history,
            self.database,
            self.sharing,
            self.feedback,
            self.home_screen,
            self.files,
            fakes.Images(),
            fakes.Screen(link=intents),
        )
        self.page.is_linked = bool(intents)
        platform = Platform(
            World(device.chance, device.now, lambda: device.loop.time() * 1000),
            self.page,
            self.frames,
            self,
            _OwnStorage(self),
            device.downloads,
            self.assistive,
            fakes.Screen(),
            lambda: asyncio.sleep(0, more),
        )
        self.app = await run(platform)

    # The tab's view of the storage. One that is asleep misses what other tabs write.
    def get(self, key):
        return self.device.storage.get(key)

    def all_keys(self):
        return self.device.storage.all_keys()

    def put(self, key, text):
        if self.get(key) == text or not self.lives_to_write():
            return
        self.device.storage.put(key, text)
        self.writes.append(key)
        for tab in self.others():
            self.device.loop.call_soon(tab.hear)
        self._is_writing = True
        self.device.after_each_write(self)
        self._is_writing = False

    def lives_to_write(self):
        """With `writes_left` set, the page is killed after that many writes to any store."""
        is_alive, self.writes_left = self.writes_left > 0, max(0, self.writes_left - 1)
        return is_alive

    def on_change(self, act):
        self._look_again = act

    def others(self):
        return [tab for tab in self.device.tabs if tab is not self]

    def hear(self):
        if not self.asleep:
            self.interrupt(self._look_again)

    def interrupt(self, act):
        """Act this instant, unless this tab is itself in the middle of something."""
        if not self._is_writing:
            self._context.copy().run(act)

    @property
    def session(self):
        return self.app.session

    @property
    def game(self):
        return self.session.game

    @property
    def notice(self):
        notice = shown_notice(self.session)
        return notice and self.app.core.notice_text(notice)

    def within(self, act):
        """Act as an event listener does: inside the event loop, with no time passing."""
        self.device.loop.call_soon(act, context=self._context)
        self.device.wait(0)

    def do(self, *intents, then=1, at=None):
        """Each input is stamped `at` on the stopwatch, and is followed by `then` seconds."""
        for intent in intents:
            steps = intents_of(intent, self.session)
            self.within(lambda steps=steps: [self.app.dispatch(step, at) for step in steps])
            self.device.wait(then)
        return self

    def share(self, intent=Command.SHARE, name=""):
        """It answers the question of a name, if that is asked."""
        if page_of(self.do(intent).session) is MenuPage.NAME:
            self.do(Named(name, self.session.sheet.sharing))
        return self

    def press_back(self, steps=1):
        self.within(lambda: self.history.back(steps))
        self.device.wait(1)
        return self

    def think(self, seconds):
        self.within(lambda: [self.frames.draw(100) for _ in range(round(seconds * 10))])
        return self

    def sleep(self):
        self.within(lambda: [act() for act in self.page.on_hiding])
        self.asleep = True
        return self

    def wake(self):
        self.asleep = False
        self.within(self._look_again)
        self.within(self.database.hear)
        return self

    def close(self):
        self.sleep()
        self.device.tabs.remove(self)
        for tab, task in self.device.tasks:
            if tab is self:
                task.cancel()

    def reload(self, *intents):
        self.close()
        return Tab(self.device, intents, self.history, self.own_storage)
