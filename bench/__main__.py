import argparse

from bench import moves, startup
from bench.rig import rig

PARTS = ["startup", "moves"]

parser = argparse.ArgumentParser(prog="python -m bench")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--rounds", type=int, default=5, help="visits to each page (default: 5)")
options = parser.parse_args()

with rig() as sites:
    if "startup" in options.only:
        startup.run(sites, options.rounds)
    if "moves" in options.only:
        moves.run(sites)
