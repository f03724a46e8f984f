import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.input.contacts import (
    Area,
    Change,
    Contact,
    Device,
    Lean,
    Point,
    Role,
    Surface,
    Target,
)
from tessel.core.input.hand import Hand, Press, claims_movement, handle_pointer, lean, let_go
from tessel.core.input.tracing import REST_MS
from tessel.core.puzzle.board import run_from, slide
from tessel.core.puzzle.geometry import STEPS
from tessel.core.session.intents import Push, Tap
from tessel.core.session.kinds import Style
from tests.fingers import out_and_back, stroke, swipe, tap, together
from tests.support import MIXED, OPEN

PITCH = 83
PLAYING = Surface(OPEN, PITCH, OPEN)
PICTURE = PLAYING._replace(deal_in_play=None)
BUTTON = Target(Area.PAGE, Role.BUTTON, "peek")
STEPPER = Target(Area.PAGE, Role.STEPPER, "undo")
LISTED = BUTTON._replace(scrolls=True)
BELOW = (80, 400)


def middle(cell):
    row, column = divmod(cell, 4)
    return (column + 0.5) * PITCH, (row + 0.5) * PITCH


def on(target, contacts, device=Device.FINGER):
    return [contacts[0]._replace(target=target, device=device), *contacts[1:]]


def follow(contacts, surface=PLAYING, hand=None):
    """The hand and the surface after these contacts, and what they asked for."""
    hand, actions = hand or Hand(), []
    for contact in contacts:
        hand, new = handle_pointer(hand, contact, surface)
        actions += new
        for action in new:
            if surface.style is not Style.SWIPE and (run := run_from(surface.board, action.cell)):
                surface = surface._replace(board=slide(surface.board, run))
    return hand, surface, actions


def played(contacts, board=OPEN, drag=False, style=Style.SWIPE, zoomed=False):
    """The intents of these contacts, and what leans after the last."""
    surface = Surface(board, PITCH, board, Style.DRAG if drag else style, zoomed=zoomed)
    hand, surface, actions = follow(contacts, surface)
    return actions, lean(hand, surface)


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


def test_cells_are_counted_from_the_boards_corner_wherever_it_is_on_the_page():
    surface, (x, y) = PLAYING._replace(corner=Point(100, 200)), middle(6)
    assert follow(tap((x + 100, y + 200)), surface)[2] == [Tap(6)]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 15),
            st.sampled_from([None, *STEPS]),
            st.integers(-22, 22),
            st.integers(64, 200),
            st.integers(-90, 200),
        ),
        max_size=12,
    )
)
def test_nothing_is_dropped_or_doubled_in_any_mix_at_any_pace_and_overlap(touches):
    strokes, meant, at = [], [], 0
    for finger, (cell, direction, drift, ms, pause) in enumerate(touches):
        how = {"at": at, "ms": ms, "finger": finger}
        if direction:
            right, down = (step * (30 + 5 * abs(drift)) or drift for step in STEPS[direction])
            strokes.append(swipe(middle(cell), right, down, **how))
        else:
            strokes.append(tap(middle(cell), (drift, -drift / 4), **how))
        meant.append(Push(direction) if direction else Tap(cell))
        at += max(ms + pause, 1)
    assert intents(together(*strokes)) == meant


def test_a_swipe_that_begins_70ms_into_another_counts_too():
    right = swipe(middle(12), 90, 0, ms=160)
    up = swipe(middle(15), 0, -90, at=70, ms=160, finger=1)
    assert intents(together(right, up)) == [Push("R"), Push("U")]


@pytest.mark.parametrize("style", Style)
def test_two_taps_that_overlap_and_drift_apart_both_count(style):
    left = tap(middle(4), (-15, 0), ms=104)
    right = tap((3 * PITCH - 5, 120), (15, 0), at=14, ms=104, finger=1)  # Over a tile's edge.
    assert intents(together(left, right), style=style) == [Tap(4), Tap(6)]


@pytest.mark.parametrize("style", [Style.DRAG, Style.TRACE])
def test_two_strokes_that_overlap_are_two_moves(style):
    one, other = ((6, 5), (10, 6)) if style is Style.DRAG else ((5, 6), (6, 10))
    second = stroke(*map(middle, other), at=70, ms=160, finger=1)
    both = together(stroke(*map(middle, one), ms=128), second)
    assert intents(both, style=style) == [Tap(6), Tap(10)]


@pytest.mark.parametrize("style", [Style.SWIPE, Style.DRAG])
@pytest.mark.parametrize("ms", [24, 96, 400])
@pytest.mark.parametrize("reach", [-26, -60, -75, 35, 60])
def test_a_touch_that_is_brought_back_moves_nothing(reach, ms, style):
    assert played(out_and_back(middle(6), reach, 0, ms=ms), style=style) == ([], Lean())


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("target", [Target(), BUTTON])
def test_a_resting_thumb_neither_stops_the_other_nor_taps_when_it_lifts(style, target):
    resting = on(target, tap((PITCH - 1, 120), (3, 1), ms=900))
    cells = (5, 6) if style is Style.TRACE else (6, 5)
    playing = stroke(*map(middle, cells), at=100, ms=320, finger=1)
    move = Push("L") if style is Style.SWIPE else Tap(6)
    assert intents(together(resting, playing), style=style) == [move]


def test_a_slow_tap_is_a_tap_even_beside_a_resting_thumb():
    resting = tap(middle(12), ms=3000)
    assert intents(together(resting, tap(middle(6), at=200, ms=900, finger=1))) == [Tap(6)]


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("reach", [(20, -20), (70, -70), (-60, 60), (0, -80)])
@pytest.mark.parametrize("target", [Target(), Target(Area.PAGE)])
def test_while_the_page_is_zoomed_in_a_pinch_is_the_browsers_and_moves_nothing(
    reach, style, target
):
    first = on(target, swipe(middle(4), reach[0], 0, ms=320))
    pinch = together(first, swipe(middle(7), reach[1], 0, ms=320, at=15, finger=1))
    assert played(pinch, style=style, zoomed=True) == ([], Lean())
    assert not claims_movement(*follow(pinch[:-2], PLAYING._replace(zoomed=True))[:2])
    assert claims_movement(*follow(pinch[:-2])[:2])


@pytest.mark.parametrize("after", [PICTURE, Surface(MIXED, PITCH, MIXED)], ids=["Peek", "Shuffle"])
def test_a_touch_does_nothing_to_what_has_replaced_the_tiles_under_it(after):
    *held, lift = tap(middle(7))
    assert follow([lift], after, follow(held)[0])[2] == []


def test_a_cancelled_touch_moves_nothing_and_the_next_tap_works():
    cancelled = swipe(middle(6), -60, 0, end=Change.CANCEL)
    assert played(cancelled) == ([], Lean())
    assert intents(cancelled + tap(middle(6), at=120)) == [Tap(6)]


def test_a_touch_accounts_for_its_own_click_and_no_later_one():
    assert not Hand().accounts_for_click(5)
    hand = follow(tap(middle(6), at=1000))[0]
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


@pytest.mark.parametrize(
    "surface", [PICTURE, PLAYING._replace(style=Style.TRACE)], ids=["solved", "speed mode"]
)
def test_no_tile_leans_on_a_solved_board_or_in_speed_mode(surface):
    assert lean(*follow(swipe(middle(6), -15, 0)[:-1], surface)[:2]) == Lean()


def test_no_tile_leans_towards_a_finger_on_a_button():
    assert played(on(BUTTON, swipe(BELOW, -15, 0))[:-1])[1] == Lean()


class TestDrag:
    def test_the_whole_run_follows_and_springs_back_short_of_halfway(self):
        slow = swipe(middle(12), 38, 3, ms=400, rest=100)
        tiles, direction, distance = played(slow[:-1], MIXED, drag=True)[1]
        assert (tiles, direction, round(distance)) == ((12, 15, 14), "R", 38)
        assert intents(slow, board=MIXED, drag=True) == []

    def test_it_goes_when_let_go_past_halfway_or_pushed_all_the_way(self):
        *held, lift = swipe(middle(12), 50, 0, wobble=0, rest=100)
        assert played(held, MIXED, drag=True) == ([], Lean((12, 15, 14), "R", 50))
        assert intents([*held, lift], board=MIXED, drag=True) == [Tap(12)]
        assert intents(swipe(middle(12), 90, 0)[:-1], board=MIXED, drag=True) == [Tap(12)]

    def test_a_corner_can_be_turned_from_halfway(self):
        (x, y), (_, below) = middle(4), middle(8)
        assert intents(stroke((x, y), (x + 55, y), (x + 55, below))[:-1], drag=True) == [Tap(4)]

    def test_a_flick_commits_early_and_a_tap_is_still_a_tap(self):
        assert intents(swipe(middle(13), 30, 0, ms=48), board=MIXED, drag=True) == [Tap(13)]
        assert intents(tap(middle(13)), board=MIXED, drag=True) == [Tap(13)]

    @pytest.mark.parametrize("reach", [45, 83, 120, 240])
    def test_a_quick_push_is_one_move_however_far_it_goes(self, reach):
        assert intents(swipe(middle(4), reach, 5, ms=48), drag=True) == [Tap(4)]

    @pytest.mark.parametrize("reach", [42, PITCH])
    def test_a_tremor_at_halfway_or_at_the_end_is_one_move(self, reach):
        x, y = middle(4)
        tremor = [(x + reach + side, y) for side in (-4, 4) * 5]
        assert intents(stroke((x, y), *tremor, ms=200), drag=True) == [Tap(4)]

    @pytest.mark.parametrize("ms", [8, 96, 400])
    def test_one_stroke_turns_corners(self, ms):
        circle = map(middle, (4, 5, 9, 8, 4, 5, 9, 8))
        assert intents(stroke(*circle, ms=ms), drag=True) == [Tap(4), Tap(8), Tap(9)]

    def test_a_tile_can_be_pushed_in_and_pulled_back(self):
        assert intents(stroke(*map(middle, (4, 5, 4))), drag=True) == [Tap(4), Tap(5)]

    @pytest.mark.parametrize(("ms", "moves"), [(48, [Tap(13)]), (400, [])])
    def test_a_flick_goes_by_the_fingers_last_speed_however_old_the_page(self, ms, moves):
        x, y = middle(13)
        waiting = stroke((x, y), (x + 2, y), at=900_000, ms=800)[:-1]
        push = stroke((x + 2, y), (x + 32, y), at=900_800, ms=ms, wobble=0)[1:]
        assert intents(waiting + push, board=MIXED, drag=True) == moves

    def test_a_tile_out_of_line_with_the_gap_stays(self):
        assert intents(swipe(middle(15), -30, 0, ms=48), drag=True) == []

    def test_a_tile_that_was_first_pulled_the_wrong_way_still_goes(self):
        x, y = middle(4)
        assert intents(stroke((x, y), (x - 30, y), (x + 25, y), rest=100), drag=True) == [Tap(4)]

    def test_a_tile_that_is_pushed_in_and_let_go_most_of_the_way_back_goes_back(self):
        x, y = middle(4)
        there_and_back = stroke((x, y), (x + PITCH + 4, y), (x + 15, y), rest=100)
        assert intents(there_and_back, drag=True) == [Tap(4), Tap(5)]


class TestTracing:
    def cells(self, contacts):
        return [intent.cell for intent in intents(contacts, style=Style.TRACE)]

    @pytest.mark.parametrize("ms", [8, 200])
    def test_the_gap_follows_a_finger_cell_by_cell_at_any_pace(self, ms):
        route = stroke(*map(middle, (5, 7, 15, 12)), ms=ms)
        assert self.cells(route) == [6, 7, 11, 15, 14, 13, 12]

    def test_a_tap_is_still_a_tap_and_a_stroke_picks_the_gap_up_where_it_comes_in_line(self):
        assert self.cells(tap(middle(7), drift=(22, 0))) == [7]
        assert self.cells(stroke(middle(15), middle(12))) == [13, 12]

    def test_a_touch_that_is_brought_back_inside_its_cell_is_no_tap(self):
        assert self.cells(out_and_back(middle(7), -30, 0)) == []

    def test_a_corner_that_is_cut_skips_no_cell(self):
        assert self.cells(stroke(middle(5), middle(10), ms=8, wobble=0)) == [6, 10]

    def test_one_jump_picks_the_gap_up_where_it_comes_in_line(self):
        assert self.cells(stroke(middle(15), middle(12), ms=8)) == [13, 12]


def hovering(*cells, at=0, ms=16, **how):
    """A mouse that passes through the middles of these cells, with this long between reports."""
    points = [one.point for one in stroke(*map(middle, cells), wobble=0)][:-1]
    return [
        Contact(Change.HOVER, 0, point._replace(ms=at + ms * step), device=Device.MOUSE, **how)
        for step, point in enumerate(points)
    ]


def resting(cell, ms=REST_MS):
    return [
        Contact(Change.HOVER, 0, Point(*middle(cell), at), device=Device.MOUSE) for at in (0, ms)
    ]


class TestHovering:
    def cells(self, contacts):
        return [intent.cell for intent in intents(contacts, style=Style.TRACE)]

    @pytest.mark.parametrize("ms", [4, 16, 80])
    @pytest.mark.parametrize("route", [(13, 1), (4, 7), (15, 5, 3)], ids=str)
    def test_a_mouse_that_crosses_the_board_or_the_gap_at_any_pace_starts_nothing(self, route, ms):
        assert self.cells(hovering(*route, ms=ms)) == []

    def test_one_that_has_rested_on_the_gap_leads_it_but_only_in_speed_mode(self):
        contacts = resting(5) + hovering(5, 7, at=300)
        assert (self.cells(contacts), intents(contacts)) == ([6, 7], [])

    def test_a_rest_on_a_tile_or_too_short_a_rest_arms_nothing(self):
        assert self.cells(resting(6) + hovering(6, 7, at=300)) == []
        assert self.cells(resting(5, 100) + hovering(5, 7, at=110)) == []

    @pytest.mark.parametrize(
        ("device", "cells"),
        [(Device.MOUSE, [5, 6, 7]), (Device.SIZELESS, [6, 7]), (Device.FINGER, [5])],
    )
    def test_a_click_on_the_gap_arms_it_at_once(self, device, cells):
        click = [one._replace(device=device) for one in tap(middle(5))]
        assert self.cells(click + hovering(5, 7, at=100)) == cells

    def test_with_ctrl_or_shift_it_crosses_freely_and_is_then_disarmed(self):
        crossing = hovering(5, 7, at=300, is_passing=True)
        assert self.cells(resting(5) + crossing + hovering(7, 4, at=900)) == []

    def test_it_stays_armed_over_the_edge_but_draws_no_line_to_where_it_comes_back(self):
        outside = [Contact(Change.HOVER, 0, Point(*BELOW, 300), Target(Area.PAGE))]
        assert self.cells(resting(5) + outside + hovering(13, 13, at=320)) == []
        assert self.cells(resting(5) + outside + hovering(13, 9, at=320)) == [13, 9]

    @pytest.mark.parametrize("tremor", [0, 4, 20])
    def test_a_gap_that_comes_under_a_resting_mouse_does_not_arm_it(self, tremor):
        dealt = Surface(OPEN, PITCH, OPEN, Style.TRACE)
        hand = let_go(follow(resting(5), dealt._replace(board=MIXED))[0])
        x, y = middle(5)
        stays = [one._replace(point=Point(x + tremor, y, 300 + one.point.ms)) for one in resting(5)]
        assert follow(stays + hovering(5, 1, at=5000), dealt, hand)[2] == []

    def test_a_click_disarms_it_until_it_has_left_the_gap_and_come_back(self):
        click = [one._replace(device=Device.MOUSE) for one in tap(middle(5), at=300)]
        away = resting(5) + click + hovering(5, 5, 1, at=900, ms=REST_MS)
        assert self.cells(away) == [5]
        back = hovering(1, 5, 5, 6, at=20_000, ms=REST_MS // 5)
        assert self.cells(away + back) == [5, 6]


class TestButtons:
    @pytest.mark.parametrize("drift", [(0, 0), (18, 0), (-23, 23)])
    def test_a_drift_under_24px_is_forgiven_and_the_click_that_follows_is_spent(self, drift):
        hand, _, actions = follow(on(BUTTON, tap(BELOW, drift)))
        assert (actions, hand.accounts_for_click(70)) == ([Press("peek")], True)

    def test_a_finger_that_has_travelled_24px_presses_nothing(self):
        assert intents(on(BUTTON, swipe(BELOW, 24, 0))) == []
        assert intents(on(BUTTON, out_and_back(BELOW, 40, 0))) == []

    @pytest.mark.parametrize("target", [BUTTON, LISTED])
    def test_a_press_counts_while_the_other_thumb_is_on_a_tile(self, target):
        both = together(tap(middle(6), ms=120), on(target, tap(BELOW, at=26, finger=1)))
        assert intents(both) == [Tap(6), Press("peek")]

    def test_the_card_can_be_swiped_from_a_button_and_a_tap_beside_one_is_nothing(self):
        button = BUTTON._replace(area=Area.CARD)
        assert follow(on(button, swipe(BELOW, 0, 60)), PICTURE)[2] == [Push("D")]
        assert follow(on(Target(Area.CARD), tap(BELOW)), PICTURE)[2] == []

    def test_a_swipe_that_begins_beside_the_cards_buttons_moves_the_card(self):
        assert follow(on(Target(Area.CARD), swipe(BELOW, 0, 60)), PICTURE)[2] == [Push("D")]

    @pytest.mark.parametrize(
        ("target", "right", "down", "is_claimed"),
        [
            (BUTTON, 2, 2, False),
            (BUTTON, 0, 18, True),
            (LISTED, 18, 3, True),
            (LISTED, 3, 18, False),
            (Target(Area.PAGE), 18, 0, False),
        ],
        ids=["still", "drifting", "across a list", "along a list", "beside it"],
    )
    def test_the_browser_keeps_any_movement_that_can_scroll(self, target, right, down, is_claimed):
        hand = follow(on(target, swipe(BELOW, right, down))[:-1])[0]
        assert claims_movement(hand, PLAYING) is is_claimed
        assert not claims_movement(hand, PLAYING._replace(zoomed=True))


@pytest.mark.parametrize(
    ("target", "device"),
    [
        (Target(), Device.SIZELESS),
        (BUTTON, Device.SIZELESS),
        (BUTTON, Device.MOUSE),
        (LISTED, Device.FINGER),
        (Target(Area.PAGE, Role.BUILT_IN, "switch"), Device.FINGER),
    ],
)
def test_a_still_touch_that_only_the_browser_can_judge_is_left_to_its_click(target, device):
    hand, _, actions = follow(tap(middle(7)) + on(target, tap(BELOW, at=100), device))
    assert (actions, hand.accounts_for_click(170)) == ([Tap(7)], False)


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("contacts", [swipe(middle(6), -60, 0), tap(middle(6), (18, 0))])
def test_a_sizeless_pointer_that_moves_is_a_finger(contacts, style):
    sizeless = on(Target(), contacts, Device.SIZELESS)
    assert intents(sizeless, style=style) == intents(contacts, style=style) != []


class TestDoubleTap:
    def second(self, first, then, contacts=None):
        """What a second touch does after a tap. Each is a target and the surface at the time."""
        hand = follow(on(first[0], tap(middle(6))), first[1])[0]
        contacts = contacts or tap((middle(6)[0] + 8, middle(6)[1] - 5), at=200)
        hand, _, actions = follow(on(then[0], contacts), then[1], hand)
        return actions if hand.accounts_for_click(contacts[-1].point.ms) else "left to the browser"

    @pytest.mark.parametrize(
        ("first", "then"),
        [
            ((BUTTON, PLAYING), (BUTTON, PLAYING)),
            ((BUTTON, PICTURE), (Target(), PLAYING)),
            ((BUTTON, PLAYING), (STEPPER, PLAYING)),
            ((BUTTON, PICTURE), (Target(Area.PAGE, element="sheet"), PICTURE)),
            ((Target(), PICTURE), (Target(), PICTURE)),
            ((Target(), PICTURE), (Target(), PLAYING._replace(style=Style.TRACE))),
            ((Target(), PLAYING), (Target(), PICTURE)),
        ],
        ids=[
            "the same button",
            "tiles under Resume",
            "a stepper that has appeared",
            "the backdrop of the Menu",
            "the picture that lowers the card",
            "the next speed deal",
            "the winning move",
        ],
    )
    def test_the_second_half_does_nothing(self, first, then):
        assert self.second(first, then) == []

    @pytest.mark.parametrize(
        ("target", "outcome"),
        [
            (Target(), [Tap(6)]),
            (STEPPER, [Press("undo")]),
            (Target(Area.PAGE, element="text"), "left to the browser"),
        ],
    )
    def test_it_counts_on_tiles_steppers_and_text(self, target, outcome):
        assert self.second((target, PLAYING), (target, PLAYING)) == outcome

    def test_it_is_timed_from_the_first_tap_however_old_the_page(self):
        taps = [on(BUTTON, tap(BELOW, at=at)) for at in (900_000, 900_200)]
        assert intents(together(*taps)) == [Press("peek")]

    def test_a_hand_that_goes_on_tapping_is_not_locked_out(self):
        taps = [on(BUTTON, tap(BELOW, at=at)) for at in (0, 200, 400)]
        assert intents(together(*taps)) == [Press("peek")] * 2

    @pytest.mark.parametrize(
        ("contacts", "outcome"),
        [
            (tap(middle(6), at=450), Tap(6)),
            (tap(middle(7), at=200), Tap(7)),
            (swipe(middle(6), 60, 0, at=200), Push("R")),
        ],
        ids=["later", "elsewhere", "a swipe"],
    )
    def test_any_other_second_touch_counts(self, contacts, outcome):
        assert self.second((BUTTON, PICTURE), (Target(), PLAYING), contacts) == [outcome]
