"""The days' tables: the results that friends' links have brought."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from tessel.core.puzzle.deal import Kind
from tessel.core.records.dailies import WEEK

MOST_NAMES = 50


class Line(NamedTuple):
    day: int
    kind: Kind
    name: str
    hinted: bool = False
    stars: int | None = None
    seconds: int | None = None
    moves: int | None = None

    @property
    def who(self) -> object:
        """Friends who gave no name can be told apart only by their results."""
        return self.name.casefold() or self

    @property
    def rank(self) -> tuple[object, ...]:
        """The Minis come first. In each kind the best does, and hints come last."""
        figures = (self.seconds is None, self.seconds or 0, self.moves or 0)
        return self.kind is not Kind.MINI, self.hinted, -(self.stars or 0), *figures


Table: TypeAlias = tuple[Line, ...]
"""The line whose link was opened last is the last."""


def is_kept(line: Line, today: int) -> bool:
    return today - WEEK < line.day <= today + 1


def has_room(table: Table, line: Line) -> bool:
    return len({line.who, *(one.who for one in table if one.day == line.day)}) <= MOST_NAMES


def with_line(table: Table, line: Line) -> Table:
    """A friend has one line for each puzzle: their best."""
    theirs = [one for one in table if (*one[:2], one.who) == (*line[:2], line.who)]
    return (*(one for one in table if one not in theirs), ranked((*theirs, line))[0])


def ranked(lines: Iterable[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: line.rank)
