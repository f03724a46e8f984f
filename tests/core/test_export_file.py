import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.stored.export import read_export, remainder_of
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.records.bests import Records
from tessel.core.records.solve import in_order
from tessel.core.records.summary import summarised
from tessel.core.refusal import RefusalError
from tests.support import FIXTURES, export_of, fixture, json_values, refused

EXPORT = (FIXTURES / "export-1.json").read_text()
DOCUMENT = json.loads(EXPORT)


def with_solve(**changes):
    return json.dumps({**DOCUMENT, "solves": [DOCUMENT["solves"][0] | changes]})


def read(data):
    records, solves, _ = read_export(data)
    return records, in_order(solves)


def remainder_in(data):
    records, solves = read(data)
    return remainder_of(records, summarised(solves).records)


def with_bests(seconds, moves):
    return json.dumps({**DOCUMENT, "records": {"seconds": seconds, "moves": moves}})


def test_a_version_1_export_opens_whole_and_its_solves_have_no_log():
    records, solves = read(EXPORT.encode())
    assert (records.seconds, list(records.days)) == ({"4-full": 9, "3-easy": 4}, [20810, 20811])
    assert remainder_in(EXPORT.encode()) == Records(records.seconds, days={20810: 60})
    assert [(solve.ms, solve.log) for solve in solves] == [
        (solve["ms"], None) for solve in DOCUMENT["solves"]
    ]


@pytest.mark.parametrize("name", ["export-2.json", "export-5.json"])
def test_a_version_2_export_opens_whole_and_loses_no_field_when_it_is_written_again(name):
    was = fixture(name)
    records, solves = read(json.dumps(was).encode())
    again = json.loads(export_of(solves, records))
    added = {"restarted": False, "game_id": "", "session": 0, "by_keys": False}
    in_order = sorted(was["solves"], key=lambda solve: solve["at"])
    assert again["solves"] == [added | solve | {"version": 4} for solve in in_order]
    for part in ("seconds", "moves", "pictures", "days", "late_days"):
        assert again["records"][part] == was["records"][part]


def test_a_field_that_a_later_release_added_to_a_solve_is_written_back():
    solves = read(with_solve(stars=[3, {"of": 3}]).encode())[1]
    assert json.loads(export_of(solves))["solves"][0]["stars"] == [3, {"of": 3}]


@pytest.mark.parametrize("ending", [".0", ".000", "e0", "0E-1"])
def test_a_whole_number_may_be_written_with_a_point(ending):
    text = re.sub(r"\b[1-9]\d*(?=[,\]}])", rf"\g<0>{ending}", EXPORT)
    assert read(text.encode()) == read(EXPORT.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text", ["]" * 200_000, "\\", '\\"]', "\u5d5d" * 200_000, "\u2222"], ids=range(5)
)
def test_no_string_hides_deep_nesting(text, encoding):
    deep = f'{{"a": {json.dumps(text, ensure_ascii=False)}, "b": {"[" * 200_000}{"]" * 200_000}}}'
    with refused("not JSON text"):
        read(deep.encode(encoding))


def test_brackets_in_a_string_are_not_nesting():
    assert read(with_solve(note='"[{' * 500).encode())[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_saved_again_is_the_same_file(encoding):
    text = json.dumps(DOCUMENT, indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n\r\n"
    assert read(text.encode(encoding)) == read(EXPORT.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        (EXPORT[:40], "not whole JSON: it breaks at line 3"),
        (EXPORT.replace("14000,", "14000"), "it breaks at line 11, column 134"),
        (EXPORT + "}", "not whole JSON"),
        ('{"a": ' + "[" * 100_000, "not JSON text"),
        ("\udcff\udcd8\udcff", "not JSON text"),
        ("\ufefffinished_utc,size", "for spreadsheets. Choose tessel-records.json"),
        ('"finished_utc";"size"', "for spreadsheets"),
        ("name,age", "not an export from Tessel"),
        (with_bests({"3-full": 0}, {"3-full": 0}), "no time or no moves, which is impossible"),
        (with_bests({"4-full": 0}, {}), "impossible"),
        (with_solve(ms=4000.5), "at result 1. “ms”"),
        ("[]", "not an export from Tessel"),
        ('{"version": 1}', "not an export from Tessel"),
        (json.dumps({**DOCUMENT, "version": 3}), "newer Tessel: it is version 3"),
        (json.dumps({**DOCUMENT, "solves": None}), "“solves” is missing"),
        (json.dumps({**DOCUMENT, "records": {"seconds": {"4-full": -1}}}), "“seconds” is missing"),
        (with_solve(deal=[2, 1, 3, 4, 5, 6, 7, 8, 0]), "at result 1. “deal”"),
        (with_solve(kind="<b>"), "at result 1. “kind”"),
        (with_solve(kind="daily"), "at result 1. “day”"),
        (with_solve(at=2**52), "at result 1. “at”"),
        (json.dumps({**DOCUMENT, "stars": [3, 4]}), "“stars”"),
        (json.dumps({**DOCUMENT, "stars": [1] * 97}), "“stars”"),
        (json.dumps({**DOCUMENT, "lessons": ["<b>"]}), "“lessons”"),
    ],
    ids=range(24),
)
def test_a_bad_file_names_its_cause(text, cause):
    with refused(cause):
        remainder_in(text.encode(errors="surrogateescape"))


@given(st.sampled_from([*DOCUMENT["solves"][-1], "target"]), json_values)
def test_any_solve_is_read_or_refused(name, junk):
    try:
        answer = len(read(with_solve(**{name: junk}).encode())[1])
    except RefusalError as error:
        answer = refusal_text(error)
    assert answer == 1 or answer.startswith("The file is damaged at result 1")
