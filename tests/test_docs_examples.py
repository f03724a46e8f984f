"""Runs the examples of boards, of `tessel solve` and of the API that the manual gives."""

import doctest
import re
import shlex

import pytest

import tessel.api
from tessel.cli import main
from tessel.core.notation.boards import read_board
from tests.board_texts import EASY
from tests.support import ROOT, refused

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
