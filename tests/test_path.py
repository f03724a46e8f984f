"""The path, checked on simulated players."""

import pytest

from tessel.core.extras.teaching.path import MOST_STUDIED, advice, progress, studied, worth_studying
from tessel.core.extras.teaching.skills import Advice, Skill
from tessel.core.extras.text import path
from tessel.core.puzzle.deal import Kind
from tessel.core.records.summary import summarised
from tests.pupils import WEAKNESSES, Pupil, named_weakness
from tests.support import many_solves


@pytest.mark.parametrize(("skill", "fault"), WEAKNESSES)
def test_a_planted_weakness_is_named_in_nine_players_of_ten(skill, fault):
    # The trap is rare, so it needs all the solves that are studied. The rest show sooner.
    solves = MOST_STUDIED if skill is Skill.TRAP else 8
    assert [named_weakness(skill, fault, seed, solves) for seed in range(10)].count(skill) >= 9


@pytest.mark.parametrize("skill", [Skill.ONE_TILE, Skill.PAIR, Skill.LAST_ROWS])
def test_a_player_on_the_keys_is_told_their_weakness_and_not_to_tap_runs(skill):
    assert {named_weakness(skill, "wanders", seed, 8, by_keys=True) for seed in range(4)} == {skill}


def test_a_player_who_is_even_in_every_skill_is_told_so():
    found = advice([[*studied(Pupil(slips=0).solve(seed))] for seed in range(MOST_STUDIED)])
    assert path.advice_line(found) == "No one skill is holding you back."


@pytest.mark.parametrize(("solves", "words"), [(0, "5 more times"), (4, "1 more time")])
def test_too_few_solves_are_too_little_to_go_on(solves, words):
    found = advice([[*studied(Pupil(Skill.PAIR).solve(seed))] for seed in range(solves)])
    assert (found.skill, path.practise_label(found)) == (None, "")
    assert path.advice_line(found).startswith(f"Solve the 4×4 {words} without help")


def test_only_whole_4x4s_that_the_player_solved_alone_are_studied():
    own = Pupil().solve(1)
    others = [
        own._replace(hinted=True),
        own._replace(abandoned=True),
        own._replace(log=None),
        own._replace(deal=own.deal._replace(kind=Kind.EASY)),
        Pupil().solve(1, size=3),
    ]
    assert worth_studying([*others, own]) == (own,)
    assert advice([[*studied(own._replace(log=own.log[2:]))]] * 9) == Advice(5)


@pytest.mark.parametrize(
    ("seconds", "target", "steps"),
    [
        ([], "Average under 3:00", 0),
        ([20], "Average under 3:00", 0),
        ([180] * 5, "Average under 3:00", 0),
        ([900, 179, 179, 179, 1], "Average under 2:00", 1),
        ([119] * 5, "Average under 1:00", 2),
        ([200] * 5 + [45] * 4, "Average under 0:30", 3),
        ([29] * 5, "Every target is met", 4),
    ],
)
def test_the_next_target_goes_by_the_average_of_five(seconds, target, steps):
    made = zip(many_solves(len(seconds)), seconds, strict=True)
    reached = progress(summarised([one._replace(ms=1000 * time) for one, time in made]))
    assert (path.target(reached), sum(met for _, met in path.steps_met(reached))) == (target, steps)
