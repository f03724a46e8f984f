"""What buttons send."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from tessel.core.extras.input.buttons import ALL_BUTTONS
from tessel.core.input.buttons import button_intent
from tests.support import OPEN, ROOT, session_on

SESSION = session_on(OPEN)


@pytest.mark.parametrize(
    "page",
    ["index.html", *sorted(ROOT.glob("tessel/web/**/*.html"))],
    ids=lambda page: Path(page).name,
)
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
    assert unanswered <= {"answer"} < {*dict(buttons), "answer"}
