import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.refusal import RefusalError
from tessel.core.stored.export import read_export, write_export
from tessel.core.text.refusals import refusal_text
from tests.support import FIXTURES, json_values, refused

EXPORT = (FIXTURES / "export-1.json").read_text()
DOCUMENT = json.loads(EXPORT)


def with_solve(**changes):
    return json.dumps({**DOCUMENT, "solves": [DOCUMENT["solves"][0] | changes]})


def test_a_version_1_export_opens_whole_and_its_solves_have_no_log():
    records, solves = read_export(EXPORT.encode())
    assert (records.seconds, list(records.days)) == ({"4-full": 9, "3-easy": 4}, [20810, 20811])
    assert [(solve.ms, solve.log) for solve in solves] == [
        (solve["ms"], None) for solve in DOCUMENT["solves"]
    ]


def test_a_version_2_export_opens_whole_and_loses_no_field_when_it_is_written_again():
    text = (FIXTURES / "export-2.json").read_text()
    records, solves = read_export(text.encode())
    assert [(solve.log, solve.late) for solve in solves] == [("LLdwZdwLdwLdw", False), (None, True)]
    was, added = json.loads(text), {"version": 4, "restarted": False, "game_id": "", "session": 0}
    added |= {"by_keys": False}
    again = was | {"solves": [solve | added for solve in was["solves"]]}
    assert json.loads(write_export(records, solves)) == again


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_saved_again_is_the_same_file(encoding):
    text = json.dumps(DOCUMENT, indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n\r\n"
    assert read_export(text.encode(encoding)) == read_export(EXPORT.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        (EXPORT[:40], "not whole JSON: it breaks at line 3"),
        (EXPORT.replace("14000,", "14000"), "it breaks at line 11, column 134"),
        (EXPORT + "}", "not whole JSON"),
        ('{"a": ' + "[" * 100_000, "not JSON text"),
        ("\udcff\udcd8\udcff", "not JSON text"),
        ("\ufefffinished_utc,size", "not an export from Tessel"),
        ("[]", "not an export from Tessel"),
        ('{"version": 1}', "not an export from Tessel"),
        (json.dumps({**DOCUMENT, "version": 3}), "newer Tessel: it is version 3"),
        (json.dumps({**DOCUMENT, "solves": None}), "“solves” is missing"),
        (json.dumps({**DOCUMENT, "records": {"seconds": {"4-full": -1}}}), "“seconds” is missing"),
        (with_solve(deal=[2, 1, 3, 4, 5, 6, 7, 8, 0]), "at solve 1. “deal”"),
        (with_solve(kind="<b>"), "at solve 1. “kind”"),
        (with_solve(kind="daily"), "at solve 1. “day”"),
        (with_solve(at=2**52), "at solve 1. “at”"),
    ],
    ids=range(16),
)
def test_a_bad_file_names_its_cause(text, cause):
    with refused(cause):
        read_export(text.encode(errors="surrogateescape"))


@given(st.sampled_from([*DOCUMENT["solves"][-1], "target"]), json_values)
def test_any_solve_is_read_or_refused(name, junk):
    try:
        answer = len(read_export(with_solve(**{name: junk}).encode())[1])
    except RefusalError as error:
        answer = refusal_text(error)
    assert answer == 1 or answer.startswith("The file is damaged at solve 1")
