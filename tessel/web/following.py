"""Ways for a view or an effect to follow the session.

Each compares the session with what it last acted on. So the first session is no special case, and
the same session twice does nothing.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import TypeAlias, TypeVar

from tessel.core.session.state import Session

T = TypeVar("T")

Follower: TypeAlias = Callable[[Session], object]
"""A view or an effect."""
Work: TypeAlias = Coroutine[object, None, object]

_UNSEEN = object()
# The event loop would let a task that nobody else holds be collected before it ends.
_running: set[object] = set()


def show(session: Session, followers: Iterable[Follower]) -> None:
    """One that fails is reported, and does not stop the others."""
    for follower in followers:
        try:
            follower(session)
        except Exception as error:
            report(error)


def begin(errand: Callable[[], Work | None]) -> None:
    """The errand acts at once, and any work that it leaves is seen through."""
    try:
        if work := errand():
            spawn(work)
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


def again(
    timer: asyncio.Handle | None, seconds: float, act: Callable[[], object]
) -> asyncio.Handle:
    """Act after so many seconds, in place of whatever the timer was to do."""
    if timer:
        timer.cancel()
    return asyncio.get_running_loop().call_later(seconds, act)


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
