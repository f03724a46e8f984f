"""The dialog itself: it is open exactly when the session says so."""

from functools import cached_property

from tessel.core.extras.session.sheet import MenuPage, sheet_of
from tessel.core.extras.text import menu as menu_text
from tessel.core.extras.text.notices import answer_label, notice_text
from tessel.core.session.showing import shown_notice
from tessel.core.session.state import Session
from tessel.web.extras.platform import files
from tessel.web.extras.views.menu import (
    album,
    crop,
    doors,
    fields,
    gifts,
    pictures,
    records,
    settings,
    targets,
    today,
)
from tessel.web.following import Follower
from tessel.web.platform.dom import find
from tessel.web.ports import Downloads


class Dialog:
    def __init__(self, downloads: Downloads) -> None:
        self._dialog, self._downloads = find(".sheet"), downloads
        self._open = False
        self._shown: tuple[MenuPage, ...] = ()
        self._scrolled: dict[MenuPage, float] = {}

    @cached_property
    def _pages(self) -> list[Follower]:
        """They are made when the Menu first opens, since that takes several frames."""
        dialog, downloads = self._dialog, self._downloads
        dialog.find(".from-safari").flag("hidden", not files.is_home_screen_app())
        settings.show_licences(dialog.find(".licences"), downloads)
        return [
            self._show_page,
            *(page.view(dialog, downloads.base) for page in (doors, today, pictures, album, gifts)),
            *(page.view(dialog) for page in (records, targets, fields, settings, crop)),
        ]

    def render(self, session: Session) -> None:
        was_open, self._open = self._open, session.sheet is not None
        if self._open and not self._dialog.element.open:
            # If the browser has closed it, it is back at once and does not rise again.
            self._dialog.toggle_class("rising", not was_open)
            self._dialog.element.showModal()
        elif was_open and not self._open:
            self._note_scroll()
            self._dialog.element.close()
        if self._open or was_open:
            notice = shown_notice(session)
            self._dialog.find(".status p").text(notice_text(notice) if notice else "")
            self._dialog.find(".status button").text(answer_label(notice))
            for page in self._pages:
                page(session)

    def _show_page(self, session: Session) -> None:
        """A page that is gone back to is scrolled as it was, with the focus where it was left."""
        was, pages = self._shown, sheet.pages if (sheet := sheet_of(session)) else ()
        if pages == was or not pages:
            self._shown = pages
            return
        dialog, shown = self._dialog, pages[-1]
        self._note_scroll()
        self._shown = pages
        dialog.attribute("data-page", shown)
        dialog.find("h2").text(menu_text.heading(shown))
        dialog.find(".top .back").flag("hidden", len(pages) == 1)
        for page in MenuPage:
            dialog.find(f"#{page}-page").flag("hidden", page is not shown)
        is_back = pages == was[: len(pages)]
        is_resumed = is_back or (len(pages) > 1 and not was)
        dialog.find(".pages").element.scrollTop = self._scrolled.get(shown, 0) if is_resumed else 0
        way_in = is_back and dialog.find(f"#{shown}-page [value={was[len(pages)]}]").element
        (way_in or dialog.find("h2").element).focus()

    def _note_scroll(self) -> None:
        if self._shown and self._dialog.element.open:
            self._scrolled[self._shown[-1]] = self._dialog.find(".pages").element.scrollTop
