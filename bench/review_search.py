"""The review on CPython: `python -m bench.review_search [--sizes]`.

Each solve is a full deal played by the method, as a person would play it. `--sizes` measures the
method, a first hint and the review at each size, in place of the review alone at 4×4.
"""

import sys
import time
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from bench.rig import report
from tessel.core.extras.teaching.method import goals
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.solver.hints import HintsAndPar
from tessel.solver.review import review
from tests.solver.support import by_method, first, wandered

SOLVES = 40
WANDER = 5000
DEALS_A_SIZE = 20


class Timing(NamedTuple):
    first_graph: float
    end: float
    steps: list[float]
    reviews: list


def timed(deal, moves, to_the_end=True):
    """Processor time, so that the figures hold on a busy machine."""
    steps, reviews, first_graph = [], [], 0
    began = before = time.process_time()
    for found in review(deal, moves):
        now = time.process_time()
        steps.append(now - before)
        before = now
        if found:
            reviews.append(found)
            first_graph = first_graph or now - began
            if not to_the_end:
                break
    return Timing(first_graph, before - began, steps, reviews)


def spread(seconds):
    return f"median {median(seconds):.2f} s, at most {max(seconds):.2f} s"


def full_deals(size, count):
    chance = Random(1).random
    return [random_deal(size, Kind.FULL, chance).board for _ in range(count)]


def with_ms(function, *arguments):
    began = time.process_time()
    return function(*arguments), (time.process_time() - began) * 1000


def goal_times(deal):
    remaining = goals(deal)
    while (found := with_ms(next, remaining, None))[0]:
        yield found[1]


def each_size():
    # The largest goes first, so that its first hint includes loading the tables.
    for size in reversed(SIZES):
        deals = full_deals(size, DEALS_A_SIZE)
        hints, hint_ms = zip(
            *(with_ms(first, HintsAndPar().hint(deal)) for deal in deals), strict=True
        )
        reviewed = timed(deals[0], by_method(deals[0]))
        print(
            f"{size}×{size}: method {mean(len(by_method(deal)) for deal in deals):.0f} moves,",
            f"slowest goal {max(ms for deal in deals for ms in goal_times(deal)):.1f} ms;",
            f"first hint {mean(len(hint.moves) for hint in hints):.0f} moves,",
            f"at most {max(hint_ms):.0f} ms;",
            f"one review's first graph {reviewed.first_graph:.2f} s, end {reviewed.end:.1f} s",
        )
        if size == max(SIZES):
            report("  first hint", f"{max(hint_ms):.0f} ms", "≤ 200 ms", max(hint_ms) <= 200)


def many_4x4():
    deals = full_deals(4, SOLVES)
    solves = [(deal, by_method(deal)) for deal in deals]
    timings = [timed(*solve) for solve in solves]
    steps = [step * 1000 for timing in timings for step in timing.steps]
    excess = mean(mean(t.reviews[0].distances) - mean(t.reviews[-1].distances) for t in timings)
    print(f"{SOLVES} solves of {mean(len(moves) for _, moves in solves):.0f} moves on average")
    graphs, ends = [t.first_graph for t in timings], [t.end for t in timings]
    report("First graph", spread(graphs), "≤ 0.3 s", max(graphs) <= 0.3)
    report("  above the exact one", f"{excess:.1f} moves")
    report("Exact", spread(ends), "median ≤ 5 s", median(ends) <= 5)
    print(f"Reviews a solve: median {median(len(t.reviews) for t in timings):.0f}")
    print(f"A step: p99 {quantiles(steps, n=100)[-1]:.2f} ms")
    wander, lost_at = wandered(deals[0], WANDER)
    long = timed(deals[0], wander + by_method(lost_at), to_the_end=False)
    print(f"A {WANDER}-move wander: first graph in {long.first_graph:.2f} s")


if __name__ == "__main__":
    if "--sizes" in sys.argv:
        each_size()
    else:
        many_4x4()
