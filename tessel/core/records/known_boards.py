"""The boards that the player has solved, had a hint on, or given up in speed mode.

Each board is a fingerprint of eight characters. Those that share a first character are joined in
one text, so that even a hundred thousand are quick to load, to search and to merge.
"""

from binascii import b2a_base64
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from tessel.core.puzzle.board import Board

KnownBoards: TypeAlias = Mapping[str, str]

_PRIME = 2**48 - 59
_WIDTH = 7  # What is left of a fingerprint once it is filed.


def is_known(known: KnownBoards, board: Board) -> bool:
    initial, rest = _fingerprint(board)
    return rest in known.get(initial, "")


def with_boards(known: KnownBoards, boards: Iterable[Board]) -> KnownBoards:
    return _with(known, map(_fingerprint, boards))


def merged_known(ours: KnownBoards, theirs: KnownBoards) -> KnownBoards:
    """Fingerprints are only ever appended, so one text nearly always starts with the other."""
    merged = dict(ours)
    for initial, filed in theirs.items():
        if filed.startswith(had := ours.get(initial, "")):
            merged[initial] = filed
        elif not had.startswith(filed):
            merged[initial] = "".join(dict.fromkeys([*_split(had), *_split(filed)]))
    return ours if merged == ours else merged


def _with(known: KnownBoards, fingerprints: Iterable[tuple[str, str]]) -> KnownBoards:
    more = dict(known)
    for initial, rest in fingerprints:
        if rest not in (filed := more.get(initial, "")):
            more[initial] = filed + rest
    return known if more == known else more


def _split(filed: str) -> list[str]:
    return [filed[at : at + _WIDTH] for at in range(0, len(filed), _WIDTH)]


def _fingerprint(board: Board) -> tuple[str, str]:
    number = int.from_bytes(bytes(board)) % _PRIME
    text = b2a_base64(number.to_bytes(6), newline=False).decode()
    return text[0], text[1:]
