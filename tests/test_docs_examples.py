"""Runs the examples that the manual gives, and follows its links."""

import doctest
import re
import shlex

import pytest

import tessel.api
from tessel.cli import main
from tessel.core.extras.notation.boards import read_board
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.stored.export import read_export
from tessel.core.stored.game import GAME
from tessel.core.stored.records import RECORDS
from tessel.core.stored.settings import PROFILE
from tests.board_texts import EASY
from tests.support import NOON, ROOT, refused

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def table(heading):
    """The rows of the table in notation.md that has this first heading, as pairs of cells."""
    page = (ROOT / "docs" / "notation.md").read_text("utf-8").replace("⏎", "\n")
    [rows] = re.findall(rf"^\| {heading} \|.*?--- \|\n(.*?)\n\n", page, re.MULTILINE | re.DOTALL)
    return re.findall(r"\| ([^|]+) \| ([^|]+) \|", rows)


@pytest.mark.parametrize(("form", "examples"), table("Form"))
def test_each_form_is_the_same_board(form, examples):
    assert {read_board(text) for text in re.findall("`([^`]+)`", examples)} == {EASY}


@pytest.mark.parametrize(("text", "message"), table("Text"))
def test_each_refusal_starts_as_it_is_quoted(text, message):
    with refused(f"^{re.escape(message)}"):
        read_board(text.strip("`"))


def test_each_command_prints_what_is_shown(capsys):
    commands = re.findall(r"^(?:\$ )?tessel (solve .*)\n((?:\d.*\n)*)", MANUAL, re.MULTILINE)
    assert commands
    for command, shown in commands:
        assert main(shlex.split(command, comments=True)) == 0, command
        assert capsys.readouterr().out.startswith(shown), command


def test_the_python_examples_hold():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    manual = doctest.DocTestParser().get_doctest(examples, {}, "the manual", None, 0)
    for failed, attempted in (doctest.DocTestRunner().run(manual), doctest.testmod(tessel.api)):
        assert attempted
        assert not failed


def test_each_link_to_the_game_opens():
    fragments = re.findall(r"(?:^\| `|example.org/tessel/)(#[^`\s]+)", MANUAL, re.MULTILINE)
    assert fragments
    for fragment in fragments:
        assert read_link(fragment, NOON.day), fragment


def test_each_stored_document_is_read_and_is_of_the_current_version():
    page = (ROOT / "docs" / "formats.md").read_text("utf-8")
    *documents, export = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    for stored_as, text in zip((GAME, RECORDS, PROFILE), documents, strict=True):
        assert stored_as.read(text)
        assert text.startswith(f'{{"version": {stored_as.version},')
    assert [*read_export(export.encode())[1]] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_file_and_heading_that_a_page_names_exists(page):
    text = page.read_text("utf-8")
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in {re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in titles}
    for path in re.findall(r"`((?:core|web|site|boot|tests)/[\w./-]+)`", text):
        assert (ROOT / path).exists() or (ROOT / "tessel" / path).exists(), path
