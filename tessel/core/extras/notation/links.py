"""Links: what the fragment of an address asks for. The format is in docs/links.md."""

import re
from collections.abc import Collection
from typing import TypeAlias

from tessel.core.extras.gifts.gift import read_gift, write_gift
from tessel.core.extras.journey.minis import mini_deal
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import MOST_STARS
from tessel.core.extras.names import read_name
from tessel.core.extras.notation.board_text import LINK
from tessel.core.extras.notation.boards import holds_board, read_board
from tessel.core.extras.notation.link_fields import day_of, fields_of
from tessel.core.extras.records.table import Line
from tessel.core.extras.session.intents import Begin, OpenGift, PlayMini, StartPuzzle, StartSpeed
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day, iso_date
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal
from tessel.core.puzzle.race import read_race, with_race
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, Intent, ShowPage

Fields: TypeAlias = dict[str, str]

LONGEST_LINK = 8000
_MOST_DIGITS = 6
_LONGEST_QUOTE = 40
_TODAY = ("", "today", "1", "true", "yes", "on")
# A link ends at a space, but a board that was typed into one may have spaces of its own.
_FRAGMENT = r"((?:board=(?:(?!\s\S*://)[^&\r\n])*|\S)*)"
# The surest first: a fragment after an address, a fragment alone, and an address alone.
_LINKS = (
    rf"://[^#\s]*#{_FRAGMENT}",
    rf"#(?=(?:\S*&)?(?:board|daily|mini|gift|size|picture|journey|learn|speed)\b){_FRAGMENT}",
    r"://()",
)


def read_entry(text: str, today: Day) -> list[Intent]:
    """What typed or pasted text asks for: all that a link in it does, or else its board."""
    fragments = next(filter(None, (re.findall(link, text, re.IGNORECASE) for link in _LINKS)), [])
    # Beside a board, `#speed` is a comment and an address is a title.
    if not fragments or (holds_board(text) and not any(map(LINK.match, text.splitlines()))):
        return [Begin(custom_deal(read_board(text)))]
    asked, *others = (_read_in_prose(fragment, today) for fragment in fragments)
    if any(repr(other) != repr(asked) for other in others):
        raise RefusalError(Cause.SEVERAL_BOARDS)
    return [Command.CLOSE_MENU, *asked]  # Under the Menu, a size that is in play deals nothing.


def _read_in_prose(fragment: str, today: Day) -> list[Intent]:
    try:
        return read_link(fragment, today)
    except RefusalError as refusal:
        if refusal.cause not in (Cause.NOT_A_TILE, Cause.NOT_A_MOVE):
            raise
    return read_link(fragment.split()[0], today)  # The words after its board are the message's.


def read_link(fragment: str, today: Day) -> list[Intent]:
    """Everything that the link asks for, or a refusal and nothing."""
    if len(fragment) > LONGEST_LINK:
        raise RefusalError(Cause.LINK_TOO_LONG, limit=LONGEST_LINK)
    fields = fields_of(fragment)
    size = _one_of(fields, "size", SIZES, Cause.NO_SUCH_SIZE)
    picture = _one_of(fields, "picture", CATALOGUE, Cause.NO_SUCH_PICTURE)
    if len(fields.keys() & {"board", "daily", "mini", "gift"}) > 1:
        raise RefusalError(Cause.SEVERAL_PUZZLES)
    if "gift" in fields:
        return [OpenGift(write_gift(read_gift(fields["gift"])))]
    if "mini" in fields:
        day = _day(fields["mini"], today)
        _check_size(size, mini_deal(day))
        return [PlayMini(day.number), *_friends_mini(fields, day)]
    if begin := _begin(fields, today):
        _check_size(size, begin.deal)
        return [Begin(begin.deal, picture or begin.picture), *_friends_daily(begin.deal)]
    asked: list[Intent] = [ChooseSize(size)] if size else []
    asked = [StartSpeed(size)] if "speed" in fields else asked
    asked += [ChoosePicture(picture)] if picture else []
    if fields.get("journey"):
        asked.append(StartPuzzle(_one_of(fields, "journey", PUZZLES, Cause.NO_SUCH_PUZZLE) or 1))
    elif "journey" in fields or "learn" in fields:
        asked.append(ShowPage(MenuPage.JOURNEY))
    if not asked:
        raise RefusalError(Cause.LINK_EMPTY)
    return asked


def _check_size(size: int | None, deal: Deal) -> None:
    if size and size != deal.size:
        raise RefusalError(Cause.SIZE_CONFLICT, asked=size, size=deal.size)


def _friends_mini(fields: Fields, day: Day) -> list[Line]:
    stars = _one_of(fields, "stars", range(1, MOST_STARS + 1), Cause.NO_SUCH_STARS)
    name = read_name(fields.get("from", ""))
    return [Line(day.number, Kind.MINI, name, "hinted" in fields, stars)] if stars else []


def _friends_daily(deal: Deal) -> list[Line]:
    if not (deal.day and (result := deal.target)):
        return []
    line = Line(deal.day.number, Kind.DAILY, result.name, result.hinted)
    return [line._replace(seconds=result.seconds, moves=result.moves)]


def _begin(fields: Fields, today: Day) -> Begin | None:
    if "daily" in fields:
        deal = daily_deal(_day(fields["daily"], today))
    elif "board" in fields:
        deal, daily = custom_deal(read_board(fields["board"])), daily_deal(today)
        deal = daily if deal.board == daily.board else deal
    else:
        return None
    seconds, moves = _count(fields, "time"), _count(fields, "moves")
    if seconds is not None or moves is not None:
        name, race = read_name(fields.get("from", "")), read_race(fields.get("race", ""))
        target = Target(seconds, moves, "hinted" in fields, name=name)
        deal = deal._replace(target=with_race(target, deal.board, race))
    return Begin(deal, daily_picture(deal.day) if deal.day else None)


def _day(text: str, today: Day) -> Day:
    if text.lower() in _TODAY:
        return today
    day = day_of(text)
    if not day:
        raise RefusalError(Cause.DATE_UNREADABLE, text=text[:_LONGEST_QUOTE], date=iso_date(today))
    if day.number > today.number + 1:  # It is already tomorrow for a friend further east.
        raise RefusalError(Cause.DATE_AHEAD, date=text)
    return Day(day.number, today.zone)


def _number(text: str) -> int | None:
    digits = text.strip()
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


def _count(fields: Fields, name: str) -> int | None:
    if name not in fields:
        return None
    number = _number(fields[name])
    if number is None:
        raise RefusalError(Cause.NOT_A_FIGURE, name=name, digits=_MOST_DIGITS)
    return number


def _one_of(fields: Fields, name: str, choices: Collection[int], cause: Cause) -> int | None:
    if name not in fields:
        return None
    # A size may be written 3x3.
    sides = {_number(side) for side in fields[name].lower().replace("×", "x").split("x")}
    chosen = sides.pop()
    if sides or chosen not in choices:
        raise RefusalError(cause, least=min(choices), most=max(choices))
    return chosen
