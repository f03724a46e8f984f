"""The guide, Hint, Show me, the review and the path agree, and a slip misleads none of them."""

from functools import reduce
from random import Random

import pytest

from tessel.core.extras.session.intents import StartLesson
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.teaching.appraisal import appraised
from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.path import advice, studied
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.stages import Shape
from tessel.core.extras.text import stages as words
from tessel.core.puzzle.board import GAP, is_solved, run_from, slide
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import entry, kept_runs
from tessel.core.puzzle.runs import replay, write_moves, write_run
from tessel.core.session.intents import Command, Tick
from tests.core.test_stages import log_of, solve_of
from tests.pupils import Pupil, by_the_fringe
from tests.solver.support import dealt
from tests.support import OPEN, after, board, session_on, way_home


def by_the_ring(session):
    while way := ringed_direction(session):
        session = after(session, Tick(100), way)
    return session


@pytest.mark.parametrize(("size", "deals"), [(3, 700), (4, 280), (5, 16), (6, 3), (8, 1)])
def test_following_the_ring_is_reviewed_as_faultless(size, deals):
    for seed in range(deals):
        deal = dealt(size, 4 * size**3 + seed % 2, seed)
        solve = by_the_ring(after(session_on(deal), Command.TOGGLE_GUIDE)).result.solve
        appraisal = appraised(solve)
        assert words.headline(appraisal) == "You followed the guide all the way.", seed
        assert {judged.spare_moves for judged in appraisal.stages} == {0}
        assert Shape.COLUMN not in {judged.stage.part.shape for judged in appraisal.stages}


@pytest.mark.parametrize("seed", range(60))
def test_wherever_a_player_has_wandered_show_me_plays_what_the_ring_would_lead_to(seed):
    chance, session = Random(seed), after(session_on(OPEN), StartLesson(3 + 2 * (seed % 2)))
    for _ in range(chance.randint(1, 8)):
        session = after(session, chance.choice([goal_of(session).moves[0], *"UDLR"]))
        if session.mode.met:
            return
    shown, ringed = after(session, Command.SHOW_ME).mode.showing, ""
    while not session.mode.met:
        ringed += goal_of(session).moves[0]
        session = after(session, ringed[-1])
    assert shown == write_moves(ringed)


def with_a_slip(solve, at, chance):
    """After this many taps, any tile that can move is tapped, and tapped back."""
    taps, times = kept_runs(solve.log), [0, *(step.ms for step in kept_runs(solve.log))]
    entries = [entry(write_run(tap.run), tap.ms - times[one]) for one, tap in enumerate(taps)]
    tiles = reduce(slide, (tap.run for tap in taps[:at]), solve.deal.board)
    runs = [run for cell in range(len(tiles)) if (run := run_from(tiles, cell))]
    out = chance.choice([run for run in runs if not is_solved(slide(tiles, run))])
    entries[at:at] = [
        entry(write_run(out._replace(direction=way)), 400) for way in (out[0], OPPOSITE[out[0]])
    ]
    return solve._replace(log="".join(entries)), 2 * out.length


def named(appraisal):
    parts, worst = [one.stage.part for one in appraisal.stages], appraisal.worst
    return parts, worst and (worst.stage.part, worst.skill)


@pytest.mark.parametrize("order", [by_rows, by_the_fringe])
@pytest.mark.parametrize(
    ("size", "weakness"), [(3, None), (4, None), (4, Skill.PAIR), (5, Skill.LAST_ROWS)]
)
def test_a_slip_anywhere_changes_no_stages_name_and_no_advice(size, weakness, order):
    solve, chance = Pupil(weakness, slips=0, order=order(size)).solve(size, size), Random(size)
    clean = appraised(solve)
    for at in range(0, len(kept_runs(solve.log)), 1 if size < 5 else 5):
        slipped, spare = with_a_slip(solve, at, chance)
        appraisal = appraised(slipped)
        assert named(appraisal) == named(clean), at
        assert appraisal.saved == clean.saved - spare


@pytest.mark.parametrize("weakness", [None, Skill.ONE_TILE, Skill.PAIR, Skill.LAST_ROWS])
@pytest.mark.parametrize("share", [0.1, 0.5, 0.95])
def test_a_slip_in_every_solve_leaves_the_skill_that_the_path_names(weakness, share):
    solves, chance = [Pupil(weakness, slips=0).solve(seed) for seed in range(12)], Random(1)
    slipped = [with_a_slip(one, int(share * len(kept_runs(one.log))), chance)[0] for one in solves]
    for each in (solves, slipped):
        assert advice([[*studied(one)] for one in each]).skill is weakness


def test_tapping_a_finished_tile_and_tapping_it_back_is_four_spare_moves_in_the_same_stage():
    deal = board("9 5 15 8/2 0 10 11/6 1 7 3/14 4 13 12")
    way = way_home(deal)
    at = max(at for at in range(len(way)) if replay(deal, way[:at])[0].index(GAP) == 9)
    found = appraised(solve_of(log_of(f"{way[:at]}DDUU{way[at:]}"), deal))
    assert [(words.part_name(one.stage.part), one.spare_moves) for one in found.stages] == [
        ("Row 1", 0),
        ("Row 2", 0),
        ("The last two rows", 4),
    ]
