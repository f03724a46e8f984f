"""The dialog itself: it is open exactly when the session says so."""

from pathlib import Path

from tessel.core.session.queries.layers import shown_notice
from tessel.core.session.state import Session, Tab
from tessel.core.text.notices import answer_label, notice_text
from tessel.web.following import when_changed
from tessel.web.platform import files
from tessel.web.platform.dom import document, find, window
from tessel.web.ports import Downloads
from tessel.web.views.sheet import boards, calendar, crop, learn, play, records, settings


class Dialog:
    def __init__(self, downloads: Downloads) -> None:
        _add_to_page()
        self._dialog = dialog = find(".sheet")
        self._status = dialog.find(".status p")
        sections = (records, calendar, learn, boards, settings, crop)
        self._sections = [
            when_changed(lambda session: session.sheet and session.sheet.tab, self._show_tab),
            play.view(dialog, downloads.base),
            *(section.view(dialog) for section in sections),
        ]
        self._tabs = {Tab(tab.element.value): tab for tab in dialog.find_all("[role=tab]")}
        self._open = False
        dialog.find(".from-safari").flag("hidden", not files.is_home_screen_app())
        settings.show_licences(dialog.find(".licences"), downloads)

    def render(self, session: Session) -> None:
        was_open, self._open = self._open, session.sheet is not None
        if self._open and not was_open:
            self._dialog.element.showModal()
        elif was_open and not self._open:
            self._dialog.element.close()
        if self._open or was_open:
            notice = shown_notice(session)
            self._status.text(notice_text(notice) if notice else "")
            self._dialog.find(".status button").text(answer_label(notice))
            for section in self._sections:
                section(session)

    def _show_tab(self, session: Session) -> None:
        if not session.sheet:
            return
        shown = session.sheet.tab
        self._dialog.toggle_class("learning", shown is Tab.LEARN)
        for tab in Tab:
            self._dialog.find(f"#{tab}-panel").flag("hidden", tab is not shown)
        for tab, button in self._tabs.items():
            button.attribute("aria-selected", str(tab is shown).lower())
            button.attribute("tabindex", "0" if tab is shown else "-1")
        self._dialog.find(".sections").element.scrollTop = 0


def _add_to_page() -> None:
    """The sheet's styles and markup come with its code, and speed mode's averages with them."""
    rules = "".join(path.read_text("utf-8") for path in sorted(Path("styles/sheet").iterdir()))
    document.head.insertAdjacentHTML("beforeend", f"<style>{rules}</style>")
    addition = document.createElement("template")
    addition.innerHTML = Path(__file__).with_name("sheet.html").read_text("utf-8")
    window.translateMarkup(addition)
    document.body.append(addition.content)
    find(".prog > div").element.after(find(".averages").element)
