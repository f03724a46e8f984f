import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tessel.core.extras.notation.boards import read_board
from tessel.core.extras.notation.gap_home import GapHome
from tessel.core.extras.notation.writing import write_board, write_game_id
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.puzzle.board import SIZES, Run, slide, solved
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.runs import write_moves
from tessel.core.refusal import RefusalError
from tests.board_texts import EASY, FILE_FORMS, grid
from tests.solver.support import deals
from tests.support import MIXED, SOLVED, refused

SLASHED = "5 1 7 3/9 2 11 4/13 6 10 8/14 15 12 0"
FLAT = "5,1,7,3,9,2,11,4,13,6,10,8,14,15,12,0"
NESTED = [MIXED[start : start + 4] for start in range(0, 16, 4)]
SCRAPS = [*"0123456789 ,/\t\n|[]x:#_.-²٣RDa", "123456078", "#board=", "3x3", "://"]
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


@pytest.mark.parametrize("text", FILE_FORMS)
def test_what_files_put_around_a_board_does_not_change_it(text):
    assert read_board(text) == EASY


@pytest.mark.parametrize(
    "text",
    [
        "517392B4D6A8EFC0",
        "5173/92b4/d6a8/efc_",
        "5 1 7 3/9 2 B 4/D 6 A 8/E F C 0",
        "D3RU2RD2RU3L3",
        "d3 r u2 r d2 r u3 l3",
        "D3, R, U2, R, D2, R, U3, L3",
        '["D3", "R", "U2", "R", "D2", "R", "U3", "L3"]',
        '["D3 R U2 R D2 R U3 L3"],',
        *(
            "D3 R U2 R D2 R U3 L3".translate(str.maketrans("LURD", arrows))
            for arrows in ["￩￪￫￬", "←↑→↓", "⇐⇑⇒⇓", "⇦⇧⇨⇩", "⬅⬆➡⬇", "L↑→D"]
        ),
        "↓↓↓→↑↑→↓↓→↑↑↑←←←",
        "⬇3➡⬆2➡⬇2➡⬆3⬅3".replace("⬇", "⬇\ufe0f").replace("➡", "➡\ufe0f"),
        "# ↓3→↑2→↓2→↑3←3",
        "D3 → R → U2 → R → D2 → R → U3 → L3",
        f"4 4 1\n{SLASHED}",
        "4 D3 R U2 R D2 R U3 L3",
        "3. D3 R U2 R D2 R U3 L3",
        f"100 {FLAT}",
        f"4,{FLAT}".replace(",", "\n"),
        " ".join(f"{tile:.2E}" for tile in MIXED),
        f"3: {FLAT}",
        f"https://t.test/#board={FLAT[:-1]}.).",
    ],
)
def test_forms_of_a_four_by_four_board(text):
    assert read_board(text) == MIXED


@pytest.mark.parametrize(
    "text",
    [
        "#daily=2026-12-25",
        "Tessel daily, 25 Dec · 1:20 · 96 moves, par 52 · streak 3\n"
        "https://t.test/#daily=2026-12-25&time=80&moves=96",
    ],
)
def test_the_link_of_a_daily_gives_its_deal(text):
    assert read_board(text) == daily_deal(Day(20812)).board


@pytest.mark.parametrize("size", SIZES)
def test_every_size_is_read_in_every_layout(size):
    board = slide(solved(size), Run("R", size - 1))
    lines = write_board(board).replace("/", "\n")
    nested = [board[start : start + size] for start in range(0, size * size, size)]
    texts = [
        f"{size}\n{lines}",
        f"{size}  {' '.join(map(str, board))}",
        f"{size}x{size}: R{size - 1}",
        lines.replace("\n0", "\n").replace(" ", "\t"),
        json.dumps(nested, indent=4).replace("\n", "\r\n"),
        f"https://t.test/#board={write_game_id(board)}",
    ]
    assert [read_board(text) for text in texts] == [board] * len(texts)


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
        (grid(9, 9), "this is 9×9"),
        (f"9\n{grid(9, 9)}", "this is 9×9"),
        (grid(3, 4), "this is 3×4"),
        ("4\n1 2 3\n4 5 6\n0 7 8", "4×4 board has 16 cells, and this has 9"),
        ("5 1 2 3\n4 5 6\n0 7 8", "row 1 has 4"),
        ("1,2,3\n4,,6\n,7,8", "ragged"),
        ("1 2 3\n4   6\n  7 8", "ragged"),
        ("1 2 3\n4 5\n7 8 6", "The gap needs a mark"),
        ("1   2   3\n  4   5\n7   8   6", "The gap needs a mark"),
        ("1 2 3/4   5/7 8 6", "The gap needs a mark"),
        (FLAT[:-2], "The gap needs a mark"),
        ("1 2 3 4/5 6 7 8", "this is 4×2"),
        ("1 2 3 4 5 6 0 7 8 5", "this has 10"),
        ("8 1 2 3 4 5 6 0 7 8", "either the first 8 or the last"),
        ("3 R2 D", "a size or an index"),
        ("R2 D\nR D", "more than one board"),
        (f"{FLAT}\n{FLAT}", "more than one board"),
        ("123456078 123456708", "is not a tile"),
        ("1 2 3\n4 5 6\n0 7 8\n1 2 3\n4 5 6\n7 0 8", "more than one board"),
        (f"5,{FLAT}".replace(",", "\n"), "this has 17"),
        ("R4", "cannot start from a solved 4×4 board, as R4 is blocked"),
        ("L2 U R U", "may be a solution, or csTimer’s moves of the gap"),
        ("3 3 2\n4 5 6\n0 7 8", "Tile 3 is repeated"),
        ("[1, 2, 3, 4, null, 6, 0, 7, 8]", "The gap is repeated"),
        ("https://t.test/#daily=2026-02-30", "no daily puzzle for 2026-02-30"),
        ("https://t.test/#daily=today", "Add its date"),
        ("https://t.test/#learn", "no board"),
        ("R2 D F", "“F” is not a move"),
        ("123456077", "Tile 7 is repeated"),
        ("https://t.test/#daily", "no board"),
        ("# nothing", "no tiles"),
        ("#REF!,2,3\n4,5,6\n0,7,8", "“REF” is not a tile"),
        ("4x4#123456", "game ID"),
        (SLASHED.ljust(2001), "over 2,000 characters"),
        ("9" * 2000, "“99999999…” is not a tile"),
    ],
    ids=lambda text: text[:40],
)
def test_a_refusal_names_its_cause(text, cause):
    with refused(cause):
        read_board(text)


@pytest.mark.parametrize("pair", [("R R", "D R"), ("R2", "D2"), ("RD", "DL"), ("R D", "L")])
@pytest.mark.parametrize(
    "layout",
    [
        '["{}", "{}"]',
        "'{}' '{}'",
        "({}) ({})",
        "{},{}",
        "{}; {}",
        "{}\t{}",
        "| {} | {} |",
        "3x3: {}/{}",
    ],
)
def test_scrambles_on_one_line_are_never_joined(layout, pair):
    with refused("more than one board"):
        read_board(layout.format(*pair))


@pytest.mark.parametrize(
    ("text", "goal", "words"),
    [
        ("2 1 3/4 5 6/7 8 0", GapHome.LAST, "reach 1 2 3/4 5 6/7 8 0. Swapping"),
        ("2 1 3/4 5 6/7 8 0", GapHome.FIRST, "reach 0 1 2/3 4 5/6 7 8. Swapping"),
        ("1023456789ABCDEF", GapHome.LAST, "/13 14 15 0. It can reach the gap-first goal"),
        (SLASHED, GapHome.FIRST, "/12 13 14 15. It can reach the usual, gap-last goal"),
    ],
)
def test_an_unsolvable_board_is_told_its_goal(text, goal, words):
    with refused(words):
        read_board(text, goal)


@settings(derandomize=True, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(SCRAPS), max_size=20).map("".join))
def test_any_text_is_read_or_refused_briefly(text):
    try:
        answer = write_board(read_board(text))
    except RefusalError as refusal:
        answer = refusal_text(refusal)
    assert 10 < len(answer) < 160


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
