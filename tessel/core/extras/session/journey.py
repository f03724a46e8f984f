"""The journey: its steps one after another."""

from functools import reduce

from tessel.core.extras.journey.course import Idea
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import earned, is_astray, next_puzzle, only, stars_of
from tessel.core.extras.session import exercise
from tessel.core.extras.session.intents import Earned, StartLesson, StartPuzzle
from tessel.core.extras.session.lost import offer_answered
from tessel.core.extras.session.menu import show_page
from tessel.core.extras.session.modes import Exercising, Learning, Travelling
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.slips import lasting_moves
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.board import is_solved
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import hinted, moved, new_game
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import moves_of
from tessel.core.puzzle.runs import read_runs
from tessel.core.session import places
from tessel.core.session.intents import Command, Intent, ShowPage
from tessel.core.session.kinds import traits
from tessel.core.session.offers import is_beginner
from tessel.core.session.state import Playing, Session, World

_PUZZLES_BEFORE_GOING_BACK = 3
_RINGED_PUZZLES = 3


def start_puzzle(session: Session, intent: StartPuzzle, world: World) -> Session:
    puzzle = PUZZLES[intent.number]
    game = new_game(Deal(puzzle.board, Kind.CUSTOM), world.chance, puzzle.picture)
    game = reduce(moved, read_runs(intent.history), game._replace(hinted=intent.hinted))
    # The first chapter comes before the method, whose way there is also the shortest.
    way = methods_way(Task(), puzzle.board) if puzzle.idea is Idea.SLIDE else puzzle.shortest_way
    task = Task() if way else Task(by_rows(game.deal.size))
    mode = Exercising(game, task, way, Travelling(puzzle), met=is_solved(game.board))
    return exercise.begun(session, mode)


def start_lesson(session: Session, intent: StartLesson, world: World) -> Session:
    _, before, board, task = LESSONS[intent.lesson]
    game = new_game(Deal(board, Kind.CUSTOM), world.chance, PUZZLES[before].picture)
    mode = Exercising(game, task, methods_way(task, board), Learning(intent.lesson))
    return exercise.begun(session, mode)


def carry_on(session: Session, _: Command, world: World) -> Session:
    """Start, Continue and Start small."""
    return _go_to(offer_answered(session), next_puzzle(session.experience.stars), world)


def _go_to(session: Session, number: int, world: World, from_lesson: int = 0) -> Session:
    """By way of the lessons that stand before that puzzle, unless they have been done."""
    for index, lesson in enumerate(LESSONS[from_lesson:], from_lesson):
        if lesson.before == number and lesson.tick not in session.experience.lessons:
            return start_lesson(session, StartLesson(index), world)
    return start_puzzle(session, StartPuzzle(number), world)


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    """What the journey adds to an exercise."""
    match mode.purpose, intent:
        case Learning(lesson), Command.MOVE_ON:
            return _go_to(session, LESSONS[lesson].before, world, lesson + 1)
        case Travelling(puzzle), Command.MOVE_ON if puzzle.number + 1 in PUZZLES:
            return _go_to(session, puzzle.number + 1, world)
        case Travelling(), Command.MOVE_ON:
            return show_page(places.left(session), ShowPage(MenuPage.JOURNEY), world)
        case Travelling(puzzle), Command.START_AGAIN:
            again = exercise.from_the_start(mode)._replace(purpose=Travelling(puzzle))
            return session._replace(mode=again)
        case Travelling(puzzle, shows_hint), Command.HINT | Command.SHOW_ME:
            asked = mode._replace(
                shown=hinted(mode.shown), purpose=Travelling(puzzle, not shows_hint)
            )
            return session if mode.met else session._replace(mode=asked)
    after = exercise.advance(session, mode, intent, world)
    return _with_what_was_earned(after) if not mode.met else after


def _with_what_was_earned(session: Session) -> Session:
    match session.mode:
        case Exercising(met=True, purpose=Learning(lesson)):
            return take_in(session, Earned(lessons=(LESSONS[lesson].tick,)))
        case Exercising(game, met=True, purpose=Travelling(puzzle)):
            count = earned(game.moves, puzzle.goal, game.hinted)
            return take_in(session, Earned(stars=only(puzzle.number, count)))
    return session


def take_in(session: Session, intent: Earned, _: World | None = None) -> Session:
    return session._replace(profile=session.profile.with_earned(*intent))


def travelling(session: Session) -> tuple[Exercising, Travelling] | None:
    match session.mode:
        case Exercising(purpose=Travelling() as purpose) as mode:
            return mode, purpose
    return None


def ringed_direction(mode: Exercising, purpose: Travelling) -> str | None:
    """Under a hint. So that it needs no reading, the first chapter rings a start and a rescue."""
    game, puzzle = mode.shown, purpose.puzzle
    is_a_start = puzzle.number == 1 or (puzzle.number <= _RINGED_PUZZLES and not game.started)
    is_free = is_a_start or (puzzle.idea is Idea.SLIDE and is_astray(game.moves, puzzle.goal))
    if mode.met or not (purpose.shows_hint or is_free):
        return None
    by_the_method = methods_way(Task(), game.board, game.history)
    if not mode.way:
        return by_the_method[0]
    # Back to where the player left the shortest way, unless they have gone too far for that.
    back = "".join(OPPOSITE[direction] for direction in reversed(moves_of(game.history)))
    return min(lasting_moves(back + mode.way), by_the_method, key=len)[0]


def offers_own_game(session: Session) -> bool:
    """To a beginner who left a game for the journey, once they have had a few wins."""
    found = travelling(session)
    has_had_wins = sum(map(bool, session.experience.stars)) >= _PUZZLES_BEFORE_GOING_BACK
    is_waiting = isinstance(session.own, Playing) and session.game.started
    return bool(
        found and found[0].met and has_had_wins and is_waiting and traits(session.game).has_help
    ) and is_beginner(session.records)


def offers_targets(session: Session) -> bool:
    """Once a 4×4 has been finished, from a shuffle or on the journey."""
    whole = (one.number for one in PUZZLES.values() if one.idea is Idea.EVERYTHING)
    has_one = any(stars_of(session.experience.stars, number) for number in whole)
    return has_one or not is_beginner(session.records)


def place_to_keep(session: Session) -> StartPuzzle | StartLesson | None:
    """What would open the step that is on screen again, as it stands."""
    match session.mode:
        case Exercising(game, purpose=Travelling(puzzle)):
            return StartPuzzle(puzzle.number, game.history, game.hinted)
        case Exercising(purpose=Learning(lesson)):
            return StartLesson(lesson)
    return None
