import pytest
from hypothesis import settings

from tessel.site.build import build

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games" / "tessel"
    build(folder)
    return folder
