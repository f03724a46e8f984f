"""What phones do that desktop Chromium does not, acted out in Chromium."""

import pytest

from tests.support import OPEN, chosen, saved

# As on iOS, where audio starts suspended, and a swipe is not enough to resume it.
SUSPENDED_AUDIO = """window.audio = {made: 0, clicks: 0, state: 'suspended', isTap: false};
window.AudioContext = class extends AudioContext {
  constructor() { super(); audio.made++; }
  get state() { return audio.state; }
  async resume() { if (audio.isTap) audio.state = 'running'; }
};
const {start} = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { audio.clicks++; start.call(this, at); };"""
# iOS zooms the page in when a field with smaller type takes focus.
SMALL_FIELDS = """[...document.querySelectorAll('select, textarea, input:read-write')]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map(({name}) => name)"""
# Before Safari 17.4 and Chrome 122, ::backdrop inherits nothing.
UNINHERITED_SCRIM = "CSS.registerProperty({name: '--scrim', inherits: false})"


@pytest.mark.parametrize(("sound", "heard"), [(True, [1, 1]), (False, [0, 0])])
def test_suspended_audio_queues_no_click_and_any_tap_resumes_it(play, sound, heard):
    player = play(saved(OPEN) | chosen(sound=sound), script=SUSPENDED_AUDIO)
    for right in (60, -60) * 4:
        player.swipe(5, right, 0)
    player.expect_moves(8)
    player.page.evaluate("audio.isTap = true")
    player["h1"].tap()
    player.page.evaluate("audio.isTap = false")
    player.swipe(5, 60, 0)
    player.expect_moves(9)
    assert player.page.evaluate("[audio.made, audio.clicks]") == heard


def test_no_field_is_small_enough_for_ios_to_zoom_in_on(play):
    player = play()
    player.open_menu()
    assert player.page.evaluate(SMALL_FIELDS) == []


@pytest.mark.parametrize(
    ("theme", "scrim"), [("light", "rgba(30, 30, 36, 0.45)"), ("dark", "rgba(0, 0, 0, 0.65)")]
)
def test_the_sheet_has_its_scrim_where_a_backdrop_inherits_nothing(play, theme, scrim):
    player = play(chosen(theme=theme), script=UNINHERITED_SCRIM)
    player.open_menu()
    assert player.style(".sheet", "background-color", pseudo="::backdrop") == scrim
