"""The solver on CPython: `python -m bench.solver BOARDS.tsv`."""

import argparse
import csv
import multiprocessing
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median

from bench.rig import p95, report
from tessel.api import solve
from tessel.core.extras.notation.boards import read_board
from tessel.core.puzzle.board import is_solved, size_of, solved
from tessel.core.puzzle.runs import replay

PEER_SECONDS = 20
PEER_BOARDS = 6


def run(path, all_peer_boards=False):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if len(rows) < 2 or "tiles" not in rows[0]:
        raise SystemExit(f"{path} needs a `tiles` column and at least two boards.")
    boards = [read_board(row["tiles"]) for row in rows]

    loading = sum(_timed(solved(size))[1] for size in {size_of(board) for board in boards})
    report("Solver: loading the tables", f"{loading * 1000:.0f} ms")

    exact, seconds = _solve_all(boards, quick=False)
    shortest = [answer.length for answer in exact]
    if "optimal" in rows[0]:
        shortest = [int(row["optimal"]) for row in rows]
        matches = sum(a.shortest and a.length == n for a, n in zip(exact, shortest, strict=True))
        report("Exact: published lengths", f"{matches} of {len(rows)}", "all", matches == len(rows))

    quick, _ = _solve_all(boards, quick=True)
    excess = mean(answer.length for answer in quick) - mean(shortest)
    report("Quick: mean moves over shortest", f"{excess:.2f}", "at most 0.6", excess <= 0.6)

    if not find_spec("slidingpuzzle"):
        report("Against slidingpuzzle", "not run: install requirements-bench.txt")
        return
    easiest = sorted(boards, key=seconds.get)
    _compare(easiest if all_peer_boards else easiest[:PEER_BOARDS], len(boards))


def _timed(board, quick=False):
    started = time.perf_counter()
    answer = solve(board, quick=quick)
    seconds = time.perf_counter() - started
    assert is_solved(replay(board, answer.moves)[0])
    return answer, seconds


def _solve_all(boards, quick):
    answers, seconds = zip(*(_timed(board, quick) for board in boards), strict=True)
    report(
        f"{'Quick' if quick else 'Exact'}: time a board",
        f"median {median(seconds) * 1000:.0f} ms, p95 {p95(seconds) * 1000:.0f} ms, "
        f"most {max(seconds):.1f} s",
    )
    return answers, dict(zip(boards, seconds, strict=True))


def _compare(boards, total):
    ours, theirs = [], []
    for board in boards:
        if finished := _peer_in_time(board):
            # Timed afresh, since the first timing chose the boards and so flatters them.
            answer, seconds = _timed(board)
            assert answer.length == finished[0]
            ours.append(seconds)
            theirs.append(finished[1])
    tried = f"{len(theirs)} of {'all' if len(boards) == total else 'our easiest'} {len(boards)}"
    report(f"slidingpuzzle: finished in {PEER_SECONDS} s", tried)
    if theirs:
        ratio = sum(theirs) / sum(ours)
        times = f"{ratio:,.0f}× ({sum(ours) * 1000:.0f} ms against {sum(theirs):.1f} s)"
        report("Against slidingpuzzle, on those", times, "at least 500×", ratio >= 500)


def _peer_in_time(board):
    """Its length and seconds, or None. It has no time limit of its own, so it gets a process."""
    with multiprocessing.Pool(1) as pool:
        pool.apply(_peer, [solved(size_of(board))])  # Its imports are not on the clock.
        try:
            return pool.apply_async(_peer, [board]).get(PEER_SECONDS)
        except multiprocessing.TimeoutError:
            return None


def _peer(board):
    import slidingpuzzle

    puzzle = slidingpuzzle.from_iter(size_of(board), size_of(board), board)
    started = time.perf_counter()
    result = slidingpuzzle.search(puzzle, "a*")  # With linear conflict and weight 1: optimal.
    return len(result.solution), time.perf_counter() - started


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.solver")
    parser.add_argument("boards", type=Path, help="tab-separated: `tiles`, and perhaps `optimal`")
    parser.add_argument(
        "--all-peer-boards",
        action="store_true",
        help=f"give slidingpuzzle every board, not only the {PEER_BOARDS} that we solve soonest",
    )
    options = parser.parse_args()
    run(options.boards, options.all_peer_boards)
