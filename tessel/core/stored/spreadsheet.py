"""Every solve as CSV. Its numbers are whole, so no spreadsheet's decimal mark can misread them."""

from collections.abc import Iterable
from time import gmtime, strftime

from tessel.core.notation.writing import write_board
from tessel.core.puzzle.dates import iso_date
from tessel.core.records.ranking import why_unranked
from tessel.core.records.solve import Solve

# The byte-order mark is what tells Excel that the file is UTF-8.
SPREADSHEET_START = (
    "\ufefffinished_utc,size,kind,daily,milliseconds,moves,par,par_proved,"
    "dnf,ranked,hinted,used_undo,deal\r\n"
)


def spreadsheet_rows(solves: Iterable[Solve]) -> str:
    """No value can hold a comma or a quote, or begin as a formula does."""
    return "".join(f"{','.join(map(str, _cells(solve)))}\r\n" for solve in solves)


def _cells(solve: Solve) -> tuple[object, ...]:
    facts = (
        solve.shortest,
        solve.abandoned,
        not why_unranked(solve),
        solve.hinted,
        solve.used_undo,
    )
    return (
        strftime("%Y-%m-%d %H:%M:%S", gmtime(solve.at // 1000)),
        solve.deal.size,
        solve.deal.kind,
        iso_date(solve.deal.day) if solve.deal.day else "",
        solve.ms,
        solve.moves,
        solve.par or "",
        *map(int, facts),
        write_board(solve.deal.board),
    )
