import signal
import subprocess
import sys

import pytest

from tessel.cli import main, solve_command
from tessel.solver.tables import TablesError
from tests.support import ROOT

EASY, EASY_LINE = "1 2 3/4 5 6/0 7 8", "2\tL2\tshortest\n"
GRID = EASY.replace("/", "\n")
SOLVED, SOLVED_LINE = "1 2 3/4 5 6/7 8 0", "0\t\tshortest\n"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")


@pytest.fixture
def solve(capsys, monkeypatch, tmp_path):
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
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_input_may_mix_lines_grids_and_blanks(solve, encoding, line_end):
    text = f"{SOLVED}\n\n```\n{GRID}\n```\n[\n{GRID}\n]\n{SOLVED}".replace("\n", line_end)
    assert solve(stdin=text.encode(encoding)) == (0, SOLVED_LINE + EASY_LINE * 2 + SOLVED_LINE, "")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"2 1 3/4 5 6/7 8 0", "unsolvable"),
        (b"tiles", "not a tile"),
        (b"1 2 3", "this has 3"),
        (b"1 2 3\n4 5\n6 7 8", "ragged"),
        (b"\x80\xff", "no tiles"),
    ],
)
def test_a_bad_board_is_reported_by_line_and_the_rest_are_solved(solve, bad, cause):
    status, out, err = solve("-", stdin=b"%b\n\n%b\n%b" % (EASY.encode(), bad, SOLVED.encode()))
    assert (status, out) == (2, EASY_LINE + SOLVED_LINE)
    assert err.startswith("tessel: line 3: ")
    assert cause in err


def test_a_bad_argument_is_reported_by_number(solve):
    assert solve(EASY, "?") == (2, EASY_LINE, "tessel: argument 2: There are no tiles here.\n")


def test_progress_shows_on_a_terminal(solve, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = solve(EASY, EASY)
    assert out == EASY_LINE * 2
    assert "Solving board 2" in err


def test_bad_tables_are_reported(solve, monkeypatch):
    def fail(board, quick):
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
