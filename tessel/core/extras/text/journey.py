"""The words of the journey: its page, and its puzzles."""

from tessel.core.extras.journey.course import PUZZLES_A_CHAPTER, Idea
from tessel.core.extras.journey.puzzles import PUZZLES, Puzzle
from tessel.core.extras.journey.stars import Stars, next_puzzle, stars_of
from tessel.core.text.figures import dotted
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.titles import title

_CHAPTERS = (
    phrase("First steps"),
    phrase("Two rows"),
    phrase("A whole 3×3"),
    phrase("Up to 4×4"),
    phrase("Think ahead"),
    phrase("No numbers"),
    phrase("More room"),
    # Translators: The hardest puzzles.
    phrase("Knots"),
)
_TIPS = {
    Idea.SLIDE: phrase("Slide tiles into the gap to make the picture."),
    Idea.COLUMN_PAIR: phrase("Put 4 where 7 belongs, and 7 to its right. Then slide both in."),
    Idea.COLUMN_TRAP: phrase("If 7 and 4 block each other, take 7 off to the right first."),
    Idea.ROW_PAIR: phrase("Put 2 where 3 belongs, and 3 under it. Then slide both in."),
    Idea.ROW_TRAP: phrase("If 3 and 2 block each other, take 3 down first."),
    Idea.ONE_TILE: phrase("First 1. Then 2 and 3 together, and then 4 and 7."),
    Idea.TWO_COLUMNS: phrase("The same trick twice: 9 and 13 together, and then 10 and 14."),
    Idea.SECOND_ROW: phrase("First 5, then 6. Then 7 and 8 together, as you did 2 and 3."),
    Idea.TOP_ROW: phrase("Finish the top row. Its last two, 3 and 4, go in together."),
    Idea.EVERYTHING: phrase("Row by row, and then the last two rows in pairs. You know it all."),
    Idea.STEP_BACK: phrase("Find the shortest way. A tile must first go the wrong way."),
    Idea.NO_NUMBERS: phrase("The shortest way, with only the picture to go by."),
    Idea.ROOM: phrase("The shortest way. Look before you move: Undo is free."),
    Idea.KNOT: phrase("The shortest way. Tiles that look right may have to give way."),
}


def chapter_name(index: int) -> str:
    return say(_CHAPTERS[index])


def chapter_of(puzzle: Puzzle) -> str:
    return chapter_name((puzzle.number - 1) // PUZZLES_A_CHAPTER)


def puzzle_name(puzzle: Puzzle) -> str:
    return say("Puzzle {number}", number=puzzle.number)


def tip(puzzle: Puzzle) -> str:
    return say(_TIPS[puzzle.idea])


def star_count(count: int) -> str:
    return say_count("{count} star", "{count} stars", count)


def puzzle_label(puzzle: Puzzle, count: int) -> str:
    return dotted(puzzle_name(puzzle), title(puzzle.picture), star_count(count) if count else "")


def carry_on_label(stars: Stars) -> str:
    # Translators: Both are the button at the top of the journey's page.
    return say("Continue") if stars else say("Start")


def standing(stars: Stars) -> str:
    """Under that button, and on the Menu's first page."""
    if not stars:
        return say("From three moves to any puzzle")
    total = sum(stars_of(stars, number) for number in PUZZLES)
    return dotted(puzzle_name(PUZZLES[next_puzzle(stars)]), star_count(total))
