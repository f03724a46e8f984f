from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.mixing import boards_dealt, departures, mixing
from tessel.core.puzzle.board import SIZES, checked, is_solvable, is_solved
from tessel.core.puzzle.deal import Kind, random_deal, scrambled, shuffled
from tests.support import board


@settings(deadline=None)
@given(st.integers(), st.sampled_from(SIZES), st.sampled_from([Kind.FULL, Kind.EASY, Kind.SPEED]))
def test_every_deal_is_solvable(seed, size, kind):
    deal = random_deal(size, kind, Random(seed).random)
    assert checked(deal.board) == deal.board
    assert (deal.size, deal.kind) == (size, kind)


def test_ten_thousand_easy_deals_are_solvable_and_none_is_solved():
    chance = Random(7).random
    boards = [random_deal(4, Kind.EASY, chance).board for _ in range(10_000)]
    assert all(map(is_solvable, boards))
    assert not any(map(is_solved, boards))


def test_easy_shuffle_is_24_legal_moves_and_full_shuffle_is_220():
    for kind, moves in ((Kind.EASY, 24), (Kind.FULL, 220)):
        draws = iter([Random(at).random() for at in range(1000)])
        random_deal(4, kind, draws.__next__)
        assert len(list(draws)) == 1000 - moves


def test_a_shuffle_never_steps_straight_back():
    # Each longer shuffle from one seed continues the shorter one.
    walk = [shuffled(4, moves, Random(3).random) for moves in range(1, 120)]
    assert all(here != two_on for here, two_on in zip(walk, walk[2:], strict=False))


def test_a_walk_that_ends_solved_is_dealt_again():
    # Three laps of a 2×2 board restore it, so the shuffle must draw again.
    with pytest.raises(StopIteration):
        shuffled(2, 12, iter([0.0] * 12).__next__)


@pytest.mark.parametrize("size", [6, 7, 8])
@pytest.mark.parametrize(("kind", "share"), [(Kind.FULL, 0.97), (Kind.EASY, 0.455)])
def test_big_boards_mix_as_the_4x4_does(size, kind, share):
    assert mixing(boards_dealt(size, kind, 60)) == pytest.approx(share, abs=0.03)


def test_a_trip_of_the_gap_is_a_run_along_its_row_and_a_run_along_its_column():
    assert scrambled(3, 1, lambda: 0.0) == board("0 2 3/1 5 6/4 7 8")


def test_trips_that_end_solved_go_on():
    assert scrambled(3, 1, iter([0.99, 0.8]).__next__) == board("1 2 3/4 5 6/7 0 8")


@pytest.mark.parametrize("size", SIZES)
def test_speed_deals_pass_for_uniformly_random_boards(size):
    assert max(map(abs, departures(boards_dealt(size, Kind.SPEED, 50_000 // size**3)))) < 3.5


def test_the_same_measures_find_out_a_full_shuffle():
    assert min(map(abs, departures(boards_dealt(4, Kind.FULL, 50_000 // 4**3)))) > 3.5
