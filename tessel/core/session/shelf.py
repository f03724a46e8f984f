"""Every ordinary game that has a move in it, by its id, so that another can take the board.

A speed solve is never put here, since it belongs to the tab that dealt it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from tessel.core.puzzle.game import Game, Phase, paused

MOST_GAMES = 200
MOST_ENDED = 50


class Kept(NamedTuple):
    at: int
    """When it was last played, in milliseconds since 1970."""
    game: Game | None
    """None once it has ended. Its id is still remembered, so that no other tab plays on."""


Shelf: TypeAlias = Mapping[str, Kept]


class Bookmark(NamedTuple):
    """Which games were on a tab's board."""

    game_id: str
    unplayed: Game | None = None
    """The game itself while it has no move in it, since the shelf does not keep those."""
    replaced: str = ""
    """The id of the game that was on the board before it."""
    at: int = 0
    """When it was written, in milliseconds since 1970."""
    speed_size: int | None = None
    """The size of the tab's speed mode, or 0 outside it. With None, the settings say."""
    speed_game: Game | None = None


def bookmark(game: Game) -> Bookmark:
    return Bookmark(game.id, None if _has_moves(game) else game)


def bookmarked_game(mark: Bookmark, shelf: Shelf) -> Game | None:
    return shelf[mark.game_id].game if mark.game_id in shelf else mark.unplayed


def has_ended(shelf: Shelf, game: Game) -> bool:
    return game.id in shelf and shelf[game.id].game is None


def unfinished(shelf: Shelf) -> list[Game]:
    """The most recently played first."""
    return [kept.game for _, kept in _newest_first(shelf) if kept.game]


def is_further(kept: Kept, other: Kept | None) -> bool:
    """Whether this copy of a game should replace the other. One that has ended always does."""
    if other is None or other.game is None:
        return other is None
    return kept.game is None or kept.game.progress > other.game.progress


def merged_shelves(*shelves: Shelf) -> Shelf:
    merged: dict[str, Kept] = {}
    for shelf in shelves:
        merged |= {id_: kept for id_, kept in shelf.items() if is_further(kept, merged.get(id_))}
    return merged


def shelved(shelf: Shelf, game: Game, at: int) -> Shelf:
    """The shelf with this game on it, unless it has no move or the shelf's copy is as far on."""
    kept = Kept(_after_the_rest(shelf, at), None if game.phase is Phase.SOLVED else paused(game))
    is_news = _has_moves(game) and is_further(kept, shelf.get(game.id))
    return {**shelf, game.id: kept} if is_news else shelf


def with_ended(shelf: Shelf, game_ids: Iterable[str], at: int) -> Shelf:
    """Only the latest endings are remembered."""
    shelf = merged_shelves(shelf, dict.fromkeys(game_ids, Kept(_after_the_rest(shelf, at), None)))
    ended = [game_id for game_id, kept in _newest_first(shelf) if kept.game is None]
    return without(shelf, set(ended[MOST_ENDED:]))


def as_newest(shelf: Shelf, games: Iterable[Game], at: int) -> Shelf:
    """These games alone, as if they had just been played."""
    return {game.id: Kept(_after_the_rest(shelf, at), game) for game in games}


def without(shelf: Shelf, game_ids: set[str]) -> Shelf:
    return {game_id: kept for game_id, kept in shelf.items() if game_id not in game_ids}


def _after_the_rest(shelf: Shelf, at: int) -> int:
    return max([at, *(kept.at + 1 for kept in shelf.values())])  # A device's clock can go back.


def _has_moves(game: Game) -> bool:
    return game.started or game.phase is Phase.SOLVED


def _newest_first(shelf: Shelf) -> list[tuple[str, Kept]]:
    return sorted(shelf.items(), key=lambda entry: (entry[1].at, entry[0]), reverse=True)
