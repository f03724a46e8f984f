"""The review on CPython: `python -m bench.review_search [SOLVES]`.

Each solve is a full 4×4 deal played by the method, as a person would play it.
"""

import sys
import time
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from tessel.core.puzzle.deal import Kind, random_deal
from tessel.solver.review import review
from tests.solver.support import by_method, wandered

SOLVES = 40
WANDER = 5000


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


def run(count):
    chance = Random(1)
    deals = [random_deal(4, Kind.FULL, chance.random).board for _ in range(count)]
    solves = [(deal, by_method(deal)) for deal in deals]
    timings = [timed(*solve) for solve in solves]
    steps = [step * 1000 for timing in timings for step in timing.steps]
    excess = mean(mean(t.reviews[0].distances) - mean(t.reviews[-1].distances) for t in timings)
    print(f"{count} solves of {mean(len(moves) for _, moves in solves):.0f} moves on average")
    print(f"First graph: {spread([t.first_graph for t in timings])}; {excess:.1f} moves too high")
    print(f"Exact: {spread([t.end for t in timings])}")
    print(f"Reviews a solve: median {median(len(t.reviews) for t in timings):.0f}")
    print(f"A step: p99 {quantiles(steps, n=100)[-1]:.2f} ms")
    wander, lost_at = wandered(deals[0], WANDER)
    long = timed(deals[0], wander + by_method(lost_at), to_the_end=False)
    print(f"A {WANDER}-move wander: first graph in {long.first_graph:.2f} s")


if __name__ == "__main__":
    run(int(sys.argv[1]) if sys.argv[1:] else SOLVES)
