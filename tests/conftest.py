"""`pytest tests/core` must run with only pytest and Hypothesis installed."""

import os
import sys

import pytest
from hypothesis import settings

# In pyproject.toml, this would be an unknown option wherever pytest-timeout is missing.
os.environ.setdefault("PYTEST_TIMEOUT", "180")

# Pyodide runs these tests a second time, only to show that its cut runtime can.
examples = 5 if sys.platform == "emscripten" else 100
settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=examples
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    from tessel.site.build import build

    folder = tmp_path_factory.mktemp("host") / "games" / "tessel"
    build(folder)
    return folder
