"""The journey: its steps one after another."""

from tessel.core.extras.journey.course import Idea
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import earned, is_astray, next_puzzle, only, stars_of
from tessel.core.extras.session import exercise, unclocked
from tessel.core.extras.session.intents import Earned, StartLesson, StartPuzzle
from tessel.core.extras.session.lost import offer_answered
from tessel.core.extras.session.menu import show_page
from tessel.core.extras.session.modes import Exercising, Learning, Travelling
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import new_game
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
    # The first chapter comes before the method, whose way there is also the shortest.
    way = methods_way(Task(), puzzle.board) if puzzle.idea is Idea.SLIDE else puzzle.shortest_way
    mode = unclocked.resumed(game, way, Travelling(puzzle), intent.played)
    return exercise.begun(offer_answered(session), mode)


def start_lesson(session: Session, intent: StartLesson, world: World) -> Session:
    _, before, board, task = LESSONS[intent.lesson]
    game = new_game(Deal(board, Kind.CUSTOM), world.chance, PUZZLES[before].picture)
    mode = Exercising(game, task, methods_way(task, board), Learning(intent.lesson))
    return exercise.begun(offer_answered(session), mode)


def carry_on(session: Session, _: Command, world: World) -> Session:
    """Start, Continue and Start small."""
    return _go_to(session, next_puzzle(session.experience.stars), world)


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
        case Learning(lesson), _:
            session = exercise.advance(session, mode, intent, world)
            is_done = isinstance(after := session.mode, Exercising) and after.met
            return take_in(session, Earned((LESSONS[lesson].tick,)), world) if is_done else session
    session = unclocked.advance(session, mode, intent, world)
    if mode.met or not (found := travelling(session)) or not found[0].met:
        return session
    game, puzzle = found[0].shown, found[1].puzzle
    count = earned(game.moves, puzzle.goal, game.hinted)
    return take_in(session, Earned(stars=only(puzzle.number, count)), world)


def take_in(session: Session, intent: Earned, world: World) -> Session:
    profile = session.profile.with_earned(*intent)
    return session if profile is session.profile else session._replace(profile=profile)


def travelling(session: Session) -> tuple[Exercising, Travelling] | None:
    match session.mode:
        case Exercising(purpose=Travelling() as purpose) as mode:
            return mode, purpose
    return None


def has_a_free_ring(mode: Exercising) -> bool:
    """So that it needs no reading, the first chapter rings a start and a rescue."""
    if not isinstance(mode.purpose, Travelling):
        return False
    game, puzzle = mode.shown, mode.purpose.puzzle
    is_a_start = puzzle.number == 1 or (puzzle.number <= _RINGED_PUZZLES and not game.started)
    return is_a_start or (puzzle.idea is Idea.SLIDE and is_astray(game.moves, puzzle.goal))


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
