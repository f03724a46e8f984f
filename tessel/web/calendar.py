"""The date, by the device's own clock and zone."""

from pyscript import window

from tessel.core.daily import day_at
from tessel.core.deal import Day


def now_ms() -> int:
    return int(window.Date.now())


def local_day(epoch_ms: int) -> Day:
    return day_at(epoch_ms, -round(window.Date.new(epoch_ms).getTimezoneOffset()))


def today() -> Day:
    return local_day(now_ms())
