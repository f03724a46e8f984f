import argparse
from pathlib import Path

from bench import (
    gifts,
    hints,
    iphone,
    javascript,
    journey,
    moves,
    records,
    solver,
    speed,
    stages,
    startup,
    teaching,
    tuning,
    webkit,
)
from bench.rig import rig

PARTS = [
    "startup",
    "stages",
    "javascript",
    "moves",
    "speed",
    "hints",
    "teaching",
    "journey",
    "gifts",
    "path",
    "records",
    "iphone",
    "webkit",
    "solver",
]

parser = argparse.ArgumentParser(prog="python -m bench")
parser.add_argument("--only", nargs="+", choices=[*PARTS, "tuning"], default=PARTS)
parser.add_argument("--rounds", type=int, default=5, help="visits to each page (default: 5)")
parser.add_argument(
    "--deals", type=int, default=40, help="for hints, par and reviews (default: 40)"
)
parser.add_argument("--solves", type=int, default=100_000, help="for Records (default: 100,000)")
parser.add_argument("--boards", help="a file of boards for the solver on CPython")
options = parser.parse_args()

with rig() as sites:
    stock_reload = startup.run(sites, options.rounds) if "startup" in options.only else None
    if "stages" in options.only:
        stages.run(sites, options.rounds)
    if "tuning" in options.only:
        tuning.run(sites, options.rounds)
    if "javascript" in options.only:
        javascript.run(sites, options.rounds)
    if "moves" in options.only:
        moves.run(sites, options.rounds)
    if "speed" in options.only:
        speed.run(sites, options.rounds)
    if "teaching" in options.only:
        teaching.run(sites, options.deals)
    if "journey" in options.only:
        journey.run(sites)
        journey.run_minis(sites, options.rounds)
    if "gifts" in options.only:
        gifts.run(sites)
    if "hints" in options.only:
        hints.run(sites, options.deals, stock_reload)
    if "records" in options.only:
        records.run(sites, options.rounds, options.solves)
    if "iphone" in options.only:
        iphone.run(sites, options.rounds)
    if "webkit" in options.only:
        webkit.run(sites)
if "path" in options.only:
    teaching.run_path()
if "solver" in options.only and options.boards:
    solver.run(Path(options.boards))
