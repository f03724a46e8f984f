"""The time, by the device's own clock and zone."""

from pyscript import window

from tessel.core.puzzle.dates import Moment


def now() -> Moment:
    ms = int(window.Date.now())
    return Moment(ms, -round(window.Date.new(ms).getTimezoneOffset()))
