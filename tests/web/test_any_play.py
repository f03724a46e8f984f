"""Whatever a player does, in any order and in two tabs, the game stays whole."""

from collections import Counter
from functools import reduce

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tessel import solve
from tessel.core.formats.links import read_link
from tessel.core.formats.stored_solve import SOLVE
from tessel.core.pictures.catalogue import CATALOGUE
from tessel.core.puzzle.board import checked, is_solved, movable, slide
from tessel.core.puzzle.deal import Target, custom_deal
from tessel.core.puzzle.game import Phase, paused
from tessel.core.puzzle.log import steps
from tessel.core.puzzle.runs import read_runs, replay
from tessel.core.records.ranking import why_unranked
from tessel.core.session.derived import games_set_aside, is_sheet_shown, ringed_direction
from tessel.core.session.intents import Begin, ChoosePicture, Command, ReturnTo, Tap
from tessel.core.session.state import Playing, Route, Watching
from tessel.core.text import screen
from tessel.core.text.challenge import challenge
from tests.support import NEARLY
from tests.web.device import Device

# Small boards, so that the solver is instant. The daily is the one full 4×4, and has its own tests.
COMMANDS = [
    command for command in Command if command not in (Command.DAILY, Command.NEW_RELEASE_FOUND)
]
reached = Counter()


class AnyPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.device = Device({"tessel.settings": {"version": 1, "size": 3}})
        self.tab, self.other = self.device.open(), None

    def teardown(self):
        self.device.close()

    @rule(command=st.sampled_from(COMMANDS), then=st.sampled_from([0, 0.1, 1]))
    def press(self, command, then):
        self.tab.do(command, then=then)

    @rule(cells=st.lists(st.integers(0, 8), min_size=2, max_size=6))
    def tap(self, cells):
        self.tab.do(Command.RESUME, *map(Tap, cells), then=0.1)
        if self.tab.frames.on_frame:
            self.tab.think(1.3)

    @rule()
    def undo(self):
        self.tab.do(Command.RESUME, Command.UNDO)

    @rule()
    def slip_and_go_back(self):
        self.move()
        self.tab.do(Command.SHUFFLE)
        for game in games_set_aside(self.tab.session)[:1]:
            assert self.tab.do(ReturnTo(game.id)).game.id == game.id
            reached["a game taken back"] += 1

    @rule()
    def take_a_hint(self):
        self.tab.do(Command.HINT)

    @rule(then_watch=st.booleans())
    def solve_it(self, then_watch):
        runs = read_runs(solve(self.tab.game.board).moves)
        self.tab.do(Command.RESUME, "".join(way * length for way, length in runs))
        if then_watch:
            self.tab.do(Command.WATCH, then=0)

    @rule(
        intent=st.sampled_from(
            [Begin(custom_deal(NEARLY, Target(9, None)), 13), *map(ChoosePicture, CATALOGUE)]
        )
    )
    def choose(self, intent):
        self.tab.do(intent)

    @rule()
    def reload(self):
        game = self.move()
        self.tab = self.tab.reload()
        if game.phase is not Phase.SOLVED:
            assert self.tab.game._replace(picture=game.picture) == paused(game)
            reached["a game that survives a reload"] += 1

    @rule()
    def open_more(self):
        self.tab.do(Command.OPEN_MORE)

    def move(self):
        way = next(way for way in "UDLR" if movable(self.tab.game.board, way))
        return self.tab.do(Command.RESUME, way).game

    @rule()
    def switch_tabs(self):
        self.tab.sleep()
        self.tab, self.other = self.other.wake() if self.other else self.device.open(), self.tab
        reached["a second tab"] += 1

    @invariant()
    def the_game_is_possible(self):
        game = self.tab.game
        assert checked(game.board) == game.board
        assert replay(game.deal.board, game.history) == (game.board, game.moves)
        assert (game.phase is Phase.SOLVED) == is_solved(game.board)
        assert (game.phase is Phase.SOLVED) != isinstance(self.tab.session.mode, Playing)
        assert game.phase is not Phase.READY or (game.moves, game.ms) == (0, 0)
        assert game.in_play or not game.peeking

    @invariant()
    def the_screen_and_the_clock_agree_with_it(self):
        session, running = self.tab.session, self.tab.game.phase is Phase.RUNNING
        assert running == (self.tab.frames.on_frame is not None)
        assert not (session.sheet and running)
        assert screen.note(session)
        direction = ringed_direction(session)
        assert direction is None or movable(session.board, direction)

    @invariant()
    def no_board_is_ranked_twice_and_every_log_replays(self):
        solves = [*map(SOLVE.read, self.device.database.tables["solves"].values())]
        ranked = [solve.deal.board for solve in solves if not why_unranked(solve)]
        assert len(ranked) == len(set(ranked))
        game = self.tab.game
        assert reduce(slide, (step.run for step in steps(game.log)), game.deal.board) == game.board

    @invariant()
    def its_link_gives_the_same_deal(self):
        game = self.tab.game
        [begin] = read_link(challenge(game, "").link, self.device.now().day)
        assert (begin.deal.board, begin.picture) == (game.deal.board, game.picture)

    @invariant()
    def note_what_was_reached(self):
        session = self.tab.session
        reached["a solve"] += session.game.phase is Phase.SOLVED
        reached["a stored solve"] += bool(self.device.database.tables["solves"])
        reached["a record"] += bool(session.records.seconds)
        reached["a hint"] += isinstance(getattr(session.mode, "hint", None), Route)
        reached["an undo"] += bool(session.game.undone)
        reached["watching"] += isinstance(session.mode, Watching)
        reached["the sheet"] += is_sheet_shown(session)


def test_any_play_keeps_the_game_whole_and_reaches_every_state():
    run_state_machine_as_test(AnyPlay, settings=settings(max_examples=60, stateful_step_count=40))
    assert len(+reached) == 10, reached
