import pytest

pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.player")
