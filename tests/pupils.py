"""Simulated players, who solve by the method with faults that a test plants."""

from random import Random
from typing import NamedTuple

from tessel.core.extras.teaching.method import Aim, next_goal
from tessel.core.extras.teaching.path import advice, studied
from tessel.core.extras.teaching.skills import Skill
from tessel.core.puzzle.board import GAP, Run, size_of
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import Phase, moved, new_game, ticked
from tessel.core.puzzle.geometry import entrances
from tessel.core.records.solve import Solve

SKILL_OF = dict.fromkeys(Aim, Skill.LAST_ROWS) | {
    Aim.BRING_HOME: Skill.ONE_TILE,
    Aim.PARK_IN_ROW: Skill.PAIR,
    Aim.JOIN_IN_ROW: Skill.PAIR,
    Aim.TURN_INTO_ROW: Skill.PAIR,
    Aim.FREE_FROM_ROW: Skill.TRAP,
}
# The share of taps that a weakness spoils. Only a quarter of solves meet a row's trap, for six
# taps, so there it has to spoil nearly all of them to be a weakness at all.
TROUBLE = dict.fromkeys(Skill, 0.25) | {Skill.TRAP: 0.9}
WEAKNESSES = [
    *(
        (skill, fault)
        for skill in Skill
        if skill is not Skill.RUNS
        for fault in ("stares", "wanders")
    ),
    (Skill.RUNS, "taps singly"),
]


def by_the_fringe(size):
    """Each row and then its column, until two rows are left."""
    lines = []
    for corner in range(0, (size - 2) * (size + 1), size + 1):
        lines += [range(corner, (corner // size + 1) * size), range(corner + size, size**2, size)]
    return tuple(lines)


class Pupil(NamedTuple):
    weakness: Skill | None = None
    fault: str = "stares"
    """How the weakness shows: the pupil `stares` at the board, or `wanders` about it."""
    tap_ms: int = 400
    slips: float = 0.02
    """The share of taps that go astray, in any skill."""
    order: tuple = ()
    by_keys: bool = False
    """A run is then one key a tile, each after the first in half the time of a tap."""

    def solve(self, seed, size=4, deal=None):
        chance = Random(seed)
        game = new_game(deal or random_deal(size, Kind.FULL, chance.random), chance.random)
        last = None
        while game.phase is not Phase.SOLVED:
            goal = next_goal(game.board, self.order, game.history)
            is_weak, is_new = SKILL_OF[goal.aim] is self.weakness, (goal.aim, goal.tile) != last
            taps, last = chance.lognormvariate(0, 0.3), (goal.aim, goal.tile)
            taps += chance.uniform(0, 3) if is_new else 0
            trouble = TROUBLE[self.weakness] if is_weak else 0
            if self.fault == "stares" and chance.random() < trouble:
                taps += chance.uniform(2, 12)
            if chance.random() < self.slips + (trouble if self.fault == "wanders" else 0):
                run = _astray(game.board, goal, chance)
            else:
                length = len(goal.moves) - len(goal.moves.lstrip(goal.moves[0]))
                run = Run(goal.moves[0], 1 if self.weakness is Skill.RUNS else length)
            for step in [Run(run.direction)] * run.length if self.by_keys else [run]:
                game, taps = moved(ticked(game, taps * self.tap_ms), step), 0.5
        solve = Solve(game.deal, 12, int(game.ms), game.moves, at=seed, log=game.log)
        return solve._replace(by_keys=self.by_keys)


def named_weakness(skill, fault, seed, solves, by_keys=False):
    """What the path names for one pupil. Their paces differ, and one in four goes by the fringe."""
    order = by_the_fringe(4) if seed % 4 == 3 else ()
    pupil = Pupil(skill, fault, Random(seed).randint(150, 1200), order=order, by_keys=by_keys)
    return advice([[*studied(pupil.solve(1000 * seed + one))] for one in range(solves)]).skill


def _astray(board, goal, chance):
    """Any move that leaves the finished lines alone, and the earlier tiles of this one."""
    first = min(goal.tile, goal.partner or goal.tile)
    ways = entrances(size_of(board), board.index(GAP))
    free = [
        way
        for cell, way in ways
        if cell not in goal.finished and not (board[cell] == cell + 1 < first)
    ]
    return Run(chance.choice(free or goal.moves[:1]))
