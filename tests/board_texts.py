"""Boards as people keep them, for the tests of the reader and of the command."""

import json

EASY = (1, 2, 3, 4, 5, 6, 0, 7, 8)
_GRID = "1 2 3\n4 5 6\n0 7 8"
_NESTED = "[[1, 2, 3],\n       [4, 5, 6],\n       [0, 7, 8]]"

EXPORT_HEADINGS = (
    "\ufefffinished_utc,size,kind,daily,milliseconds,moves,par,par_proved,"
    "dnf,ranked,hinted,used_undo,deal\r\n"
)
EXPORT_ROW = "2027-01-02 11:00:04,3,custom,,4000,2,2,1,0,0,0,0,1 2 3/4 5 6/0 7 8\r\n"

# Each of these is EASY.
FILE_FORMS = [
    *(f"{size}\n{_GRID}" for size in ["3", " 3 # size", "3x3", "3 3", "3,,"]),
    "001#2#3\n4#5#6\n_#7#8",
    "3\n1 2 3 4 5 6 0 7 8",
    "# This puzzle is solvable\n3\n1 2 3 # top\n4 5 6#2\n# nearly\n0 7 8 // last",
    f"# goal: 1 2 3 4 5 6 7 8 0\n{_GRID}",
    *(f"{title}\n\n{_GRID}" for title in ["Puzzle 4", "8-puzzle", "Saved 2026-12-24 10:30"]),
    "sep=;\nA;B;C\n1;2;3\n4;5;6\n0;7;8",
    ",,,,\n,1,2,3,\n,,,,\n,4,5,6,\n,,7,8,",
    "1\t2\t3\n4\t5\t6\n\t7\t8",
    "1 2 3\n4 5 6\n  7 8",
    "┌───┬───┬───┐\n│ 1 │ 2 │ 3 │\n│ 4 │ 5 │ 6 │\n│   │ 7 │ 8 │\n└───┴───┴───┘",
    '"1","2","3"\r\n"4","5","6"\r\n"","7","8"',
    "| a | b | c |\n|:-:|-|--:|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n|   | 7 | 8 |",
    "| 1 | 2 | 3 |\n| - | - | - |\n| 4 | 5 | 6 |\n| - | 7 | 8 |",
    f"```text\n{_GRID}\n```",
    f"array({_NESTED})",
    f"start = np.array({_NESTED}, dtype=np.int8)",
    " ".join(f"{tile:.18e}" for tile in EASY),
    json.dumps(EASY, indent=2),
    json.dumps({"tiles": EASY}),
    *(f"{index}1 2 3 4 5 6 0 7 8" for index in ["7  ", "7 ", "8\t", "8) ", "1000. ", "12: "]),
    "2 3x3:1,2,3,4,5,6,0,7,8",
    "2. 1 2 3/4 5 6/0 7 8",
    "Board 2: 1 2 3/4 5 6/0 7 8",
    "(1 2 3 4 5 6 0 7 8).",
    *["123456078", "123456_78", "123456.78", "123/456/078", "5 123456078"],
    "#board=1,2,3,4,5,6,0,7,8",
    "I solved this 3×3 in 0:09. “https://t.test/#picture=12&board=1%2C2,3,4,5,6,0,7,8?utm_id=1”",
    *["3x3: R2", "3×3 r r", "3\nR2", "3x3: ￫2", "3x3: →2", "3\n→ → # easy"],
    *["→ 1 2 3/4 5 6/0 7 8", "Start → 123456078", "1→2→3→4→5→6→0→7→8"],
    "[[1, 2, 3], [4, 5, 6], [null, 7, 8]]",
    "[[1, 2, 3],\n [4, 5, 6],\n [None, 7, 8]]",
    f"{EXPORT_HEADINGS}{EXPORT_ROW}",
    EXPORT_ROW.replace(",", ";"),
]


def grid(columns, rows, first=1):
    """The numbers in order, with the gap first or last."""
    cells = [(first + cell) % (columns * rows) for cell in range(columns * rows)]
    lines = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return "\n".join(" ".join(map(str, line)) for line in lines)
