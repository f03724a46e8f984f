"""Reads one JSON object a piece at a time, so that a large file is never held or parsed whole."""

import codecs
import json
from collections.abc import Generator, Iterator
from typing import TypeAlias, TypeVar

from tessel.core.refusal import Cause, RefusalError

T = TypeVar("T")
_Reading: TypeAlias = Generator[None, None, T]
"""Yields whenever it needs more of the file."""

_LONGEST_VALUE = 4_000_000
_decode = json.JSONDecoder().raw_decode


class ObjectStream:
    """Gives each member as (name, value), and each item of the member `listed` by itself."""

    def __init__(self, listed: str) -> None:
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at, self._ended = "", 0, False
        self._lines = self._columns = 0  # Of the text that has been let go.
        self._members = self._object(listed)

    def feed(self, data: bytes) -> Iterator[tuple[str, object]]:
        """The members that these bytes complete. No bytes means the end of the file."""
        if self._decoder is None:  # The first bytes tell UTF-8 from UTF-16, and skip any mark.
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
        self._lines, self._columns = self._place(self._at)
        self._ended = not data
        try:
            self._text = self._text[self._at :] + self._decoder.decode(data, self._ended)
        except UnicodeError as error:
            raise RefusalError(Cause.NOT_JSON) from error
        self._at = 0
        while member := next(self._members, None):
            yield member

    def _object(self, listed: str) -> Iterator[tuple[str, object] | None]:
        first = yield from self._peek()
        if first != "{":
            raise RefusalError(Cause.NOT_AN_EXPORT if first else Cause.EXPORT_EMPTY)
        more = yield from self._open("}")
        while more:
            name = str((yield from self._value()))
            yield from self._mark(":")
            if name == listed and (yield from self._peek()) == "[":
                yield name, []
                items = yield from self._open("]")
                while items:
                    yield f"{name}[]", (yield from self._value())
                    items = (yield from self._mark(",]")) == ","
            else:
                yield name, (yield from self._value())
            more = (yield from self._mark(",}")) == ","
        if (yield from self._peek()):
            raise self._broken(self._at)

    def _open(self, closer: str) -> _Reading[bool]:
        """Step inside a bracket, and say whether there is anything in it."""
        self._at += 1
        is_empty = (yield from self._peek()) == closer
        self._at += is_empty
        return not is_empty

    def _peek(self) -> _Reading[str]:
        """The next character that is not white space, or none at the end of the file."""
        while True:
            while self._at < len(self._text) and self._text[self._at] in " \t\r\n":
                self._at += 1
            if self._at < len(self._text) or self._ended:
                return self._text[self._at : self._at + 1]
            yield

    def _mark(self, allowed: str) -> _Reading[str]:
        mark = yield from self._peek()
        if not mark or mark not in allowed:
            raise self._broken(self._at)
        self._at += 1
        return mark

    def _value(self) -> _Reading[object]:
        yield from self._peek()
        while True:
            try:
                found, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if self._ended or len(self._text) - self._at > _LONGEST_VALUE:
                    raise self._broken(error.pos) from error
            except (ValueError, RecursionError) as error:
                raise RefusalError(Cause.NOT_JSON) from error
            else:
                if end < len(self._text) or self._ended:  # A number may go on in the next piece.
                    self._at = end
                    return found
            yield

    def _place(self, at: int) -> tuple[int, int]:
        lines = self._text.count("\n", 0, at)
        columns = at - self._text.rfind("\n", 0, at) - 1
        return self._lines + lines, columns + (0 if lines else self._columns)

    def _broken(self, at: int) -> RefusalError:
        line, column = self._place(at)
        return RefusalError(Cause.BROKEN_JSON, line=line + 1, column=column + 1)
