"""What buttons send."""

import re
from collections import defaultdict

import pytest

from tessel.core.extras.input.buttons import ALL_BUTTONS
from tessel.core.input.buttons import button_intent
from tests.support import OPEN, ROOT, session_on

SESSION = session_on(OPEN)


@pytest.mark.parametrize("page", ["index.html", "tessel/web/extras/views/menu/menu.html"])
def test_every_button_in_the_page_names_an_intent(page):
    buttons = re.findall(
        r'data-command="([^"]+)"(?: value="([^"]+)")?', (ROOT / page).read_text("utf-8")
    )
    filled_in = defaultdict(lambda: "1", practise="trap")  # The views give these their values.
    unanswered = {
        name
        for name, value in buttons
        if button_intent(name, value or filled_in[name], SESSION, ALL_BUTTONS) is None
    }
    assert unanswered == {"answer"}
