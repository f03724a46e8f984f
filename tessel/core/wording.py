"""Every word that the game shows or speaks about a session."""

from time import gmtime, strftime
from typing import NamedTuple

from tessel.core.board import GAP, Board, cell_behind, count_home, is_home, place, run_from
from tessel.core.daily import streaks
from tessel.core.deal import Day, Kind, Target
from tessel.core.game import Game, Phase
from tessel.core.intents import Found
from tessel.core.pictures import PHOTO, title
from tessel.core.records import time_to_beat
from tessel.core.session import Session

NONE = "–"

_WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


class Note(NamedTuple):
    """The line under the board, around its bold words."""

    before: str
    bold: str
    after: str


def clock(seconds: int | None) -> str:
    if seconds is None:
        return NONE
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def calendar_date(day: Day) -> str:
    return strftime("%d %b", gmtime(day.number * 24 * 60 * 60)).lstrip("0")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def note(session: Session) -> Note:
    game, hint, replay = session.game, session.hint, session.replay
    if replay:
        return Note("", "Solution", f", move {replay.played} of {len(replay.moves)}")
    if session.hint_wanted:
        return Note("Finding the way home…", "", "")
    if hint and hint.moves:
        distance = counted(len(hint.moves), "move")
        return Note("" if hint.shortest else "about ", distance, " from home")
    if hint:
        return Note("", "Hint", " could not load. Try again")
    if game.phase is Phase.SOLVED:
        return Note("", "Solved", f" in {counted(game.moves, 'move')}")
    if game.started:
        return Note("Tap, swipe or use the ", "arrow keys", "")
    if game.deal.target:
        return Note("Beat ", _to_beat(game.deal.target), "")
    return Note("", "Slide", " a tile into the gap")


def sub_line(session: Session) -> str:
    picture, day = session.game.picture, session.game.deal.day
    if day:
        return f"Daily {calendar_date(day)} · {title(picture)}"
    return title(picture) if picture == PHOTO else f"Nº {picture} · {title(picture)}"


def best_label(session: Session) -> str:
    deal = session.game.deal
    if deal.target:
        return "To beat"
    return "Easy best" if deal.kind is Kind.EASY else "Best"


def best_time(session: Session) -> str:
    return clock(time_to_beat(session.records, session.game.deal))


def progress(board: Board) -> str:
    return f"{count_home(board)} of {len(board) - 1} tiles in place"


def unsaved(only_solves: bool) -> str:
    return (
        "New solves are not being saved."
        if only_solves
        else "Nothing is being saved on this device."
    )


def result_tag(session: Session) -> str:
    return "New best time" if session.new_best else "Picture restored"


def result_heading(session: Session) -> str:
    return f"{title(session.game.picture)}, done."


def par_line(session: Session) -> str:
    yours, par = counted(session.game.moves, "move"), session.par
    if par is None:
        return f"{yours} · finding par…"
    if par.moves is None:
        return f"{yours} · par could not load"
    return (
        f"{yours} · par {len(par.moves)}, shortest"
        if par.shortest
        else f"{yours} · par about {len(par.moves)}"
    )


def result_aside(session: Session) -> str:
    hints = "Nicely done. Hints set no record." if session.game.hinted else ""
    return f"{hints} {_standing(session)}".strip()


def game_summary(game: Game) -> str:
    size = game.deal.size
    return f"{size}×{size} · {counted(game.moves, 'move')} · {clock(game.seconds)}"


def tile_label(tile: int, cell: int) -> str:
    return f"Tile {tile}, in place" if is_home(tile, cell) else f"Tile {tile}"


def descriptions(board: Board) -> dict[str, str]:
    """The phrases that describe a tile to a screen reader, by name."""
    places = {f"cell-{cell}": f"{_where(board, cell).capitalize()}." for cell in range(len(board))}
    return places | {f"slides-{direction}": f"Slides {way}." for direction, way in _WAYS.items()}


def announcement(before: Session, after: Session) -> str | None:
    """What a screen reader should say about a change, if anything."""
    was, game = before.game, after.game
    gap = f"Gap at {_where(game.board, game.board.index(GAP))}."
    if after.notice and after.notice != before.notice:
        return after.notice
    if after.result_up and not before.result_up:
        return (
            f"{result_tag(after)}. {result_heading(after)} "
            f"{counted(game.moves, 'move')} in {clock(game.seconds)}. {result_aside(after)}"
        ).rstrip()
    if after.replay and not before.replay:
        return f"Playing the solution, {counted(len(after.replay.moves), 'move')}."
    if after.hint and after.hint is not before.hint:
        return f"{_advice(after.hint)}{''.join(note(after))}."
    if game.phase is Phase.PAUSED and was.phase is not Phase.PAUSED and game.deal is was.deal:
        return f"Paused. Timer stopped at {clock(game.seconds)}."
    if game.deal is not was.deal:
        if game.phase is Phase.PAUSED:
            return "Back to your last game, paused."
        goal = f"Beat {_to_beat(game.deal.target)}. " if game.deal.target else ""
        return f"{'Daily puzzle' if game.deal.day else 'New deal'}. {goal}{gap}"
    if was.started and not game.started:
        return f"Restarted. {gap}"
    if game.board != was.board:
        return "Solved." if game.phase is Phase.SOLVED else f"{_moved(was.board, game.board)} {gap}"
    if was.phase is Phase.PAUSED and game.in_play:
        return "Resumed."
    return None


def _to_beat(target: Target) -> str:
    time = None if target.seconds is None else clock(target.seconds)
    moves = None if target.moves is None else counted(target.moves, "move")
    return " and ".join(filter(None, (time, moves)))


def _standing(session: Session) -> str:
    """What a solve means, when it is not simply a time in the records."""
    game, deal = session.game, session.game.deal
    if deal.target:
        return f"Against {_to_beat(deal.target)}: {_margins(game, deal.target)}."
    if deal.day and session.solve and session.solve.deal.day:
        return f"Daily streak: {counted(streaks(session.records.days, deal.day).current, 'day')}."
    if deal.day:
        return "Only the day’s first solve counts."
    return "A chosen board sets no record." if deal.kind is Kind.CUSTOM and not game.hinted else ""


def _margins(game: Game, target: Target) -> str:
    margins = []
    if target.seconds is not None:
        over = game.seconds - target.seconds
        word = "slower" if over > 0 else "faster"
        margins.append(f"{clock(abs(over))} {word}" if over else "the same time")
    if target.moves is not None:
        over = game.moves - target.moves
        word = "more" if over > 0 else "fewer"
        margins.append(f"{counted(abs(over), 'move')} {word}" if over else "the same moves")
    return ", ".join(margins)


def _advice(hint: Found) -> str:
    if not hint.moves:
        return ""
    tile = hint.board[cell_behind(hint.board, hint.board.index(GAP), hint.moves[0])]
    return f"Slide tile {tile} {_WAYS[hint.moves[0]]}, "


def _moved(before: Board, after: Board) -> str:
    cell = after.index(GAP)
    run = run_from(before, cell)
    if run is None:
        return ""
    tiles = f"Tile {before[cell]}" if run.length == 1 else f"{run.length} tiles"
    return f"{tiles} {_WAYS[run.direction]}."


def _where(board: Board, cell: int) -> str:
    row, column = place(board, cell)
    return f"row {row + 1}, column {column + 1}"
