"""Intents: who handles each, what buttons send, and that no two kinds are ever equal."""

import re
from collections import defaultdict
from typing import get_args

import pytest

from tessel.core.input.buttons import button_intent
from tessel.core.session import intents
from tessel.core.session.advance import HANDLERS, REDUCERS
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import Controls, MenuPage, Mode, Track
from tessel.core.teaching.skills import Skill
from tests.support import OPEN, ROOT, session_on

KINDS = [kind for kind in get_args(Intent) if kind not in (Command, Controls)]
SESSION = session_on(OPEN)


@pytest.mark.parametrize("kind", KINDS)
def test_an_intent_equals_only_its_own_kind(kind):
    values = [3] * len(kind._fields)
    others = [other(*values) for other in KINDS if len(other._fields) == len(values)]
    assert [type(other) for other in others if other == kind(*values)] == [kind]
    assert [type(other) for other in others if not other != kind(*values)] == [kind]  # noqa: SIM202
    assert kind(*values) != kind(4, *values[1:])


def test_every_mode_has_a_reducer():
    assert set(REDUCERS) == set(get_args(Mode))


@pytest.mark.parametrize("intent", [*Command, *KINDS], ids=str)
def test_an_intent_has_a_handler_for_any_mode_or_is_matched_by_a_mode_and_never_both(intent):
    name = (
        rf"Command\.{intent.name}\b" if isinstance(intent, Command) else rf"\b{intent.__name__}\("
    )
    modes = "".join(path.read_text("utf-8") for path in ROOT.glob("tessel/core/session/modes/*.py"))
    is_matched = re.search(rf"(case|intent is not) [^\n]*{name}", modes) is not None
    assert (intent in HANDLERS) != is_matched


@pytest.mark.parametrize(
    ("command", "value", "intent"),
    [
        ("choose-size", "3", intents.ChooseSize(3)),
        ("choose-picture", "14", intents.ChoosePicture(14)),
        ("choose-language", "de", intents.ChangeSetting("language", "de")),
        ("start-speed", "", intents.StartSpeed()),
        ("start-speed", "5", intents.StartSpeed(5)),
        ("show-page", "records", intents.ShowPage(MenuPage.RECORDS)),
        ("turn-month", "-1", intents.TurnMonth(-1)),
        ("play-daily", "20811", intents.PlayDaily(20811)),
        ("return-to", "a", intents.ReturnTo("a")),
        ("remove-game", "a", intents.RemoveGame("a")),
        ("choose-solve", "a", intents.ChooseSolve("a")),
        ("rematch", "a", intents.Rematch("a")),
        ("delete-solve", "a", intents.DeleteSolve("a")),
        ("review-solve", "a", intents.ReviewSolve("a")),
        ("start-lesson", "2", intents.StartLesson(2)),
        ("seek", "7", intents.Seek(7)),
        ("choose-track", "friend", intents.ChooseTrack(Track.FRIEND)),
        ("practise", "trap", intents.Practise(Skill.TRAP)),
        ("try-from-here", "", Command.TRY_FROM_HERE),
        ("share-solve", "a", intents.ShareSolve("a")),
        ("push", "L", intents.Push("L")),
        ("copy", "deal", intents.Copy("deal")),
        ("easy-shuffle", "", Command.EASY_SHUFFLE),
        ("answer", "", None),
    ],
)
def test_a_button_sends_the_intent_that_it_names(command, value, intent):
    assert button_intent(command, value, SESSION) == intent


@pytest.mark.parametrize("page", ["index.html", "tessel/web/views/sheet/sheet.html"])
def test_every_button_in_the_page_names_an_intent(page):
    buttons = re.findall(
        r'data-command="([^"]+)"(?: value="([^"]+)")?', (ROOT / page).read_text("utf-8")
    )
    filled_in = defaultdict(lambda: "1", practise="trap")  # The views give these their values.
    unanswered = {
        name
        for name, value in buttons
        if button_intent(name, value or filled_in[name], SESSION) is None
    }
    assert unanswered == {"answer"}
