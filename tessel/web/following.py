"""Ways for a view or an effect to follow the session.

Each compares the session with what it last acted on. So the first session is no special case, and
the same session twice does nothing.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from operator import attrgetter
from typing import TypeAlias, TypeVar

from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.intents import Request
from tessel.core.session.state import Once, Session

T = TypeVar("T")

Follower: TypeAlias = Callable[[Session], object]
"""A view or an effect."""
Work: TypeAlias = Coroutine[object, None, object]

_ITEMS_A_TASK = 50
_UNSEEN = object()
_PLAY = {"board", "history", "undone", "moves", "ms", "actions", "log", "logged_ms"}
_all_but_play = attrgetter(*set(Game._fields) - _PLAY)
_all_but_the_mode = attrgetter(*set(Session._fields) - {"mode"})
# The event loop would let a task that nobody else holds be collected before it ends.
_running: set[object] = set()


def show(session: Session, followers: Iterable[Follower]) -> None:
    """One that fails is reported, and does not stop the others."""
    for follower in followers:
        try:
            follower(session)
        except Exception as error:
            report(error)


def report(error: BaseException) -> None:
    """Hand a failure to the event loop's handler, as asyncio does with one in a callback."""
    details = {"message": repr(error), "exception": error}
    asyncio.get_running_loop().call_exception_handler(details)


def when_changed(select: Callable[[Session], object], act: Follower) -> Follower:
    """Act on each session whose selected part is new."""
    last = _UNSEEN

    def follow(session: Session) -> None:
        nonlocal last
        if (selected := select(session)) != last:
            act(session)
            last = selected  # Only now, so that an act that fails is tried again.

    return follow


def on_each_step(act: Callable[[Session | None, Session], object]) -> Follower:
    """Act on each session and the one before it."""
    last: Session | None = None

    def follow(session: Session) -> None:
        nonlocal last
        before, last = last, session
        if session is not before:
            act(before, session)

    return follow


def while_wanted(select: Callable[[Session], T | None], work: Callable[[T], Work]) -> Follower:
    """Work on what the session wants, and stop as soon as it wants something else or nothing."""
    wanted: T | None = None
    task: asyncio.Task[object] | None = None

    def follow(session: Session) -> None:
        nonlocal wanted, task
        if (selected := select(session)) != wanted:
            if task:
                task.cancel()
            wanted = selected
            task = None if selected is None else spawn(work(selected))

    return follow


def while_true(holds: Callable[[Session], object], work: Callable[[], Work]) -> Follower:
    """Work for as long as the condition holds."""
    return while_wanted(lambda session: bool(holds(session)) or None, lambda _: work())


def on_request(begin: Callable[[Request, Session], Work | None]) -> Follower:
    """Begin each new request within the press that made it, and see its work through."""
    last: Once[Request] | None = None

    def follow(session: Session) -> None:
        nonlocal last
        if session.request is not last:
            last = session.request
            if last and (work := begin(last.what, session)):
                spawn(work)

    return follow


def apart_from_moves(*followers: Follower) -> Follower:
    """Followers that show nothing of a running game's board or clock, so a move can skip them."""
    return when_changed(_apart_from_play, lambda session: show(session, followers))


def _apart_from_play(session: Session) -> object:
    playing = session.playing
    if playing is None or (game := playing.game).phase is not Phase.RUNNING:
        return session
    return _all_but_the_mode(session), _all_but_play(game), bool(game.undone), playing.hint


async def in_slices(items: Iterable[T]) -> list[T]:
    """Takes items that are slow to make a few in each task, so that the game goes on meanwhile."""
    taken, rest = [], iter(items)
    while len(some := [*islice(rest, _ITEMS_A_TASK)]) == _ITEMS_A_TASK:
        taken += some
        await asyncio.sleep(0)
    return taken + some


def spawn(work: Coroutine[object, None, T]) -> asyncio.Task[T]:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finish)
    return task


def _finish(task: asyncio.Task[object]) -> None:
    _running.discard(task)
    # Nothing awaits the task, so a failure would otherwise never be seen.
    if not task.cancelled() and (error := task.exception()):
        report(error)
