"""The fake database keeps the promises that tests/browser holds IndexedDB to."""

import pytest

from tests import database_contract
from tests.web.fakes import Database


@pytest.mark.parametrize("check", database_contract.CHECKS)
def test_the_contract_holds(device, check):
    device.loop.run_until_complete(check(Database()))


@pytest.mark.parametrize("name", database_contract.OPERATIONS)
def test_an_operation_may_be_cancelled_at_any_await(device, name):
    async def new_database():
        return Database()

    work = database_contract.cancelled_at_each_await(name, new_database)
    assert device.loop.run_until_complete(work) >= 1
    device.wait(1)
