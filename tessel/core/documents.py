"""Versioned JSON documents, and checked access to what is in them."""

import json
from typing import Any, TypeAlias, TypeVar

Document: TypeAlias = dict[str, Any]
T = TypeVar("T")

VERSION = 1
LARGEST_COUNT = 2**53  # Beyond this, JavaScript cannot hold a whole number exactly.

_encode = json.JSONEncoder(separators=(",", ":")).encode


class DamagedError(ValueError):
    """The text is not a document that any Tessel wrote."""


class NewerError(ValueError):
    """A later Tessel wrote the document, so this one must leave it alone."""


def write(document: Document) -> str:
    return _encode({"version": VERSION, **document})


def read(text: str) -> Document:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DamagedError("it is not whole JSON") from error
    return current(document)


def current(document: object) -> Document:
    """The document, if it is of the version that this Tessel writes."""
    if not isinstance(document, dict):
        raise DamagedError("it is not a JSON object")
    version = count(document, "version")
    if version > VERSION:
        raise NewerError(f"it is version {version}, and this Tessel reads version {VERSION}")
    if version != VERSION:
        raise DamagedError(f"there is no version {version}")
    return document


def value(document: Document, name: str, kind: type[T], default: T | None = None) -> T:
    found = document.get(name, default)
    # The exact type, because True would pass for an int.
    if not isinstance(found, kind) or type(found) is not kind:
        raise DamagedError(f"“{name}” is missing or of the wrong type")
    return found


def count(document: Document, name: str) -> int:
    found = document.get(name)
    if not is_count(found):
        raise DamagedError(f"“{name}” is not a whole number in range")
    return value(document, name, int)


def is_count(found: object) -> bool:
    return type(found) is int and 0 <= found < LARGEST_COUNT
