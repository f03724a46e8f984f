"""Every solve as CSV. Its numbers are whole, so no spreadsheet's decimal mark can misread them."""

import csv
from collections.abc import Callable, Iterable
from io import StringIO
from time import gmtime, strftime

from tessel.core.extras.notation.writing import write_board
from tessel.core.puzzle.dates import iso_date
from tessel.core.records.solve import Solve, why_unranked

FIRST_COLUMN = "finished_utc"

_BYTE_ORDER_MARK = "\ufeff"  # It tells Excel that the file is UTF-8.
_COLUMNS: dict[str, Callable[[Solve], object]] = {
    FIRST_COLUMN: lambda solve: strftime("%Y-%m-%d %H:%M:%S", gmtime(solve.at // 1000)),
    "size": lambda solve: solve.deal.size,
    "kind": lambda solve: solve.deal.kind,
    "daily": lambda solve: iso_date(solve.deal.day) if solve.deal.day else "",
    "milliseconds": lambda solve: solve.ms,
    "moves": lambda solve: solve.moves,
    "par": lambda solve: solve.par or "",
    "par_proved": lambda solve: int(solve.shortest),
    "dnf": lambda solve: int(solve.abandoned),
    "ranked": lambda solve: int(not why_unranked(solve)),
    "hinted": lambda solve: int(solve.hinted),
    "used_undo": lambda solve: int(solve.used_undo),
    "deal": lambda solve: write_board(solve.deal.board),
}


def spreadsheet_row(solve: Solve) -> list[object]:
    return [cell(solve) for cell in _COLUMNS.values()]


def write_spreadsheet(rows: Iterable[list[object]], decimal_mark: str) -> str:
    """Where the decimal mark is a comma, Excel expects semicolons between the columns."""
    writer = csv.writer(text := StringIO(), delimiter=";" if decimal_mark == "," else ",")
    writer.writerow(_COLUMNS)
    writer.writerows(rows)
    return _BYTE_ORDER_MARK + text.getvalue()
