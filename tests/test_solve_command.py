import signal
import subprocess
import sys
from itertools import product

import pytest

from tessel.cli import board_finder, main, solve_command
from tessel.core.extras.notation import board_text
from tessel.core.extras.notation.boards import read_board
from tessel.core.puzzle.board import SIZES, Run, slide, solved
from tessel.solver.tables import TablesError
from tests.board_texts import EXPORT_HEADINGS, EXPORT_ROW, FILE_FORMS, grid
from tests.support import ROOT

EASY, EASY_LINE = "1 2 3/4 5 6/0 7 8", "2\tL2\tshortest\n"
GRID = EASY.replace("/", "\n")
SOLVED, SOLVED_LINE = "1 2 3/4 5 6/7 8 0", "0\t\tshortest\n"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")


@pytest.fixture
def solve(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        (tmp_path / "input").write_bytes(stdin)
        with (tmp_path / "input").open() as stream:
            monkeypatch.setattr(sys, "stdin", stream)
            return main(["solve", *arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def running():
    """The real command, which has answered one board and is waiting for the next."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-m", "tessel", "solve"]
    # A child inherits an ignored SIGINT, as after `&` in a script, but not a handled one.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, cwd=ROOT, text=True, **pipes)
    signal.signal(signal.SIGINT, inherited)
    with process:
        print(EASY, file=process.stdin, flush=True)
        assert process.stdout.readline() == EASY_LINE
        yield process


def test_each_argument_gets_a_line(solve):
    assert solve(EASY, SOLVED) == (0, EASY_LINE + SOLVED_LINE, "")


def test_a_board_may_be_typed_without_quotes(solve):
    assert solve("--quick", *EASY.split()) == (0, EASY_LINE, "")


def test_a_board_may_start_with_a_dash(solve):
    assert solve("-,1,2,4,5,3,7,8,6") == (0, "4\tL2U2\tshortest\n", "")


def test_an_unproved_solution_is_only_found(solve):
    _, out, _ = solve("--quick", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")
    assert out.endswith("\tfound\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_input_may_mix_lines_grids_and_blanks(solve, encoding, line_end):
    text = f"{SOLVED}\n\n```\n{GRID}\n```\n[\n{GRID}\n]\n{SOLVED}".replace("\n", line_end)
    assert solve(stdin=text.encode(encoding)) == (0, SOLVED_LINE + EASY_LINE * 2 + SOLVED_LINE, "")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"2 1 3/4 5 6/7 8 0", "unsolvable"),
        (b"1 2 3/4 5 six/0 7 8", "not a tile"),
        (b"1 2 3\nfour 5 6\n0 7 8", "not a tile"),
        (b"one 2 3\n4 5 6\n0 7 8", "“one” is not a tile"),
        (b"12345678O", "not a tile"),
        (b"R2 D F", "not a move"),
        (b"1 2 3 4 5 6 0 7 88", "Tile 88"),
        pytest.param(b"1 " * 5000, "over 2,000 characters", id="long"),
        (b"1 2 3", "this has 3"),
        (b"1 2 3\n4 5\n0 7 8", "ragged"),
        (b"1 2 3\n4 5\n6 7 8", "needs a mark"),
        (b"\x80\xff", "no tiles"),
    ],
)
def test_a_bad_board_is_reported_by_line_and_the_rest_are_solved(solve, bad, cause):
    status, out, err = solve("-", stdin=b"%b\n\n%b\n%b" % (EASY.encode(), bad, SOLVED.encode()))
    assert (status, out) == (2, EASY_LINE + SOLVED_LINE)
    assert err.startswith("tessel: line 3: ")
    assert cause in err


@pytest.mark.parametrize("text", FILE_FORMS)
def test_every_form_is_read_alone_and_among_others(solve, text):
    assert solve(text) == solve(stdin=text.encode()) == (0, EASY_LINE, "")
    many = f"{text}\n{text}\n{SOLVED}\n{text}"
    assert solve(stdin=many.encode()) == (0, EASY_LINE * 2 + SOLVED_LINE + EASY_LINE, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (grid(9, 9), "9×9"),
        (grid(9, 9, first=0), "9×9"),
        (grid(9, 9).replace("\n", "\n\n"), "9×9"),
        ("\n".join(reversed(grid(9, 9).splitlines())), "9×9"),
        (f"9\n{grid(9, 9)}", "9×9"),
        (grid(9, 9).replace(" ", ",").replace(",0", ",").replace(",11,", ",,"), "ragged"),
        (grid(9, 2), "9×2"),
        (grid(16, 16), "16×16"),
        (grid(3, 4), "3×4"),
        (grid(4, 5), "4×5"),
        ("2\n1 2\n3 0", "2×2"),
        (grid(25, 25), "too long"),
        (grid(100, 100), "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_grid_of_an_unsupported_size_is_refused_whole(solve, text, cause):
    status, out, err = solve(stdin=f"{text}\n{EASY}".encode())
    assert (status, out, err.count("\n")) == (2, EASY_LINE, 1)
    assert cause in err


@pytest.mark.parametrize("size", SIZES)
def test_flat_boards_are_not_mistaken_for_rows(size):
    flat, square = "1 2 3 4 5 6 0 7 8\n", f"{grid(size, size)}\n"
    boards = [*[flat] * 9, square, square, flat, f"{size}\n{square}"]
    lines = "".join(boards).splitlines()
    found = [text + "\n" for _, text in board_finder.find_boards(lines)]
    assert found == boards


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_file_may_start_with_its_width_height_and_count(solve, between):
    text = between.join(["3 3 2", "1 2 3\n4 5 6\n7 0 8", GRID])
    assert solve(stdin=text.encode()) == (0, f"1\tL\tshortest\n{EASY_LINE}", "")


@pytest.mark.parametrize(
    ("row", "cause"), [("3 3 2", "Tile 3 is repeated"), ("one 3 2", "“one” is not a tile")]
)
def test_a_first_row_with_a_slip_takes_no_row_from_the_next_board(solve, row, cause):
    status, out, err = solve(stdin=f"{row}\n4 5 6\n0 7 8\n\n{GRID}".encode())
    assert (status, out, err.count("\n")) == (2, EASY_LINE, 1)
    assert f"line 1: {cause}" in err


def test_the_games_own_csv_gives_its_deals(solve):
    daily = "2027-01-03 09:10:11,4,daily,2027-01-03,80000,96,,0,0,1,0,1,"
    deal = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"
    text = f"{EXPORT_HEADINGS}{EXPORT_ROW}{daily}{deal}\r\n"
    assert solve(stdin=text.encode()) == (0, f"{EASY_LINE}1\tL\tshortest\n", "")


def test_blank_lines_are_counted_and_not_read(solve, monkeypatch):
    read = []
    monkeypatch.setattr(board_text, "words_of", lambda text: read.append(text) or [])
    assert solve(stdin=b"\r\n" * 300_000 + b"\xff")[2].startswith("tessel: line 300001: ")
    assert len(read) < 100


def test_boards_before_binary_data_are_solved(solve):
    error = "tessel: standard input: This is not text.\n"
    assert solve(stdin=f"{GRID}\n".encode() + bytes(99)) == (2, EASY_LINE, error)


@pytest.mark.parametrize(
    ("text", "out"),
    [
        (f"# {EASY}", EASY_LINE),
        (f"#{GRID}", EASY_LINE),
        (f"# {EASY}\n{SOLVED}", SOLVED_LINE),
        ("\n\n", ""),
    ],
)
def test_a_board_in_a_comment_counts_only_if_there_is_no_other(solve, text, out):
    assert solve(stdin=text.encode()) == (0, out, "")


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("3 × 1 3 4 2 5 7 8 6", "LULU"),
        ("3 1 2 3 4 5 6 7 8 .", ""),
        ("1 002 3 4 5 6 7 9 008", "L"),
        ("3x3 123 45_ 786", "U"),
    ],
)
def test_a_word_on_each_line_is_read_whatever_marks_its_gap(solve, lines, moves):
    answer = f"{len(moves)}\t{moves}\tshortest\n"
    assert solve(stdin=lines.replace(" ", "\n").encode()) == (0, answer, "")


def test_a_named_board_with_a_character_missing_is_refused_and_not_skipped(solve):
    status, out, _ = solve(stdin=f"start 123456789ABCD0F\n{EASY}".encode())
    assert (status, out) == (2, EASY_LINE)


def test_columns_of_tiles_that_follow_one_another_are_boards_of_their_own(solve):
    columns = f"{EASY} {SOLVED} {EASY}".replace("/", " ").replace(" ", "\n")
    assert solve(stdin=columns.encode()) == (0, EASY_LINE + SOLVED_LINE + EASY_LINE, "")


def test_a_row_with_a_cross_for_its_gap_is_no_size(solve):
    assert solve(stdin=b"1 x 3\n4 2 5\n7 8 6\n" * 2) == (0, "3\tULU\tshortest\n" * 2, "")


def test_a_blank_in_a_grid_is_its_gap(solve):
    text, answer = "1  2  3\n4     5\n7  8  6\n", "2\tLU\tshortest\n"
    assert solve(text, "-", stdin=text.encode() * 2) == (0, answer * 3, "")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("cell", ["{:>3}", "{:<3}", "[{:^4}]"])
def test_a_blank_is_found_in_any_cell_of_aligned_columns(size, cell):
    boards, lines = [], []
    for ups, lefts in product(range(size), repeat=2):
        board = solved(size)
        for direction in "D" * ups + "R" * lefts:
            board = slide(board, Run(direction, 1))
        boards.append(board)
        cells = [cell.format(tile or "") for tile in board]
        lines += ["".join(cells[start : start + size]) for start in range(0, len(cells), size)]
    assert [read_board(text) for _, text in board_finder.find_boards(lines)] == boards


def test_words_with_no_board_below_them_are_refused(solve):
    error = "tessel: line 2: “tiles” is not a tile.\n"
    assert solve(stdin=f"{EASY}\ntiles".encode()) == (2, EASY_LINE, error)


def test_files_boards_and_standard_input_mix(solve, tmp_path):
    (tmp_path / "two.txt").write_text(f"{GRID}\n{SOLVED}")
    (tmp_path / "dull").write_text(EASY)
    answer = solve("two.txt", "R2", "dull", "-", stdin=SOLVED.encode())
    assert answer == (0, EASY_LINE + SOLVED_LINE + EASY_LINE * 2 + SOLVED_LINE, "")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lost.txt", None, "There is no such file, and this is not a board."),
        ("1/2.csv", None, "There is no such file, and this is not a board."),
        (".", None, "This is a folder. Name the files in it."),
        ("empty.txt", b"", "There is no board in this file."),
        ("bad.txt", b"\n1 2 3 4 5 6 7 7 0", "line 2: Tile 7 is repeated, and tile 8 is missing."),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\x80", "This is not text."),
        ("zeros", bytes(5000), "This is not text."),
        ("huge", b"1" * 2**21, "A line is over 1,000,000 characters, too long to be a board."),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_gets_one_line(solve, tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert solve(name, EASY) == (2, EASY_LINE, f"tessel: {name}: {message}\n")


@pytest.mark.parametrize("moves", ["R2 D", "→2 ↓", "→2↓"])
def test_a_scramble_may_be_typed_without_quotes(solve, moves):
    assert solve(*moves.split()) == (0, "3\tUL2\tshortest\n", "")


def test_a_list_of_scrambles_is_answered_only_with_a_line_for_each(solve):
    listed = '["R R", "D R"]'
    for status, out, err in (solve(listed), solve(stdin=listed.encode())):
        assert (status, out) == (2, "")
        assert "more than one board" in err
    two = (0, f"{EASY_LINE}2\tLU\tshortest\n", "")
    assert solve("R R", "D R") == solve(stdin=listed.replace(", ", ",\n").encode()) == two


def test_a_list_for_the_gap_first_goal_is_solved_when_asked(solve):
    listed = b" 1  1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n"
    assert solve("--goal", "gap-first", stdin=listed) == (0, "1\tR\tshortest\n", "")
    assert solve(stdin=listed)[2].endswith("Try --goal gap-first.\n")


@pytest.mark.parametrize(
    ("stream", "message"),
    [("stdin", "standard input: It is closed."), ("stdout", "Standard output is closed.")],
)
def test_a_closed_stream_gets_one_line(capsys, monkeypatch, stream, message):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(["solve"]) == 1
    assert capsys.readouterr().err == f"tessel: {message}\n"


@pytest.mark.parametrize("text", [GRID, EASY.replace("/", " ")])
def test_a_board_is_answered_without_waiting_for_the_next(running, text):
    print(text, file=running.stdin, flush=True)
    assert running.stdout.readline() == EASY_LINE


def test_a_grid_that_is_piped_at_once_is_refused_whole(running):
    out, err = running.communicate(f"{grid(9, 9)}\n")
    assert (running.returncode, out) == (2, "")
    assert err.count("tessel: ") == 1


def test_a_pause_does_not_cut_a_column_of_sixteen_at_nine():
    tiles = [str(tile) for tile in reversed(range(16))]
    lines = [line for tile in tiles for line in (tile, board_finder.PAUSE)]
    assert [text.split() for _, text in board_finder.find_boards(lines)] == [tiles]


def test_a_bad_argument_is_reported_by_number(solve):
    assert solve(EASY, "?") == (2, EASY_LINE, "tessel: argument 2: There are no tiles here.\n")


def test_progress_shows_on_a_terminal(solve, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = solve(EASY, EASY)
    assert out == EASY_LINE * 2
    assert "Solving board 2" in err


def test_bad_tables_are_reported(solve, monkeypatch):
    def fail(board, **options):
        raise TablesError("No tables.")

    monkeypatch.setattr(solve_command, "solve", fail)
    assert solve(EASY) == (1, "", "tessel: No tables. Reinstall Tessel.\n")


@posix_only
def test_a_closed_pipe_ends_it_quietly(running):
    running.stdout.close()
    print(EASY, file=running.stdin, flush=True)
    assert (running.wait(), running.stderr.read()) == (141, "")


@posix_only
def test_ctrl_c_ends_it_quietly(running):
    running.send_signal(signal.SIGINT)
    assert (running.wait(), running.stderr.read()) == (130, "")
