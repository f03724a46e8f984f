"""Whatever a player does, in any order and in two tabs, the game stays whole."""

from functools import reduce
from itertools import combinations
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tessel.api import solve
from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import write_gift
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.intents import (
    Begin,
    ChooseTrack,
    DeleteSolve,
    OpenGift,
    PlayMini,
    Practise,
    Rematch,
    RemoveGame,
    ReviewSolve,
    Seek,
    ShareSolve,
    StartLesson,
    StartPuzzle,
    StartSpeed,
)
from tessel.core.extras.session.modes import (
    Exercising,
    Learning,
    Practising,
    Reviewing,
    Track,
    Trying,
)
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.session.speed_times import current_times, is_speeding
from tessel.core.extras.teaching.analysis import Review
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.text import exercises, records_page, screen, speed_times, stages
from tessel.core.extras.text import review as review_text
from tessel.core.extras.text.challenge import challenge
from tessel.core.extras.text.guide import guide_card
from tessel.core.extras.text.today import puzzle_detail
from tessel.core.extras.text.verdict import verdict
from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import checked, is_solved, movable, slide
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.deal import Kind, Target, custom_deal
from tessel.core.puzzle.game import Phase, paused
from tessel.core.puzzle.log import steps
from tessel.core.puzzle.runs import Solution, read_runs, replay
from tessel.core.session.dealing import FALSE_START_MOVES
from tessel.core.session.intents import ChoosePicture, Command, Push, ReturnTo, ShowPage, Tap
from tessel.core.session.offers import games_set_aside
from tessel.core.session.places import at_rest, depth, ordinary
from tessel.core.session.state import Finished, OwnMode
from tessel.core.text.screen import offer_line, result_tag
from tessel.web.effects.game_store import GameStore
from tessel.web.following import on_each_step
from tests.support import MENU, NEARLY, NOON, SPACE, after, chosen, way_home, world
from tests.web import recount
from tests.web.device import Device
from tests.web.fakes import Storage

COMMANDS = [
    command
    for command in Command
    if command not in (Command.DAILY, Command.NEW_RELEASE_FOUND, Command.FAILURE_NOTICED)
]
FEATURES = ("guide", "speed", "race", "daily")
INTERRUPTIONS = [
    Command.SHUFFLE,
    Command.TOGGLE_PAUSE,
    Command.RESTART,
    Command.HINT,
    *map(Push, "UDLR"),
]
STATES = {
    "a record",
    "a speed solve",
    "a DNF",
    "a hint",
    "a beginner's hint",
    "an undo",
    "the solution",
    "a friend's race",
    "a try",
    "a try over speed mode",
    "a game behind speed mode",
    "the browser's Back",
    "the sheet",
    "the guide",
    "a lesson met",
    "practice met",
    "a review",
    "a game taken back",
    "a game that survives a reload",
    "a second tab",
    "a Mini",
    "a killed page",
    "a cleared localStorage",
    "a cleared IndexedDB",
}
ACTIONS, CHECKS = {}, []


def action(**choices):
    """A rule, with the choices for each argument, so that a seeded shuffle can draw it too."""

    def strategy(choice):
        one = st.sampled_from(choice)
        return st.lists(one, min_size=2, max_size=6) if isinstance(choice, SeveralOf) else one

    def register(method):
        ACTIONS[method.__name__] = choices
        return rule(**{name: strategy(choice) for name, choice in choices.items()})(method)

    return register


def check(method):
    CHECKS.append(method.__name__)
    return invariant()(method)


class SeveralOf(tuple):
    """Choices from which an argument takes a short list, and not just one."""


def words_on_screen(session):
    """What the views would ask for, since they themselves need a browser."""
    yield from (screen.note(session), screen.sub_line(session), offer_line(session))
    yield from (screen.time_figure(session), screen.best_figure(session))
    yield from (
        screen.best_label(session),
        screen.back_label(session),
        puzzle_detail(session, Kind.DAILY),
    )
    yield guide_card(goal_of(session), session.shown.deal.size)
    yield from speed_times.averages(session)
    if times := current_times(session):
        yield from (speed_times.row(times, at) for at in range(len(times.ms)))
    for listed in listed_solves(session):
        yield from (
            records_page.solve_result(listed),
            records_page.solve_detail(listed, session.now),
        )
    match mode := session.mode:
        case Finished():
            yield from (result_tag(session, mode), verdict(session, mode))
        case Exercising():
            yield from (exercises.heading(mode), exercises.card(session, mode, goal_of(session)))
            yield from (exercises.last_score(mode), exercises.move_on_label(mode))
        case Reviewing(review=review):
            yield from map(stages.in_words, mode.appraisal.stages if mode.appraisal else ())
            yield from (review_text.headline(mode), review_text.aside(mode))
            if isinstance(review, Review):
                yield review_text.graph_alternative(review)
                yield from (review_text.detour_cost(one, review) for one in review.detours)


def listed_solves(session):
    return session.sheet.listing.newest if session.sheet and session.sheet.listing else ()


def own_games(session):
    """On the board, and waiting behind it."""
    modes = (*(place.mode for place in session.behind), session.mode)
    return [mode.game for mode in modes if isinstance(mode, OwnMode)]


def pushes(runs):
    return "".join(way * length for way, length in read_runs(runs))


class Witness:
    """Notes every game that any tab makes a move in, however briefly it is on the board."""

    def __init__(self):
        self.played, self.boards, self.solves = {}, {}, {}

    def watch(self, tab):
        def note(before, now):
            game = now.game
            is_move = before and before.game.id == game.id and before.game.board != game.board
            if is_move and game.phase is not Phase.PAUSED and game.deal.kind is not Kind.SPEED:
                self.played[game.id], self.boards[game.id] = game.actions, game.deal[:2]
            for one in now.ledger.outbox if tab.writes_left else ():
                self.solves.setdefault(one.key, one)

        tab.within(lambda: tab.app.attach([on_each_step(note)]))
        return tab

    def has_ended(self, game_id):
        board = self.boards.get(game_id)
        return any(game_id == one.game_id or board == one.deal[:2] for one in self.solves.values())


class AnyPlay(RuleBasedStateMachine):
    def __init__(self, features=()):
        super().__init__()
        on = {name: name in features for name in ("guide", "speed")}
        self.device = Device(chosen(size=3, speed_size=3, **on))
        self.features, self.seen, self.witness = features, set(), Witness()
        self.remainder, self.gone = recount.Bests({}, {}), set()
        self.tab, self.other = self.witness.watch(self.device.open()), None
        self.follow_a_link()
        self.open_another_tab(Command.SHUFFLE)
        if "guide" in features:
            self.toggle_the_guide()

    def teardown(self):
        self.device.close()

    @action(command=COMMANDS, then=[0, 0.1, 1])
    def press(self, command, then):
        self.tab.do(command, then=then)

    @action(cells=SeveralOf(range(10)))
    def tap(self, cells):
        self.tab.do(Command.RESUME, then=0)
        for cell in cells:
            self.play(Tap(cell))
        if self.tab.frames.running:
            self.tab.think(1.3)

    @action()
    def undo(self):
        self.move()
        self.play(Command.UNDO)

    @action()
    def slip_and_go_back(self):
        self.move()
        self.tab.do(Command.SHUFFLE)
        for game in games_set_aside(self.tab.session)[:1]:
            assert self.tab.do(ReturnTo(game.id)).game.id == game.id
            self.seen.add("a game taken back")

    @action()
    def take_a_hint(self):
        self.move()
        self.tab.do(Command.HINT)

    @action()
    def solve_it(self):
        self.move()
        self.tab.do(pushes(solve(self.tab.game.board).moves))
        self.note_what_was_reached()

    @action(track=[Track.SOLUTION, Track.FRIEND])
    def watch_another_track(self, track):
        race = Begin(custom_deal(NEARLY, Target(0, 3, race="LLL")))
        self.tab.do(race, "LRLLL", Command.REVIEW, ChooseTrack(track)).do(SPACE, then=0)

    @action(position=range(-1, 41), track=[Track.STAGES, Track.OWN], tries=[False, True])
    def review(self, position, track, tries):
        self.solve_it()
        self.tab.do(Command.REVIEW, ChooseTrack(track))
        self.note_what_was_reached()
        self.tab.do(Seek(position), SPACE)
        if tries:
            self.tab.do(Command.TRY_FROM_HERE)

    @action(then=[Command.SHUFFLE, Command.RESTART, Command.DAILY, Command.LEAVE, StartSpeed()])
    def try_a_stored_solve_in_the_middle_of_a_speed_solve(self, then):
        self.tab.do(StartSpeed())
        self.solve_it()
        game = self.move()
        self.tab.do(MENU).do(ReviewSolve(listed_solves(self.tab.session)[0].key))
        self.tab.do(Command.TRY_FROM_HERE)
        self.note_what_was_reached()
        is_waiting = game.id in [one.id for one in own_games(self.tab.do(then).session)]
        assert is_waiting != (then in (Command.SHUFFLE, Command.DAILY))

    @action(steps=[1, 2, 9])
    def press_the_browsers_back(self, steps):
        self.device.wait(1)
        if deep := depth(self.tab.session):
            assert depth(self.tab.press_back(min(steps, deep)).session) == max(0, deep - steps)
            self.seen.add("the browser's Back")

    @action(way_in=[StartLesson(1), Command.REVIEW, Command.TRY_FROM_HERE, StartSpeed()])
    def go_in_and_back(self, way_in):
        self.device.wait(1)
        was = self.tab.session
        if (now := self.tab.do(way_in, then=0).session).behind[:-1] == was.behind != now.behind:
            now = self.tab.do(Command.BACK, then=0).session
            sheet = None if way_in == StartSpeed() else was.sheet  # Choosing a game closes it.
            assert (now.sheet, now.behind) == (sheet, was.behind)
            assert now.mode == at_rest(was.mode)

    @action(page=[page for page in MenuPage if page is not MenuPage.CROP])
    def open_a_page(self, page):
        self.tab.do(ShowPage(page))

    @action(
        way_in=[*map(StartLesson, range(len(LESSONS))), *map(Practise, Skill)],
        then=[Command.SHOW_ME, Command.MOVE_ON],
    )
    def learn(self, way_in, then):
        self.tab.do(self.tab.do(way_in).session.mode.way)
        self.note_what_was_reached()
        self.tab.do(then)

    @action(number=[1, 24, 49, 96], then=[Command.HINT, Command.START_AGAIN, Command.MOVE_ON])
    def travel(self, number, then):
        self.tab.do(way_home(self.tab.do(StartPuzzle(number)).session.board), then)

    @action(days_ago=[0, 2], then=[Command.SHARE, Command.START_AGAIN, Command.MOVE_ON, MENU])
    def play_the_mini(self, days_ago, then):
        self.tab.do(PlayMini(self.device.now().day.number - days_ago), Command.START_AGAIN)
        self.tab.do(self.tab.session.mode.way, then)

    @action(
        then=[
            Command.HINT,
            Command.UNWRAP,
            ShowPage(MenuPage.GIFT),
            Command.TRY_GIFT,
            Command.DAILY,
        ]
    )
    def open_a_gift(self, then):
        self.tab.do(OpenGift(write_gift(made(Draft("Ana", 18)))), then)

    @action()
    def toggle_the_guide(self):
        self.tab.do(Command.TOGGLE_GUIDE)

    @action()
    def give_up_and_then_solve_at_speed(self):
        self.tab.do(StartSpeed())
        for _ in range(FALSE_START_MOVES + 1):
            self.move()
        self.tab.do(Command.RESTART)
        self.solve_it()

    @action()
    def play_at_speed_and_leave(self):
        self.move()
        self.tab.do(StartSpeed())
        self.move()
        self.note_what_was_reached()
        self.tab.do(Command.LEAVE)

    @action(act=[DeleteSolve, Rematch, ReviewSolve, ShareSolve], which=[0, -1])
    def use_a_listed_solve(self, act, which):
        self.tab.do(MENU)
        self.note_what_was_reached()
        for listed in listed_solves(self.tab.session)[which:][:1]:
            self.tab.do(act(listed.key))
            self.gone |= {listed.key} if act is DeleteSolve else set()

    @action(
        intent=[Begin(custom_deal(NEARLY, Target(9, None)), 13), *map(ChoosePicture, CATALOGUE)]
    )
    def choose(self, intent):
        self.tab.do(intent)

    @action()
    def follow_a_link(self):
        """To the daily or a race or both, as the features have it."""
        today = self.device.now().day
        deal = daily_deal(today) if "daily" in self.features else custom_deal(NEARLY)
        if "race" in self.features:
            way = solve(deal.board)
            deal = deal._replace(target=Target(0, way.length, race=way.moves))
        if deal.day or deal.target:
            self.tab.do(Begin(deal))

    @action()
    def remove_a_game(self):
        for game in games_set_aside(self.tab.session)[:1]:
            self.witness.played.pop(game.id, None)
            self.tab.do(RemoveGame(game.id))

    @action(intents=SeveralOf(INTERRUPTIONS + [None] * len(INTERRUPTIONS)))
    def let_the_other_tab_act_between_writes(self, intents):
        def act(writer):
            other = self.other if writer is self.tab else self.tab
            if not other.asleep:
                other.hear()
                if intents and (intent := intents.pop()):
                    other.interrupt(lambda: other.app.dispatch(intent))

        self.device.after_each_write = act
        self.move()
        self.tab.do(Command.SHUFFLE)
        self.device.let_tabs_hear_at_once()

    @action()
    def reload(self):
        game = self.move()
        self.tab = self.witness.watch(self.tab.reload())
        if game.phase is not Phase.SOLVED:
            # Speed mode's stopwatch has run on since the move.
            assert self.tab.game == paused(game)._replace(ms=max(game.ms, self.tab.game.ms))
            self.seen.add("a game that survives a reload")

    @action(writes=range(8), during=["a solve", "a deletion", "a shuffle"])
    def kill_the_page(self, writes, during):
        """Between any two writes, to either store."""
        if during == "a deletion":
            self.solve_it()
            steps = [*(DeleteSolve(one.key) for one in listed_solves(self.tab.do(MENU).session))][
                :1
            ]
        else:
            self.move()
            *first, last = pushes(solve(self.tab.game.board).moves) or "L"
            self.tab.do("".join(first))
            steps = [last if during == "a solve" else Command.SHUFFLE]
        self.device.wait(1)
        played, self.tab.writes_left = dict(self.witness.played), writes
        self.tab = self.witness.watch(self.tab.do(*steps).reload())
        self.witness.played = played
        self.other.wake()
        if during == "a deletion" and writes:
            self.gone |= {step.key for step in steps}
        self.seen.add("a killed page")

    @action(store=["localStorage", "IndexedDB"], reloads=[False, True])
    def clear_a_store(self, store, reloads):
        self.device.wait(15)
        if store == "IndexedDB":
            self.remainder = recount.bests(self.filed(), self.remainder)
            self.gone |= self.witness.solves.keys()
            self.device.database.clear()
        else:
            self.witness.played.clear()
            self.device.storage.clear()
            self.device.store(chosen(size=3, speed_size=3))  # Larger boards are slow to solve.
        self.tab = self.witness.watch(self.tab.reload()) if reloads else self.tab.wake()
        self.other.wake()
        self.seen.add(f"a cleared {store}")

    @action(hours=[-24 * 365 * 26, -25, -1, 1, 25, 24 * 365 * 3])
    def set_the_clock_wrong(self, hours):
        self.device.began = NOON._replace(ms=NOON.ms + hours * 3_600_000)
        self.solve_it()

    def filed(self):
        return self.device.database.solves

    def play(self, intent):
        return self.tab.do(intent, then=0.1)

    def move(self):
        """From any state, so that a rule reaches what it is for whenever it runs."""
        while self.tab.session.sheet or self.tab.session.is_covered:
            self.play(Command.BACK)
        self.play(Command.RESUME)
        if self.tab.game.phase is Phase.SOLVED:
            self.tab.do(Command.SHUFFLE)
        way = next(way for way in "UDLR" if movable(self.tab.game.board, way))
        return self.play(Push(way)).game

    @action(link=[Command.SHUFFLE, Command.DAILY, Command.RESUME])
    def open_another_tab(self, link):
        """It opens on the game that this one is playing."""
        self.move()
        self.tab.do(Command.TOGGLE_PAUSE)
        if self.other:
            self.other.close()
        self.other = self.witness.watch(self.device.open()).do(link)

    @action(sleeps=[False, True])
    def switch_tabs(self, sleeps):
        self.tab.sleep().asleep = sleeps
        self.tab, self.other = self.other.wake(), self.tab
        self.seen.add("a second tab")

    @check
    def no_game_with_a_move_in_it_has_vanished(self):
        """Whether it is on a board, waits behind one or is set aside, in either tab."""
        self.device.wait(0.3)
        shelf = GameStore(Storage(self.device.storage), Storage(), world()).load()
        for game_id, actions in self.witness.played.items():
            kept = shelf[game_id].game
            assert kept.actions >= actions if kept else self.witness.has_ended(game_id)

    @check
    def the_stack_is_well_formed_and_the_history_is_as_deep(self):
        self.device.wait(0.3)
        for tab in (self.tab, self.other):
            session = tab.session
            assert tab.history.entries == depth(session)
            assert ordinary(session).game.deal.kind is not Kind.SPEED
            assert all(at_rest(place.mode) == place.mode for place in session.behind)
            games = own_games(session)
            assert len({game.id for game in games}) == len(games)
            # Speed mode stands on the ordinary game, and no other game stands on anything.
            modes = [*(place.mode for place in session.behind), session.mode]
            for level, mode in enumerate(modes[1:]):
                assert not isinstance(mode, OwnMode) or (level, mode.game.deal.kind) == (0, "speed")

    @check
    def back_goes_one_step_at_a_time_to_the_ordinary_game(self):
        session = self.tab.session
        game = own_games(session)[0]
        for steps_left in reversed(range(depth(session))):
            session = after(session, Command.BACK)
            assert depth(session) == steps_left
        assert (session.game.id, session.board) == (game.id, game.board)

    @check
    def the_game_is_possible(self):
        game = self.tab.game
        assert checked(game.board) == game.board
        is_remembered = game.phase is Phase.SOLVED and not game.history  # A daily's result.
        assert is_remembered or replay(game.deal.board, game.history) == (game.board, game.moves)
        assert (game.phase is Phase.SOLVED) == is_solved(game.board)
        assert (game.phase is Phase.SOLVED) == isinstance(self.tab.session.own, Finished)
        assert game.phase is not Phase.READY or (game.moves, game.ms) == (0, 0)
        assert game.in_play or not game.peeking

    @check
    def the_screen_and_the_clock_agree_with_it(self):
        session, running = self.tab.session, self.tab.game.phase is Phase.RUNNING
        assert running == self.tab.frames.running
        assert not (session.sheet and running)
        assert None not in words_on_screen(session)
        assert session.game.hinted or isinstance(session.mode, Exercising) or not goal_of(session)
        direction = ringed_direction(session)
        assert direction is None or movable(session.board, direction)

    @check
    def the_log_has_the_order_of_play_and_every_figure_is_a_recount_of_it(self):
        self.device.wait(0.3)
        self.gone -= {one.key for one in self.filed()}  # Those that were taken back.
        played = [key for key in self.witness.solves if key not in self.gone]
        assert [one.key for one in self.filed()] == played
        for tab in (self.tab, self.other):
            if not tab.asleep:
                recount.assert_on_screen(tab.session, self.filed(), self.remainder)

    @check
    def every_move_log_replays(self):
        game = self.tab.game
        assert reduce(slide, (step.run for step in steps(game.log)), game.deal.board) == game.board

    @check
    def its_link_gives_the_same_deal(self):
        session = self.tab.session
        game = session.shown if session.shown.deal.kind is Kind.MINI else session.game
        begin, *_ = read_link(challenge(session, "").link, game.deal.day or NOON.day)
        assert after(session, begin).shown.deal.board == game.deal.board
        assert game.deal.day or begin.picture == game.picture

    @check
    def note_what_was_reached(self):
        session, mode = self.tab.session, self.tab.session.mode
        purpose = getattr(mode, "purpose", None)
        states = {
            "a record": session.records.seconds,
            "a Mini": session.records.mini_days,
            "a speed solve": is_speeding(session) and session.result,
            "a DNF": any(one.abandoned for one in self.filed()),
            "a hint": isinstance(getattr(session.playing, "hint", None), Solution),
            "a beginner's hint": getattr(session.playing, "shows_goal", False),
            "an undo": session.game.undone,
            "the solution": isinstance(mode, Reviewing)
            and mode.track is Track.SOLUTION
            and mode.moves,
            "a friend's race": isinstance(mode, Reviewing) and mode.track is Track.FRIEND,
            "a try": isinstance(purpose, Trying),
            "a try over speed mode": isinstance(purpose, Trying)
            and session.game.deal.kind is Kind.SPEED,
            "a game behind speed mode": is_speeding(session) and own_games(session)[0].started,
            "the sheet": bool(session.sheet),
            "the guide": goal_of(session) and not purpose,
            "a lesson met": isinstance(purpose, Learning) and mode.met,
            "practice met": isinstance(purpose, Practising) and mode.met,
            "a review": isinstance(getattr(mode, "review", None), Review),
        }
        self.seen.update(state for state, holds in states.items() if holds)


@pytest.fixture(autouse=True)
def short_dailies_and_no_limits(monkeypatch):
    """The solver is then instant, no ending is forgotten, and a short log has a checkpoint."""
    monkeypatch.setattr("tessel.core.puzzle.daily._MOVES", 10)
    monkeypatch.setattr("tessel.core.session.saved_games.MOST_ENDED", 10**6)
    monkeypatch.setattr("tessel.web.extras.effects.solve_log._NEWEST", 1)
    monkeypatch.setattr("tessel.web.extras.effects.solve_log._MOST_NEWEST", 2)


@pytest.mark.parametrize(
    "features",
    [chosen for count in range(len(FEATURES) + 1) for chosen in combinations(FEATURES, count)],
    ids=lambda features: "+".join(features) or "none",
)
def test_any_play_keeps_the_game_whole_with_these_features_on(features):
    run_state_machine_as_test(
        lambda: AnyPlay(features), settings=settings(max_examples=6, stateful_step_count=20)
    )


def states_reached_by_every_action(chance):
    """Plays each action once, in a random order and with random arguments."""

    def draw(choice):
        if isinstance(choice, SeveralOf):
            return chance.choices(choice, k=chance.randint(2, 6))
        return chance.choice(choice)

    play = AnyPlay()
    try:
        for name in chance.sample(sorted(ACTIONS), len(ACTIONS)):
            arguments = {key: draw(choice) for key, choice in ACTIONS[name].items()}
            print(name, arguments)  # A failure shows the steps that led to it.
            getattr(play, name)(**arguments)
            for holds in CHECKS:
                getattr(play, holds)()
    finally:
        play.teardown()
    return play.seen


def test_every_action_in_any_order_keeps_the_game_whole_and_reaches_every_state():
    """Hypothesis may leave a rule out, and its examples change with the source. These do not."""
    reached = set().union(*(states_reached_by_every_action(Random(seed)) for seed in range(20)))
    assert reached == STATES, f"Never reached: {sorted(STATES - reached)}"
