import pytest

from tests.web.device import Device


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()
