"""The stages of a solve, how each is judged, and what the review says of them."""

from itertools import pairwise

import pytest

from tessel.core.extras.teaching.appraisal import appraised
from tessel.core.extras.teaching.method import by_rows, goals
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.stages import Part, Shape, stages
from tessel.core.extras.teaching.tasks import Task, is_met, methods_way
from tessel.core.extras.teaching.timeline import Effort, timeline
from tessel.core.extras.text import stages as words
from tessel.core.puzzle.board import SIZES, is_home, solved
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.geometry import OPPOSITE, reflected
from tessel.core.puzzle.log import entry
from tessel.core.puzzle.runs import replay
from tessel.core.records.solve import Solve
from tests.pupils import Pupil, by_the_fringe
from tests.solver.support import dealt, wandered
from tests.support import MIXED, MIXED_SOLUTION, NEARLY, board, way_home

DEAL = dealt(4, 220, 3)


def log_of(moves, pauses=None):
    """Each run is one tap, 200 ms after the last unless `pauses` has another time for its move."""
    log, at = "", 0
    while at < len(moves):
        length = len(moves[at:]) - len(moves[at:].lstrip(moves[at]))
        log += entry(f"{moves[at]}{length if length > 1 else ''}", (pauses or {}).get(at, 200))
        at += length
    return log


def solve_of(log, deal=DEAL, kind=Kind.FULL, **fields):
    return Solve(Deal(deal, kind), 12, 0, 0, log=log, **fields)


def judge(moves, deal=DEAL, pauses=None):
    return appraised(solve_of(log_of(moves, pauses), deal))


def names(appraisal):
    return [words.part_name(judged.stage.part) for judged in appraisal.stages]


def with_waste(moves, at, times):
    """The move at this place is made, taken back and made again."""
    return moves[:at] + (moves[at] + OPPOSITE[moves[at]]) * times + moves[at:]


WAY = methods_way(Task(), DEAL)
FIRST, SECOND, LAST = (judged.stage for judged in judge(WAY).stages)


def test_a_solver_by_rows_has_a_stage_for_each_and_one_for_the_last_two():
    assert names(judge(with_waste(WAY, 3, 1))) == ["Row 1", "Row 2", "The last two rows"]


def test_a_solver_by_the_fringe_is_judged_by_the_fringe():
    appraisal = judge(methods_way(Task(by_the_fringe(4)), DEAL))
    assert names(appraisal) == ["Row 1", "Column 1", "Row 2", "The last two rows"]
    assert words.headline(appraisal) == "Fewer moves than the guide: 104 against 106."


def test_so_is_a_solver_by_columns():
    mirrored = ([reflected(4, cell) for cell in line] for line in by_rows(4))
    order = tuple(range(cells[0], cells[-1] + 1, cells[1] - cells[0]) for cells in mirrored)
    appraisal = judge(methods_way(Task(order), DEAL))
    assert names(appraisal) == ["Column 1", "Column 2", "The last two columns"]
    assert [judged.spare_moves for judged in appraisal.stages] == [0, 0, 0]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("order", [by_rows, by_the_fringe])
def test_the_stages_share_out_the_whole_solve_and_each_way_does_its_task(size, order):
    solve = Pupil(slips=0.1, order=order(size)).solve(size, size)
    judged = appraised(solve).stages
    assert sum(one.effort.moves for one in judged) == solve.moves
    assert sum(one.effort.ms for one in judged) == solve.ms
    for one, following in zip(
        judged, [*(one.stage.board for one in judged[1:]), solved(size)], strict=True
    ):
        assert not is_met(one.stage.task, one.stage.board)
        assert is_met(one.stage.task, following)
        assert is_met(one.stage.task, replay(one.stage.board, one.way)[0])


@pytest.mark.parametrize("size", [4, 5])
def test_the_method_by_the_fringe_disturbs_nothing_finished(size):
    for seed in range(12):
        board = dealt(size, 700, seed)
        for goal in goals(board, by_the_fringe(size)):
            for direction in goal.moves:
                board, _ = replay(board, direction)
                assert all(is_home(board[cell], cell) for cell in goal.finished)
        assert board == solved(size)


def test_a_row_that_is_bumped_and_soon_mended_by_another_way_was_still_finished():
    deal, bump = board("1 2 3 4/0 6 7 8/5 9 10 11/13 14 15 12"), "DU"
    nearly = replay(deal, "LDRU")[0]  # The gap has gone once round tiles 1, 2 and 6.
    moves = "DLUR" + "ULDR" + bump
    assert replay(nearly, "DLUR")[0] == deal
    found = [*stages(nearly, moves + way_home(replay(nearly, moves)[0]))]
    assert (found[0].part, found[0].end) == (Part(Shape.ROW, 1), 3)


def test_an_unaided_solve_that_matches_the_method_is_told_of_its_long_pause():
    at = next(at for at in range(SECOND.start + 1, SECOND.end) if WAY[at] != WAY[at - 1])
    assert words.headline(judge(WAY)) == "You solved it smoothly, with no long pause."
    assert words.headline(judge(WAY, pauses={at: 9000})) == "Your longest pauses were in row 2."


def test_rows_that_were_dealt_finished_have_no_stage():
    assert names(judge("LLL", NEARLY)) == ["The last two rows"]


def test_moves_that_only_disturb_a_finished_row_count_in_the_next_stage_which_has_a_better_way():
    appraisal = judge("DDDUUU" * 2 + "LLL", NEARLY)
    assert names(appraisal) == ["The last two rows"]
    assert (appraisal.worst.way, appraisal.worst.spare_moves) == ("LLL", 12)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_stage_of_a_wandering_solve_of_an_easy_deal_has_a_way_to_show(size):
    for seed in range(40):
        deal = dealt(size, 6, seed)
        wander, board = wandered(deal, 30, seed)
        moves = wander + methods_way(Task(), board)
        judged = appraised(solve_of(moves, deal)).stages
        assert sum(one.effort.moves for one in judged) == len(moves)
        for one, following in pairwise([*judged, None]):
            assert one.way
            assert is_met(one.stage.task, following.stage.board if following else solved(size))


@pytest.mark.parametrize(
    ("at", "headline", "skill"),
    [
        (1, "You can save 8 moves in row 1.", Skill.ONE_TILE),
        (
            SECOND.end - 3,
            "You can save 8 moves in row 2.",
            Skill.PAIR,
        ),
        (
            LAST.start + 2,
            "You can save 8 moves in the last two rows.",
            Skill.LAST_ROWS,
        ),
    ],
)
def test_the_headline_names_the_stage_that_wasted_moves_and_its_skill(at, headline, skill):
    appraisal = judge(with_waste(WAY, at, 4))
    assert (words.headline(appraisal), appraisal.worst.spare_moves) == (headline, 8)
    assert (appraisal.worst.skill, words.way_label(appraisal.worst)) == (skill, "Better way")


def test_a_long_look_outweighs_a_few_spare_moves():
    look = next(at for at in range(LAST.start + 3, LAST.end) if WAY[at] != WAY[at - 1]) + 2
    appraisal = judge(with_waste(WAY, 1, 1), pauses={look: 20_200})
    assert words.part_name(appraisal.worst.stage.part) == "The last two rows"
    assert words.figures(appraisal.worst)[1] == "20.0s"
    assert words.way_label(appraisal.worst) == "Show me"
    assert words.headline(appraisal) == "Your longest pauses were in the last two rows."


def test_a_shortest_solve_is_not_blamed_for_finishing_its_rows_together():
    method = len(methods_way(Task(), MIXED))
    headline = words.headline(judge(MIXED_SOLUTION, MIXED))
    assert headline == f"Fewer moves than the guide: 16 against {method}."


def test_undone_moves_are_not_counted_but_their_time_is():
    log = "L" + entry("L", 300) + entry("Z", 300) + entry("L2", 300)
    assert timeline(solve_of(log)).between(0, 3)[:3] == (3, 900, 0)


@pytest.mark.parametrize(
    ("usual", "pause", "looking"),
    [(100, 300, 0), (100, 900, 800), (900, 1400, 0), (900, 3000, 2500)],
)
def test_a_pause_is_looking_if_it_is_long_for_this_player(usual, pause, looking):
    log = "".join(entry(way, usual) for way in "LRLR") + entry("L3", pause)
    assert timeline(solve_of(log)).so_far[-1].looking_ms == looking


@pytest.mark.parametrize(
    ("runs", "how", "needless"),
    [
        ("L L L", {}, 400),
        ("L3 R2 R", {}, 0),
        ("L L L", {"kind": Kind.SPEED}, 0),
        ("L L L", {"by_keys": True}, 0),
    ],
)
def test_single_taps_along_a_line_are_needless_only_as_a_habit(runs, how, needless):
    played = timeline(solve_of("".join(entry(run, 200) for run in runs.split()), **how))
    assert played.so_far[-1] == Effort(len(played.moves), 600, 0, needless)
