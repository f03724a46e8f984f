"""What a screen reader hears."""

from tessel.core.puzzle.board import GAP, Board, is_home, movable, place, run_from
from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.derived import (
    goal_of,
    is_card_up,
    is_studying,
    ringed_direction,
    shown_notice,
)
from tessel.core.session.state import Finished, Playing, Reviewing, Route, Session, Watching
from tessel.core.text import result_card, screen
from tessel.core.text.figures import clock, move_count, stopwatch
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.notices import notice_text

_WAYS = {"U": phrase("up"), "D": phrase("down"), "L": phrase("left"), "R": phrase("right")}


def board_label(size: int) -> str:
    return say("Sliding puzzle, {size} by {size}", size=size)


def tile_label(tile: int, cell: int) -> str:
    if is_home(tile, cell):
        return say("Tile {tile}, in place", tile=tile)
    return say("Tile {tile}", tile=tile)


def descriptions(board: Board) -> dict[str, str]:
    """The sentences that describe a tile, by name."""
    places = {
        f"cell-{cell}": say("Row {row}, column {column}.", **_where(board, cell))
        for cell in range(len(board))
    }
    return places | {f"slides-{way}": say("Slides {way}.", way=say(_WAYS[way])) for way in _WAYS}


def announcement(before: Session | None, after: Session) -> str | None:
    """What to say about a change, if anything. The first session has nothing before it."""
    notice = shown_notice(after)
    if notice and not (before and notice is shown_notice(before)):
        return notice_text(notice)
    if before is None:
        return None
    match mode := after.mode:
        case Finished() if is_card_up(after) and not is_card_up(before):
            return _result(after, mode)
        case Watching(moves=moves) if not isinstance(before.mode, Watching):
            return say("Playing the solution, {moves}.", moves=move_count(len(moves)))
        case Playing(hint=hint) if hint and hint is not getattr(before.mode, "hint", None):
            return _hint(after, mode)
    if is_studying(after) or goal_of(after):
        return _teaching(before, after)
    return _change(before.shown, after.game)


def _teaching(before: Session, after: Session) -> str:
    from tessel.core.text.tutor_text import tutor_news

    is_same_board = before.shown.id == after.shown.id and not isinstance(after.mode, Reviewing)
    change = _change(before.shown, after.shown) if is_same_board else None
    goal, way = goal_of(after), ringed_direction(after)
    is_new_step = goal and way and (change or not goal_of(before))
    step = _step(after.board, way) if is_new_step and way else None
    return " ".join(filter(None, (change, tutor_news(before, after), step)))


def _step(board: Board, way: str) -> str:
    return say("Slide tile {tile} {way}.", tile=board[movable(board, way)[0]], way=say(_WAYS[way]))


def _result(session: Session, result: Finished) -> str:
    return say(
        "{tag}. {heading} {moves} in {time}. {aside}",
        tag=result_card.tag(result),
        heading=result_card.heading(result),
        moves=move_count(result.game.moves),
        time=clock(result.game.seconds),
        aside=result_card.aside(session, result),
    ).rstrip()


def _hint(session: Session, mode: Playing) -> str:
    note = screen.note(session).replace("*", "")
    if not isinstance(mode.hint, Route):
        return note
    board, way = mode.game.board, mode.hint.moves[0]
    tile = board[movable(board, way)[0]]
    return say(
        "Slide tile {tile} {way}, {distance}.", tile=tile, way=say(_WAYS[way]), distance=note
    )


def _change(was: Game, game: Game) -> str | None:
    if game.id != was.id:
        again = game.deal is was.deal and game.in_play
        return f"{say('Restarted.')} {_gap(game.board)}" if again else _new_game(game)
    if game.phase is Phase.PAUSED and was.phase is not Phase.PAUSED:
        return say("Paused. Timer stopped at {time}.", time=clock(game.seconds))
    if game.board != was.board:
        if game.phase is Phase.SOLVED and game.is_speed:
            return say(
                "Solved in {time} and {moves}.",
                time=stopwatch(game.ms),
                moves=move_count(game.moves),
            )
        if game.phase is Phase.SOLVED:
            return say("Solved.")
        return f"{_moved(was.board, game.board)} {_gap(game.board)}"
    return say("Resumed.") if was.phase is Phase.PAUSED and game.in_play else None


def _new_game(game: Game) -> str:
    if game.phase is Phase.PAUSED:
        return say("Back to your last game, paused.")
    sentences = [say("Daily puzzle.") if game.deal.day else say("New deal.")]
    if game.deal.target:
        sentences.append(say("Beat {result}.", result=screen.to_beat(game.deal.target)))
    return " ".join([*sentences, _gap(game.board)])


def _moved(before: Board, after: Board) -> str:
    cell = after.index(GAP)
    run = run_from(before, cell)
    if run is None:
        return ""
    way = say(_WAYS[run.direction])
    if run.length == 1:
        return say("Tile {tile} {way}.", tile=before[cell], way=way)
    return say_count("{count} tile {way}.", "{count} tiles {way}.", run.length, way=way)


def _gap(board: Board) -> str:
    return say("Gap at row {row}, column {column}.", **_where(board, board.index(GAP)))


def _where(board: Board, cell: int) -> dict[str, int]:
    row, column = place(board, cell)
    return {"row": row + 1, "column": column + 1}
