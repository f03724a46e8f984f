"""The journey's page: Start or Continue, and its pictures as an album that fills."""

from collections.abc import Iterator
from functools import cache

from tessel.core.extras.journey.course import PUZZLES_A_CHAPTER, PUZZLES_A_PICTURE
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import next_puzzle, stars_of
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.text import journey as words
from tessel.core.extras.text.exercises import lesson_title
from tessel.core.pictures import picture_path
from tessel.core.session.settings import Experience
from tessel.core.session.state import Session
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, stamp


def view(sheet: Node, base: str) -> Follower:
    page = sheet.find("#journey-page")

    @cache
    def chapters() -> list[_Chapter]:
        """They are made when the page first opens, since the Menu should not wait for them."""
        made = [_Chapter(index, base) for index in range(len(PUZZLES) // PUZZLES_A_CHAPTER)]
        page.find(".album").children(chapter.node for chapter in made)
        return made

    def shown(session: Session) -> object:
        return page_of(session) is MenuPage.JOURNEY and session.experience

    def show_album(session: Session) -> None:
        if shown(session):
            page.button("journey").text(words.carry_on_label(session.experience.stars))
            page.find(".next-up").text(unbroken(words.standing(session.experience.stars)))
            for chapter in chapters():
                chapter.render(session.experience)

    return when_changed(shown, show_album)


class _Chapter:
    """Closed, it shows its pictures small. Only once it is opened does it get its buttons."""

    def __init__(self, index: int, base: str) -> None:
        self.node, self._base = stamp("chapter"), base
        first = index * PUZZLES_A_CHAPTER + 1
        self._puzzles = [PUZZLES[first + at] for at in range(PUZZLES_A_CHAPTER)]
        self._cards: dict[int, Node] = {}
        self._lessons: dict[int, Node] = {}
        self._experience = Experience()
        self.node.find("b").text(words.chapter_name(index))
        self._small = self.node.find_all("summary i")
        for small, puzzle in zip(self._small, self._puzzles[::PUZZLES_A_PICTURE], strict=True):
            small.find("img").attribute("src", base + picture_path(puzzle.picture))
        self.node.on("toggle", lambda _: self._show_steps())

    def render(self, experience: Experience) -> None:
        self._experience = experience
        counts = [stars_of(experience.stars, puzzle.number) for puzzle in self._puzzles]
        self.node.find("small").text(words.star_count(sum(counts)))
        for at, small in enumerate(self._small):
            small.variable(
                "--done", sum(map(bool, counts[at * PUZZLES_A_PICTURE :][:PUZZLES_A_PICTURE]))
            )
        self.node.flag("open", PUZZLES[next_puzzle(experience.stars)] in self._puzzles)
        self._show_steps()

    def _show_steps(self) -> None:
        if not self.node.element.open:
            return
        if not self._cards:
            self.node.find(".steps-of").children(self._made())
        stars, ticks = self._experience.stars, self._experience.lessons
        for number, button in self._cards.items():
            button.attribute("data-stars", str(count := stars_of(stars, number)))
            button.attribute("aria-label", words.puzzle_label(PUZZLES[number], count))
            button.attribute("aria-current", "step" if number == next_puzzle(stars) else "false")
        for tick, button in self._lessons.items():
            button.find(".tick").flag("hidden", tick not in ticks)

    def _made(self) -> Iterator[Node]:
        for first in self._puzzles[::PUZZLES_A_PICTURE]:
            for index, lesson in enumerate(LESSONS):
                if lesson.before == first.number:
                    self._lessons[lesson.tick] = button = stamp("lesson")
                    button.attribute("value", str(index))
                    button.find("b").text(lesson_title(index))
                    yield button
            picture = stamp("album-picture")
            picture.find("img").attribute("src", self._base + picture_path(first.picture))
            for number, button in enumerate(picture.find_all("button"), first.number):
                self._cards[number] = button
                button.attribute("value", str(number))
                button.find("b").text(str(number))
            yield picture
