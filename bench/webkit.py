"""Whether first visits start in Safari's engine, over links of a phone's speeds."""

from bench.rig import report
from tests.browser.engines import NotInstalledError, webkit
from tests.hosts import hosted

_MEGABITS = [1.6, 4, 9, 15, 30] * 4


def _starts(player, site, megabits):
    with hosted(site, megabits=megabits) as host:
        try:
            player.open(host.url)
        except AssertionError:
            return False
        return True


def run(rig):
    measure = f"First visits in WebKit, {min(_MEGABITS)} to {max(_MEGABITS)} Mbit/s"
    try:
        with webkit() as player:
            starts = [_starts(player, rig.site, megabits) for megabits in _MEGABITS]
    except NotInstalledError as error:
        report(measure, str(error))
    else:
        report(measure, f"{sum(starts)} of {len(starts)} start", "all", all(starts))
