"""A list whose rows are copies of a template."""

from collections.abc import Sequence
from typing import TypeVar

from tessel.web.platform.dom import Node, stamp

T = TypeVar("T")


class Rows:
    """The rows of a list, as copies of a template. They are reused, so that none loses focus."""

    def __init__(self, parent: Node, template: str, more: Node | None = None) -> None:
        """`more` is a button that lengthens the list. Its focus goes to the first new row."""
        self._parent, self._template, self._more = parent, template, more
        self._rows: list[Node] = []
        self._shown = 0

    def show(self, items: Sequence[T]) -> list[tuple[Node, T]]:
        while len(self._rows) < len(items):
            self._rows.append(stamp(self._template))
            self._parent.element.append(self._rows[-1].element)
        for at, row in enumerate(self._rows):
            row.flag("hidden", at >= len(items))
        if self._more and len(items) > self._shown and self._more.element.matches(":focus"):
            first = self._rows[self._shown].element
            (first.querySelector("button") or first).focus()
        self._shown = len(items)
        return list(zip(self._rows, items, strict=False))
