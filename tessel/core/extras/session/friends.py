"""The player's name, and their friends' results beside their own."""

from tessel.core.extras.records.table import (
    MOST_NAMES,
    Line,
    Table,
    has_room,
    is_kept,
    ranked,
    with_line,
)
from tessel.core.extras.session.intents import AskName, Named, RemoveLine, TableRead
from tessel.core.extras.session.menu import show_page, step_back
from tessel.core.extras.session.mini import stars_for
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.puzzle.deal import DATED, Kind
from tessel.core.records.dailies import result_of
from tessel.core.session.intents import Command, ShowPage, Topic, notice
from tessel.core.session.state import Session, World


def ask_name(session: Session, intent: AskName, world: World) -> Session:
    """The Share that was pressed waits for the answer."""
    session = show_page(session.remembering(asked_for_name=True), ShowPage(MenuPage.NAME), world)
    return session._replace(
        sheet=(sheet := sheet_of(session)) and sheet._replace(sharing=intent.sharing)
    )


def take_name(session: Session, intent: Named, world: World) -> Session:
    session = session.remembering(name=intent.name, asked_for_name=True)
    return step_back(session, Command.BACK, world) if page_of(session) is MenuPage.NAME else session


def take_in_table(session: Session, intent: TableRead, world: World) -> Session:
    is_same = intent.table == session.loaded.table
    return session if is_same else session.with_loaded(table=intent.table)


def add_line(session: Session, line: Line, world: World) -> Session:
    """A week's old lines go only now, when a link has borne the clock out."""
    today = world.now().day.number
    # Many have three stars, so a Mini's link with no name is taken for a friend's.
    is_own = line == own_line(session, line.kind, line.day) and (
        line.name or line.kind is Kind.DAILY
    )
    if is_own or not is_kept(line, today):
        return session
    table: Table = tuple(one for one in session.loaded.table if is_kept(one, today))
    if not has_room(table, line):
        return session._replace(notice=notice(News.TABLE_FULL, limit=MOST_NAMES))
    is_taken_back = session.notice and session.notice.answer == line
    session = session._replace(notice=notice(Topic.TAKEN_BACK)) if is_taken_back else session
    return session.with_loaded(table=with_line(table, line))


def remove_line(session: Session, intent: RemoveLine, world: World) -> Session:
    table = session.loaded.table
    if not (gone := next((one for one in table if line_key(one) == intent.key), None)):
        return session
    session = session._replace(notice=notice(News.LINE_REMOVED, answer=gone))
    return session.with_loaded(table=tuple(one for one in table if one != gone))


def line_key(line: Line) -> str:
    return " ".join(map(str, line))


def own_line(session: Session, kind: Kind, day: int) -> Line | None:
    if not (solve := result_of(session.records.dailies, kind, day)):
        return None
    line = Line(day, kind, session.settings.name, solve.hinted)
    if kind is Kind.MINI:
        return line._replace(stars=stars_for(solve))
    return line._replace(seconds=solve.seconds, moves=solve.moves)


def tables(session: Session) -> dict[int, list[tuple[Line, bool]]]:
    """Each day that a friend has a line on, today first. True marks the player's own."""
    today = session.now.day.number
    friends = [line for line in session.loaded.table if is_kept(line, today)]

    def table_of(day: int) -> list[tuple[Line, bool]]:
        own = [line for kind in DATED if (line := own_line(session, kind, day))]
        lines = ranked((*own, *(line for line in friends if line.day == day)))
        return [(line, any(line is one for one in own)) for line in lines]

    days = sorted({line.day for line in friends}, key=lambda day: (day != today, -day))
    return {day: table_of(day) for day in days}
