import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.formats.export_file import EXPORT as EXPORT_FORMAT
from tessel.core.formats.export_file import Export, additions, check_size, read_export
from tessel.core.formats.stored_solve import SOLVE
from tessel.core.records.averages import average, plot
from tessel.core.records.bests import Records, merged
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command, ParFound
from tessel.core.session.state import Route
from tessel.core.text import records_page
from tessel.core.text.refusals import refusal_text
from tests.support import (
    FIXTURES,
    NEARLY,
    after,
    json_values,
    many_solves,
    refused,
    seconds,
    session_on,
)

EXPORT = (FIXTURES / "export-1.json").read_text()
DOCUMENT = json.loads(EXPORT)


def with_solve(**changes):
    return json.dumps({**DOCUMENT, "solves": [DOCUMENT["solves"][0] | changes]})


@pytest.mark.parametrize(
    ("times", "count", "expected"),
    [
        ([10, 12, 14, 19, 40], 5, 15),
        ([1, 40, 19, 14, 12, 10], 5, 15),
        ([10, 12, 14, 19], 5, None),
        ([1, *[20] * 10, 900], 12, 20),
        ([1, 2, *[20] * 17, 800, 900], 21, 20),
    ],
)
def test_an_average_drops_the_best_and_worst(times, count, expected):
    assert average(times, count) == expected


def test_the_chart_puts_the_slowest_on_top_and_level_times_in_the_middle():
    assert plot([30, 10, 20], 100, 40) == [(0, 0), (50, 40), (100, 20)]
    assert plot([7, 7], 100, 40) == [(0, 20), (100, 20)]


def test_fewest_moves_counts_only_games_without_undo():
    undone = after(session_on(NEARLY), "L", Command.UNDO, "LLL")
    assert (undone.records.seconds, undone.records.moves) == ({"4-full": 0}, {})
    assert after(session_on(NEARLY), "LRLLL").records.moves == {"4-full": 5}


def test_a_solve_gains_its_par_and_round_trips():
    solve = after(
        session_on(NEARLY), "L", *seconds(2), "RLLL", ParFound(NEARLY, Route("LLL", True))
    ).mode.solve
    assert (solve.ms, solve.moves, solve.par, solve.shortest) == (2000, 5, 3, True)
    assert SOLVE.read(SOLVE.write(solve)) == solve


def test_a_version_1_export_opens_whole():
    records, solves = read_export(EXPORT.encode())
    counted = [solve for solve in solves if solve.category == "4-full"]
    assert (len(solves), records.seconds["3-easy"], list(records.days)) == (6, 4, [20810, 20811])
    assert records_page.figures(records, "4-full", counted) == {
        "best": "0:09",
        "fewest": "20",
        "solves": "5",
        "of-5": "0:15.0",
        "of-12": "–",
        "par": "2.0×",
    }


def test_an_export_round_trips_and_importing_twice_adds_nothing():
    solves = many_solves(30)
    theirs = read_export(EXPORT_FORMAT.write(Export(Records({"5-full": 300}), solves)).encode())
    assert theirs.solves == solves
    assert theirs.records.seconds == {"5-full": 300, "4-full": min(s.seconds for s in solves)}
    assert additions(solves[:20], theirs.solves * 2) == solves[20:]
    assert additions(solves, theirs.solves) == []
    assert merged(theirs.records, theirs.records) == theirs.records


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_saved_again_is_the_same_file(encoding):
    text = json.dumps(DOCUMENT, indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n\r\n"
    assert read_export(text.encode(encoding)) == read_export(EXPORT.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        (EXPORT[:40], "not whole JSON: it breaks at line 3"),
        ("[" * 100_000, "not JSON text"),
        ("\udcff\udcd8\udcff", "not JSON text"),
        ('{"version": 1}', "not an export from Tessel"),
        (json.dumps({**DOCUMENT, "version": 2}), "newer Tessel: it is version 2"),
        (json.dumps({**DOCUMENT, "solves": None}), "“solves” is missing"),
        (
            json.dumps({**DOCUMENT, "records": {"seconds": {"4-full": -1}}}),
            "“seconds” is missing or damaged",
        ),
        (with_solve(deal=[2, 1, 3, 4, 5, 6, 7, 8, 0]), "at solve 1. “deal”"),
        (with_solve(kind="<b>"), "at solve 1. “kind”"),
        (with_solve(kind="daily"), "at solve 1. “day”"),
        (with_solve(at=2**52), "at solve 1. “at”"),
    ],
    ids=range(12),
)
def test_a_bad_file_names_its_cause(text, cause):
    with refused(cause):
        read_export(text.encode(errors="surrogateescape"))


def test_an_oversized_file_is_refused_unread():
    check_size(32_000_000)
    with refused("limit of 32 MB"):
        check_size(32_000_001)


@given(st.sampled_from([*DOCUMENT["solves"][-1], "target"]), json_values)
def test_any_solve_is_shown_or_refused(name, junk):
    try:
        records, solves = read_export(with_solve(**{name: junk}).encode())
        answer = records_page.figures(records, "4-full", solves)["solves"]
    except RefusalError as error:
        answer = refusal_text(error)
    assert answer == "1" or answer.startswith("The file is damaged at solve 1")
