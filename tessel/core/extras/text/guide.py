"""The guide's words: what to do next, and why."""

from tessel.core.extras.teaching.method import Aim, Goal
from tessel.core.text.language import phrase, say

# Translators: Both values are tiles' numbers. To park is to put a tile somewhere for now.
_PARK = phrase("Park *{tile}* where {partner} belongs")
# Translators: "Home" is always a tile's place in the finished picture.
_TURN = phrase("Slide *{tile} and {partner}* home")
_LINES = {
    Aim.PARK_IN_ROW: _PARK,
    Aim.JOIN_IN_ROW: phrase("Bring *{tile}* under {partner}"),
    Aim.TURN_INTO_ROW: _TURN,
    Aim.FREE_FROM_ROW: phrase("Free *{tile}*: take it down, out of the way"),
    Aim.PARK_IN_COLUMN: _PARK,
    Aim.JOIN_IN_COLUMN: phrase("Bring *{tile}* to the right of {partner}"),
    Aim.TURN_INTO_COLUMN: _TURN,
    Aim.FREE_FROM_COLUMN: phrase("Free *{tile}*: take it off to the right"),
    Aim.TURN_LAST_THREE: phrase("Circle the *last three* tiles home"),
}

_JOIN = phrase("Leave {partner} parked, so that {tile} can follow it in.")
_FREE = phrase(
    "{tile} is stuck, too near {partner}. Lead it to the dashed square, and let {partner} move."
)
_TURN_IN = phrase(
    "Take the gap to {tile}’s home without moving either. Then slide in {tile}, and {partner}."
)
_REASONS = {
    Aim.PARK_IN_ROW: phrase(
        "The last two of a row go in together, so {tile} waits in the corner for {partner}."
    ),
    Aim.JOIN_IN_ROW: _JOIN,
    Aim.TURN_INTO_ROW: _TURN_IN,
    Aim.FREE_FROM_ROW: _FREE,
    Aim.PARK_IN_COLUMN: phrase(
        "Go a column at a time. {tile} and {partner} go in together, so {tile} waits below."
    ),
    Aim.JOIN_IN_COLUMN: _JOIN,
    Aim.TURN_INTO_COLUMN: _TURN_IN,
    Aim.FREE_FROM_COLUMN: _FREE,
    Aim.TURN_LAST_THREE: phrase(
        "Keep the gap going one way round the last four squares, and they all come home."
    ),
}


def goal_line(goal: Goal, size: int) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if goal.aim is not Aim.BRING_HOME:
        return say(_LINES[goal.aim], tile=goal.tile, partner=goal.partner)
    if goal.cell == 0:
        return say("Bring *{tile}* to the top left corner", tile=goal.tile)
    if goal.cell % size == 0:
        return say("Bring *{tile}* home, under {above}", tile=goal.tile, above=goal.tile - size)
    return say("Bring *{tile}* home, next to {left}", tile=goal.tile, left=goal.tile - 1)


def goal_reason(goal: Goal, size: int) -> str:
    """The trick behind the goal, or nothing for a plain step."""
    if goal.aim is not Aim.BRING_HOME:
        return say(_REASONS[goal.aim], tile=goal.tile, partner=goal.partner)
    if goal.cell == 0:
        return say(
            "Get the gap between {tile} and the dashed square, slide {tile} into it, and repeat.",
            tile=goal.tile,
        )
    if goal.cell % size == 0:
        return say("The tiles above are finished, so keep the gap away from them.")
    return ""


def guide_card(goal: Goal | None, size: int, is_ringed: bool = False) -> str:
    if is_ringed and goal and goal.cell == 0 and goal.aim is Aim.BRING_HOME:
        return say(
            "Slide the tile with the white ring, to lead {tile} to the dashed square.",
            tile=goal.tile,
        )
    reason = goal_reason(goal, size) if goal else ""
    return reason or say("Lead the framed tile to the dashed square. Leave finished tiles alone.")
