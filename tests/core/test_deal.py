from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.puzzle.board import checked, is_solvable, is_solved
from tessel.core.puzzle.deal import SHUFFLE_MOVES, Kind, random_deal, shuffled


@given(st.integers(), st.sampled_from(list(SHUFFLE_MOVES)), st.sampled_from([Kind.FULL, Kind.EASY]))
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
