"""Every ordinary game that has a move in it, by its id, so that another can take the board.

A speed solve is never put here, since it belongs to the tab that dealt it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from tessel.core.puzzle.game import Game, Phase, paused

MOST_GAMES = 200
MOST_ENDED = 50


class SavedGame(NamedTuple):
    at: int
    """When it was last played, in milliseconds since 1970."""
    game: Game | None
    """None once it has ended. Its id is still remembered, so that no other tab plays on."""


SavedGames: TypeAlias = Mapping[str, SavedGame]


class Bookmark(NamedTuple):
    """Which games were on a tab's board."""

    game_id: str
    unplayed: Game | None = None
    """The game itself while it has no move in it, since only the others are saved."""
    replaced: str = ""
    """The id of the game that was on the board before it."""
    at: int = 0
    """When it was written, in milliseconds since 1970."""
    speed_size: int | None = None
    """The size of the tab's speed mode, or 0 outside it. With None, the settings say."""
    speed_game: Game | None = None


def bookmark(game: Game) -> Bookmark:
    return Bookmark(game.id, None if _has_moves(game) else game)


def bookmarked_game(mark: Bookmark, saved: SavedGames) -> Game | None:
    return saved[mark.game_id].game if mark.game_id in saved else mark.unplayed


def has_ended(saved: SavedGames, game: Game) -> bool:
    return game.id in saved and saved[game.id].game is None


def unfinished(saved: SavedGames) -> list[Game]:
    """The most recently played first."""
    return [kept.game for _, kept in _newest_first(saved) if kept.game]


def is_further(kept: SavedGame, other: SavedGame | None) -> bool:
    """Whether this copy of a game should replace the other. One that has ended always does."""
    if other is None or other.game is None:
        return other is None
    return kept.game is None or kept.game.progress > other.game.progress


def merged_games(*copies: SavedGames) -> SavedGames:
    merged: dict[str, SavedGame] = {}
    for saved in copies:
        merged |= {id_: kept for id_, kept in saved.items() if is_further(kept, merged.get(id_))}
    return merged


def with_game(saved: SavedGames, game: Game, at: int) -> SavedGames:
    """With this game too, unless it has no move or the saved copy is as far on."""
    kept = SavedGame(
        _after_the_rest(saved, at), None if game.phase is Phase.SOLVED else paused(game)
    )
    is_news = _has_moves(game) and is_further(kept, saved.get(game.id))
    return {**saved, game.id: kept} if is_news else saved


def with_ended(saved: SavedGames, game_ids: Iterable[str], at: int) -> SavedGames:
    """Only the latest endings are remembered."""
    saved = merged_games(
        saved, dict.fromkeys(game_ids, SavedGame(_after_the_rest(saved, at), None))
    )
    ended = [game_id for game_id, kept in _newest_first(saved) if kept.game is None]
    return without(saved, set(ended[MOST_ENDED:]))


def as_newest(saved: SavedGames, games: Iterable[Game], at: int) -> SavedGames:
    """These games alone, as if they had just been played."""
    return {game.id: SavedGame(_after_the_rest(saved, at), game) for game in games}


def without(saved: SavedGames, game_ids: set[str]) -> SavedGames:
    return {game_id: kept for game_id, kept in saved.items() if game_id not in game_ids}


def _after_the_rest(saved: SavedGames, at: int) -> int:
    return max([at, *(kept.at + 1 for kept in saved.values())])  # A device's clock can go back.


def _has_moves(game: Game) -> bool:
    return game.started or game.phase is Phase.SOLVED


def _newest_first(saved: SavedGames) -> list[tuple[str, SavedGame]]:
    return sorted(saved.items(), key=lambda entry: (entry[1].at, entry[0]), reverse=True)
