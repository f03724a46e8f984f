"""What the game relies on in a database. It runs on the fake one, and in browsers on IndexedDB.

Each check is handed a database that has never been opened. It needs nothing but the game's code.
"""

import asyncio
from contextlib import suppress
from itertools import count

from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.summary import summarised
from tessel.web.extras.effects.solve_log import SolveLog, rows_of
from tessel.web.extras.ports import Table

ROWS = {key: key.upper() for key in "bdfhj"}
SOLVES = [Solve(Deal((*range(1, 8), 0, 8), Kind.FULL), 12, 9000 + at, 1, at=at) for at in range(50)]


async def fill(database):
    return await database.write({Table.SOLVES: ROWS, Table.HEAD: {"h": "1"}}, Table.HEAD, {})


async def rows_come_in_the_order_of_their_keys(database):
    assert await database.rows(Table.SOLVES) == await database.get(Table.SOLVES, []) == {}
    await database.write({Table.SOLVES: dict(reversed(ROWS.items()))}, Table.HEAD, {})
    assert await database.keys(Table.SOLVES) == [*ROWS]
    assert [*(await database.rows(Table.SOLVES, "d", 2)).items()] == [("f", "F"), ("h", "H")]
    assert await database.get(Table.SOLVES, "bcj") == {"b": "B", "j": "J"}


async def a_write_is_made_only_if_its_table_is_as_it_was_read(database):
    assert await asyncio.gather(fill(database), fill(database)) in ([True, False], [False, True])
    changes = {Table.SOLVES: {"b": None, "x": None}, Table.PHOTO: {"p": "P"}}
    assert not await database.write(changes, Table.HEAD, {"h": "0"})
    assert (await database.rows(Table.SOLVES), await database.rows(Table.PHOTO)) == (ROWS, {})
    assert await database.write(changes, Table.HEAD, {"h": "1"})
    assert (await database.keys(Table.SOLVES), await database.rows(Table.PHOTO)) == (
        [*"dfhj"],
        {"p": "P"},
    )


async def two_tabs_that_write_at_once_both_succeed(database):
    first, second = (SolveLog(database, lambda: 0.5) for _ in range(2))
    await asyncio.gather(first.write(rows_of(SOLVES[::2])), second.write(rows_of(SOLVES[1::2])))
    await asyncio.gather(first.read(bool), second.write({SOLVES[0].key: None}))
    assert await assert_whole(database) == SOLVES[1:]


async def assert_whole(database):
    """The checkpoint and the newest solves add up to what the rows do."""
    log = SolveLog(database, lambda: 0.5)
    _, ledger = await log.read(bool)
    every = await log.get(await log.keys(), Ledger())
    assert ledger.summary == summarised(every)
    return every


async def filing(database):
    await SolveLog(database, lambda: 0.5).write(rows_of(SOLVES))


async def counting(database):
    await filing(database)
    await SolveLog(database, lambda: 0.5).read(bool)


async def deleting(database):
    await counting(database)
    await SolveLog(database, lambda: 0.5).write({SOLVES[0].key: None})


CHECKS = [
    rows_come_in_the_order_of_their_keys,
    a_write_is_made_only_if_its_table_is_as_it_was_read,
    two_tabs_that_write_at_once_both_succeed,
]
OPERATIONS = {
    "keys": lambda database: database.keys(Table.SOLVES),
    "rows": lambda database: database.rows(Table.PHOTO),
    "get": lambda database: database.get(Table.SOLVES, "bd"),
    "write": lambda database: database.write({Table.SOLVES: rows_of(SOLVES)}, Table.HEAD, {}),
    "filing, counting and deleting": deleting,
}


class CancelledAt:
    """Runs some work, and cancels its task as soon as it has stopped at this many awaits."""

    def __init__(self, awaits, work):
        self._awaits, self._work = awaits, work

    def __await__(self):
        resume, given = self._work.send, None
        for stops in count(1):
            try:
                awaited = resume(given)
            except StopIteration:
                return
            if stops == self._awaits:
                asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
            try:
                resume, given = self._work.send, (yield awaited)
            except asyncio.CancelledError as error:
                resume, given = self._work.throw, error


async def cancelled_at_each_await(name, new_database):
    """It is carried out whole or not at all, and the database works. Gives the number of awaits."""
    awaits = 0
    while True:
        awaits += 1
        database = await new_database()
        task = asyncio.ensure_future(CancelledAt(awaits, OPERATIONS[name](database)))
        with suppress(asyncio.CancelledError):
            await task
        # A write of nothing waits its turn behind whatever is still being carried out.
        await database.write({}, Table.PHOTO, {})
        assert await assert_whole(database) in ([], SOLVES, SOLVES[1:])
        await filing(database)
        assert await assert_whole(database) == SOLVES
        if not task.cancelled():
            return awaits - 1
