"""Versioned JSON documents, and checked access to what is in them. See docs/formats.md."""

import json
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, Generic, TypeAlias, TypeGuard, TypeVar, cast

from tessel.core.refusal import Cause, RefusalError

Document: TypeAlias = dict[str, Any]
Migration: TypeAlias = Document | Callable[[Document], Document]
"""From one version to the next. One that only added fields is just those."""
T = TypeVar("T")

LARGEST_COUNT = 2**53  # Beyond this, JavaScript cannot hold a whole number exactly.

_DEEPEST = 100
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))

encode = json.JSONEncoder(separators=(",", ":")).encode


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    return int(number) if (number := float(text)).is_integer() else number


_decoder = json.JSONDecoder(parse_float=_number)


class Format(Generic[T]):
    """How one kind of thing is stored. Its version starts at 1, and each migration adds 1."""

    def __init__(
        self,
        from_document: Callable[[Document], T],
        to_document: Callable[[T], Document] | None,
        migrations: Sequence[Migration] = (),
        salvage: Callable[[Document], T] | None = None,
        known: Iterable[str] | None = None,
    ) -> None:
        """A format that only earlier releases wrote has no `to_document`.

        `salvage` reads the undamaged parts of a document that `from_document` refuses. If the
        `known` fields are named, any others are kept in the thing's `unknown` and written back.
        """
        self.version = len(migrations) + 1
        self._from_document, self._to_document = from_document, to_document
        self._migrations, self._salvage = migrations, salvage
        self._known = None if known is None else {"version", *known}

    def write(self, thing: T) -> str:
        return encode(self.versioned(thing))

    def read(self, text: str) -> T:
        return self.current(parse(text))

    def versioned(self, thing: T) -> Document:
        assert self._to_document is not None
        document = {"version": self.version, **self._to_document(thing)}
        unknown = document.pop("unknown", "")
        return document | json.loads(unknown) if unknown else document

    def current(self, document: Document) -> T:
        """Reads a document of this version, or of any earlier one."""
        thing = self._from_document(document := self._migrated(document))
        if self._known is None or document.keys() <= self._known:
            return thing
        unknown = {name: found for name, found in document.items() if name not in self._known}
        return cast(T, cast(Any, thing)._replace(unknown=encode(unknown)))

    def salvage(self, text: str) -> T | None:
        try:
            return self._salvage(self._migrated(parse(text))) if self._salvage else None
        except RefusalError:
            return None

    def _migrated(self, document: Document) -> Document:
        """The document as this release would have written it."""
        for migration in self._migrations[version_of(document, self.version) - 1 :]:
            document = migration(document) if callable(migration) else document | migration
        return document


def decode(text: str | bytes) -> object:
    """Deep nesting is refused first, since in a browser it would end Python and not just raise."""
    if isinstance(text, bytes) and not (encoding := json.detect_encoding(text)).startswith("utf-8"):
        text = text.decode(encoding)
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if data.count(b"[") + data.count(b"{") > _DEEPEST and _is_too_deep(data):
        raise ValueError("nested too deeply")
    return _decoder.decode(text if isinstance(text, str) else text.decode("utf-8-sig"))


def _is_too_deep(data: bytes) -> bool:
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # Those outside strings.
    depths = accumulate(1 if one in b"[{" else -1 for one in brackets)
    return any(depth > _DEEPEST for depth in depths)


def parse(text: str) -> Document:
    try:
        found = decode(text)
    except ValueError as error:
        raise RefusalError(Cause.NOT_JSON) from error
    return as_document(found)


def as_document(found: object) -> Document:
    if not isinstance(found, dict):
        raise RefusalError(Cause.NOT_AN_OBJECT)
    return found


def version_of(document: Document, newest: int) -> int:
    version = count(document, "version")
    if version > newest:
        raise RefusalError(Cause.NEWER_VERSION, version=version, newest=newest)
    if version < 1:
        raise bad_field("version")
    return version


def value(document: Document, name: str, kind: type[T], default: T | None = None) -> T:
    found = document.get(name, default)
    if type(found) is kind:  # The exact type, because True would pass for an int.
        return found
    raise bad_field(name)


def count(document: Document, name: str, most: int = LARGEST_COUNT) -> int:
    if type(found := document.get(name)) is int and 0 <= found < most:
        return found
    raise bad_field(name)


def count_if_any(document: Document, name: str) -> int | None:
    return None if document.get(name) is None else count(document, name)


def is_count(found: object) -> TypeGuard[int]:
    return type(found) is int and 0 <= found < LARGEST_COUNT


def bad_field(name: str) -> RefusalError:
    return RefusalError(Cause.BAD_FIELD, name=name)
