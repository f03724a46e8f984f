import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tessel.core.formats.notation import read_board, write_board, write_moves
from tests.solver.support import deals
from tests.support import MIXED, SOLVED, refused

SLASHED = "5 1 7 3/9 2 11 4/13 6 10 8/14 15 12 0"
FLAT = "5,1,7,3,9,2,11,4,13,6,10,8,14,15,12,0"
NESTED = [MIXED[start : start + 4] for start in range(0, 16, 4)]
GAP_MARKS = ["16", "00", "_", "__", "-", "--", "\u2013", "\u2212", ".", "x", "X", "×"]


@pytest.mark.parametrize(
    "text",
    [
        SLASHED,
        FLAT,
        *(f"{header}{FLAT}" for header in ["4x4:", "4:", "4X4: ", " 4 × 4 : "]),
        *(SLASHED.replace("/", end) for end in ["\n", "\r\n", "\r", " / ", ";", "|", ",\n\n"]),
        *(FLAT.replace(",", mark) for mark in [" ", "\t", "\u00a0", "\n", ";", "/", "-", "."]),
        *(SLASHED[:-1] + gap for gap in GAP_MARKS),
        *(f"{left}{SLASHED}{right}" for left, right in ["“”", "''", "()", "\ufeff/", " ."]),
        " ".join(f"{tile:02}" for tile in MIXED),
        json.dumps(NESTED),
        json.dumps([float(tile) for tile in MIXED]),
        json.dumps(NESTED, indent=2),
        json.dumps(MIXED, indent=2),
        "|5|1|7|3|\n|---|---|---|---|\n|9|2|11|4|\n|13|6|10|8|\n|14|15|12|_|",
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert read_board(text) == MIXED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no tiles"),
        (SLASHED.replace("7", "5"), "Tile 5 is repeated, and tile 7 is missing"),
        (SLASHED.replace("7", "77"), "Tile 77 is not on a board"),
        (SLASHED.replace("7", "-7"), "“-7” is not a tile"),
        (SLASHED.replace("7", "seven"), "“seven” is not a tile"),
        (FLAT[2:], "this has 15"),
        (SLASHED[2:], "row 1 has 3, and row 2 has 4"),
        ("1 2/3 0", "this is 2×2"),
        ("1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0", "this is 8×2"),
        (f"4x3:{FLAT}", "this is 4×3"),
        (f"3x3:{FLAT}", "3×3 board has 9 cells, and this has 16"),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "unsolvable"),
        ("4x4#123456", "game ID"),
        (SLASHED.ljust(2001), "over 2,000 characters"),
        ("9" * 2000, "“99999999…” is not a tile"),
    ],
    ids=lambda text: text[:40],
)
def test_a_refusal_names_its_cause(text, cause):
    with refused(cause):
        read_board(text)


@settings(derandomize=True)
@given(st.text() | st.text("0123456789 ,/\n[]x:#_.-²٣", max_size=20))
def test_other_text_is_refused_briefly(text):
    with refused(r"^.{10,90}$"):
        read_board(text)


@settings(derandomize=True)
@given(deals(most_moves=60))
def test_a_written_board_reads_back(tiles):
    assert read_board(write_board(tiles)) == tiles


def test_boards_are_written_with_slashes():
    assert write_board(MIXED) == SLASHED


def test_a_solved_board_is_a_board():
    assert read_board(write_board(SOLVED)) == SOLVED


@pytest.mark.parametrize(
    ("moves", "compact"),
    [("", ""), ("RR2D", "R3D"), ("RL", "RL"), ("RRRDDDLUULDDLUUU", "R3D3LU2LD2LU3")],
)
def test_moves_are_written_compactly(moves, compact):
    assert write_moves(moves) == compact
