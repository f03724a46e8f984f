import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.input.contacts import Change, Lean, Point, Style, Surface
from tessel.core.input.double_tap import Press, is_stray
from tessel.core.input.gestures import Hand, feel, lean
from tessel.core.puzzle.board import run_from, slide
from tessel.core.puzzle.geometry import STEPS
from tessel.core.session.intents import Push, Tap
from tests.fingers import stroke, swipe, tap, together
from tests.support import MIXED, OPEN

PITCH = 83


def middle(cell):
    row, column = divmod(cell, 4)
    return (column + 0.5) * PITCH, (row + 0.5) * PITCH


def played(contacts, board=OPEN, drag=False, style=Style.SWIPE):
    """The intents of these contacts, and what leans after the last."""
    hand, surface, intents = Hand(), Surface(board, PITCH, Style.DRAG if drag else style), []
    for contact in contacts:
        hand, new = feel(hand, contact, surface)
        intents += new
        for intent in new:
            if surface.style is not Style.SWIPE and (run := run_from(surface.board, intent.cell)):
                surface = surface._replace(board=slide(surface.board, run))
    return intents, lean(hand, surface)


def intents(contacts, **how):
    return played(contacts, **how)[0]


@pytest.mark.parametrize(
    ("right", "down", "meaning"),
    [
        (0, 0, Tap(6)),
        (16, 0, Tap(6)),
        (-23, 23, Tap(6)),
        (24, 0, Push("R")),
        (-24, 23, Push("L")),
        (30, -31, Push("U")),
        (5, 400, Push("D")),
    ],
)
def test_under_24px_is_a_tap_and_anything_more_is_a_swipe(right, down, meaning):
    assert intents(swipe(middle(6), right, down)) == [meaning]


def test_a_tap_means_the_cell_where_it_landed_and_the_frame_belongs_to_its_tile():
    assert intents(tap((80, 10), drift=(15, 0))) == [Tap(0)]
    assert intents(tap((-5, 336))) == [Tap(12)]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 15),
            st.sampled_from([None, *STEPS]),
            st.integers(0, 22),
            st.integers(64, 200),
            st.integers(-30, 200),
        ),
        max_size=12,
    )
)
def test_nothing_is_dropped_or_doubled_in_any_mix_at_any_pace(touches):
    strokes, meant, at = [], [], 0
    for finger, (cell, direction, drift, ms, pause) in enumerate(touches):
        how = {"at": at, "ms": ms, "finger": finger}
        if direction:
            right, down = (step * (30 + 5 * drift) or drift for step in STEPS[direction])
            strokes.append(swipe(middle(cell), right, down, **how))
        else:
            strokes.append(tap(middle(cell), (drift, -drift / 4), **how))
        meant.append(Push(direction) if direction else Tap(cell))
        at += ms + pause
    assert intents(together(*strokes)) == meant


def test_overlapping_taps_count_in_the_order_that_they_lift():
    slow, quick = tap(middle(4), ms=160), tap(middle(7), at=20, finger=1)
    assert intents(together(slow, quick)) == [Tap(7), Tap(4)]


def test_a_resting_thumb_is_no_pinch():
    resting = tap(middle(12), ms=3000, end=Change.CANCEL)
    assert intents(together(resting, swipe(middle(3), 0, 90, at=900, ms=320, finger=1))) == [
        Push("D")
    ]


@pytest.mark.parametrize("drag", [False, True])
@pytest.mark.parametrize("reach", [(20, -20), (70, -70), (-60, 60), (0, -80)])
@pytest.mark.parametrize("both_on_board", [True, False])
def test_a_pinch_moves_nothing(reach, drag, both_on_board):
    first = swipe(middle(4), reach[0], 0, ms=320)
    first[0] = first[0]._replace(on_board=both_on_board)
    second = swipe(middle(7), reach[1], 0, ms=320, at=15, finger=1)
    assert played(together(first, second), drag=drag) == ([], Lean())


def test_a_cancelled_touch_moves_nothing_and_the_next_tap_works():
    cancelled = swipe(middle(6), -60, 0, end=Change.CANCEL)
    assert played(cancelled) == ([], Lean())
    assert intents(cancelled + tap(middle(6), at=120)) == [Tap(6)]


def test_a_touch_accounts_for_its_own_click_and_no_later_one():
    hand = Hand()
    assert not hand.accounts_for_click(5)
    for contact in tap(middle(6), at=1000):
        hand, _ = feel(hand, contact, Surface(OPEN, PITCH))
    assert hand.accounts_for_click(1070)
    assert not hand.accounts_for_click(3000)


@pytest.mark.parametrize(
    ("right", "down", "leaning"),
    [
        (3, 2, Lean()),
        (-15, 4, Lean((6,), "L", 15)),
        (10, 50, Lean((2,), "D", 50)),
        (200, 0, Lean((5,), "R", PITCH)),
    ],
)
def test_the_tile_that_a_swipe_would_move_follows_the_finger_up_to_one_cell(right, down, leaning):
    assert played(swipe((100, 300), right, down)[:-1]) == ([], leaning)


def test_nothing_follows_a_swipe_that_would_move_nothing():
    assert played(swipe(middle(5), -40, 0)[:-1], MIXED)[1].tiles == ()


class TestDrag:
    def test_the_whole_run_follows_and_springs_back_short_of_halfway(self):
        slow = swipe(middle(12), 38, 3, ms=400, rest=100)
        tiles, direction, distance = played(slow[:-1], MIXED, drag=True)[1]
        assert (tiles, direction, round(distance)) == ((12, 15, 14), "R", 38)
        assert intents(slow, board=MIXED, drag=True) == []

    def test_it_commits_at_halfway_while_the_finger_is_down_and_the_tile_stays_under_it(self):
        moved, leaning = played(swipe(middle(12), 50, 0, wobble=0)[:-1], MIXED, drag=True)
        assert (moved, leaning) == ([Tap(12)], Lean((14,), "L", PITCH - 50))

    def test_a_flick_commits_early_and_a_tap_is_still_a_tap(self):
        assert intents(swipe(middle(13), 30, 0, ms=48), board=MIXED, drag=True) == [Tap(13)]
        assert intents(tap(middle(13)), board=MIXED, drag=True) == [Tap(13)]

    @pytest.mark.parametrize("reach", [45, 83, 120, 240])
    def test_a_quick_push_is_one_move_however_far_it_goes(self, reach):
        assert intents(swipe(middle(4), reach, 5, ms=48), drag=True) == [Tap(4)]

    def test_a_tremor_at_halfway_is_one_move(self):
        x, y = middle(4)
        tremor = [(x + 42 + side, y) for side in (4, -4) * 5]
        assert intents(stroke((x, y), *tremor, ms=200), drag=True) == [Tap(4)]

    @pytest.mark.parametrize("ms", [8, 96, 400])
    def test_one_stroke_turns_corners(self, ms):
        circle = map(middle, (4, 5, 9, 8, 4, 5, 9, 8))
        assert intents(stroke(*circle, ms=ms), drag=True) == [Tap(4), Tap(8), Tap(9)]

    def test_a_tile_can_be_pushed_in_and_pulled_back(self):
        assert intents(stroke(*map(middle, (4, 5, 4))), drag=True) == [Tap(4), Tap(5)]


class TestTracing:
    def cells(self, contacts):
        return [intent.cell for intent in intents(contacts, style=Style.TRACE)]

    @pytest.mark.parametrize("ms", [8, 200])
    def test_the_gap_follows_a_finger_cell_by_cell_at_any_pace(self, ms):
        route = stroke(*map(middle, (5, 7, 15, 12)), ms=ms)
        assert self.cells(route) == [6, 7, 11, 15, 14, 13, 12]

    def test_a_tap_is_still_a_tap_and_a_stroke_picks_the_gap_up_where_it_comes_in_line(self):
        assert self.cells(tap(middle(7), drift=(30, 0))) == [7]
        assert self.cells(stroke(middle(15), middle(12))) == [13, 12]

    def test_a_corner_that_is_cut_skips_no_cell(self):
        assert self.cells(stroke(middle(5), middle(10), ms=8, wobble=0)) == [6, 10]

    def test_a_mouse_needs_no_button_but_does_nothing_outside_speed_mode(self):
        hover = [one._replace(change=Change.HOVER) for one in stroke(middle(5), middle(7))]
        assert (self.cells(hover), intents(hover)) == ([6, 7], [])


@pytest.mark.parametrize(
    ("second", "stray"),
    [
        (Press("tiles", Point(108, 95, 200), Point(110, 95, 260)), True),
        (Press("resume", Point(108, 95, 200), Point(110, 95, 260)), False),
        (Press("tiles", Point(108, 95, 500), Point(110, 95, 560)), False),
        (Press("tiles", Point(150, 100, 200), Point(150, 100, 260)), False),
        (Press("tiles", Point(100, 100, 200), Point(160, 100, 260)), False),
    ],
    ids=["on a new layer", "on the same control", "later", "elsewhere", "a swipe"],
)
def test_the_second_half_of_a_double_tap_is_stray_only_on_something_new(second, stray):
    assert is_stray(Press("resume", Point(100, 100, 0), Point(101, 100, 60)), second) is stray
