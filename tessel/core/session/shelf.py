"""Unfinished games that something else replaced, kept so that they can be taken back."""

from typing import NamedTuple

from tessel.core.puzzle.game import Game, Phase, paused

MOST_GAMES = 5
MOST_DAILIES = 31  # Beside the five, so that no amount of shuffling costs a daily its progress.
_FINISHED_REMEMBERED = 50


class Kept(NamedTuple):
    at: int
    """When it was set aside, in milliseconds since 1970."""
    game: Game


class Shelf(NamedTuple):
    kept: tuple[Kept, ...] = ()
    """The newest first."""
    finished: tuple[tuple[int, str], ...] = ()
    """The time and id of the latest solved games, which no other tab may carry on with."""

    def has_finished(self, game: Game) -> bool:
        return any(game.id == finished for _, finished in self.finished)


def shelved(shelf: Shelf, game: Game, at: int) -> Shelf:
    """With this game, if there is any play in it. A solved one is only remembered as such."""
    if game.phase is Phase.SOLVED:
        return (
            shelf
            if shelf.has_finished(game)
            else merged_shelves(shelf, Shelf((), ((at, game.id),)))
        )
    if not game.actions:
        return shelf
    at = max([at, *(kept.at + 1 for kept in shelf.kept)])  # A device's clock can go back.
    return merged_shelves(shelf, Shelf((Kept(at, paused(game)),)))


def without(shelf: Shelf, game: Game) -> Shelf:
    return shelf._replace(kept=tuple(kept for kept in shelf.kept if kept.game.id != game.id))


def merged_shelves(ours: Shelf, theirs: Shelf) -> Shelf:
    finished = tuple(sorted({*ours.finished, *theirs.finished})[-_FINISHED_REMEMBERED:])
    done = {game_id for _, game_id in finished}
    by_id: dict[str, Kept] = {}
    for at, game in (*ours.kept, *theirs.kept):
        other = by_id.get(game.id, Kept(at, game))
        further = game if game.progress > other.game.progress else other.game
        by_id[game.id] = Kept(max(at, other.at), further)
    kept = sorted(by_id.values(), key=lambda kept: (kept.at, kept.game.id), reverse=True)
    kept = [one for one in kept if one.game.id not in done]
    dailies = [one for one in kept if one.game.deal.day]
    others = [one for one in kept if not one.game.deal.day]
    surplus = _surplus(dailies, MOST_DAILIES) + _surplus(others, MOST_GAMES)
    return Shelf(tuple(one for one in kept if one not in surplus), finished)


def _surplus(kept: list[Kept], most: int) -> list[Kept]:
    """Those with the least play in them. The newest always stays: it may have been a slip."""
    return sorted(kept[1:], key=lambda one: one.game.progress, reverse=True)[most - 1 :]
