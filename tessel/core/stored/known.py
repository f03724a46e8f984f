"""The fingerprints of the boards that the player knows."""

from tessel.core.records.known_boards import KnownBoards
from tessel.core.stored.document import Document, Format, bad_field, value


def _read(document: Document) -> KnownBoards:
    boards = value(document, "boards", dict)
    if not all(isinstance(filed, str) for filed in boards.values()):
        raise bad_field("boards")
    return boards


KNOWN = Format(_read, lambda known: {"boards": dict(known)})
