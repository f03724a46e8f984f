"""The dialog itself: it is open exactly when the session says so."""

from pathlib import Path

from tessel.core.session.queries.layers import shown_notice
from tessel.core.session.state import MenuPage, Session
from tessel.core.text import menu as menu_text
from tessel.core.text.notices import answer_label, notice_text
from tessel.web.platform import files, text_size
from tessel.web.platform.dom import document, find, window
from tessel.web.ports import Downloads
from tessel.web.views.sheet import boards, crop, learn, menu, pictures, records, settings, today


class Dialog:
    def __init__(self, downloads: Downloads) -> None:
        _add_to_page()
        self._dialog = dialog = find(".sheet")
        self._status = dialog.find(".status p")
        self._pages = [
            self._show_page,
            *(page.view(dialog, downloads.base) for page in (menu, today, pictures)),
            *(page.view(dialog) for page in (records, learn, boards, settings, crop)),
        ]
        self._open = False
        self._shown: tuple[MenuPage, ...] = ()
        self._scrolled: dict[MenuPage, float] = {}
        dialog.find(".from-safari").flag("hidden", not files.is_home_screen_app())
        settings.show_licences(dialog.find(".licences"), downloads)

    def render(self, session: Session) -> None:
        was_open, self._open = self._open, session.sheet is not None
        if self._open and not was_open:
            self._dialog.element.showModal()
        elif was_open and not self._open:
            self._note_scroll()
            self._dialog.element.close()
        if self._open or was_open:
            notice = shown_notice(session)
            self._status.text(notice_text(notice) if notice else "")
            self._dialog.find(".status button").text(answer_label(notice))
            for page in self._pages:
                page(session)

    def _show_page(self, session: Session) -> None:
        """A page that is gone back to is scrolled as it was, with the focus where it was left."""
        was, pages = self._shown, session.sheet.pages if session.sheet else ()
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


def _add_to_page() -> None:
    """The sheet's styles and markup come with its code, and speed mode's with them."""
    rules = "".join(path.read_text("utf-8") for path in sorted(Path("styles/sheet").iterdir()))
    document.head.insertAdjacentHTML("beforeend", f"<style>{rules}</style>")
    text_size.fit_queries(document.head.lastElementChild.sheet)
    addition = document.createElement("template")
    addition.innerHTML = Path(__file__).with_name("sheet.html").read_text("utf-8")
    window.translateMarkup(addition)
    document.body.append(addition.content)
