"""Settings, Language and About. Each switch and list is named for the setting that it shows."""

from tessel.core.session.intents import Notice, Topic
from tessel.core.session.state import Session
from tessel.core.text.notices import notice_text
from tessel.web.extras.platform import feedback
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, spawn, when_changed
from tessel.web.platform import player_language
from tessel.web.platform.dom import Node
from tessel.web.ports import DownloadError, Downloads

_LICENCES = "../licences.txt"  # Beside the release's folder, at an address that does not change.


def view(sheet: Node) -> Follower:
    sheet.find(".haptics").flag("hidden", not feedback.can_vibrate())

    offered, languages = player_language.offered(), sheet.find(".languages")
    sheet.find(".language").flag("hidden", not offered)
    for row, (code, name) in Rows(languages, "language").show([*offered.items()]):
        row.attribute("value", code)
        row.attribute("lang", code)
        row.text(name)
    choices = {button.element.value: button for button in languages.find_all("button")}

    def render(session: Session) -> None:
        settings = session.settings
        for switch in sheet.find_all("[role=switch]"):
            switch.element.checked = bool(getattr(settings, switch.element.name))
        for choice in sheet.find_all("select[name]"):
            choice.element.value = getattr(settings, choice.element.name)
        for code, button in choices.items():
            button.pressed(code == settings.language)
        sheet.find(".language small").text(
            choices.get(settings.language, choices[""]).element.textContent
        )

    return when_changed(lambda session: session.settings, render)


def show_licences(details: Node, downloads: Downloads) -> None:
    """They open inside the sheet, since an iOS home-screen app has no way back from a page."""
    text = details.find("pre")

    async def show() -> None:
        text.text(notice_text(Notice(Topic.DOWNLOADING)))
        try:
            text.text(await downloads.read(_LICENCES, bytes.decode))
        except DownloadError:
            text.text(notice_text(Notice(Topic.DOWNLOAD_FAILED)))

    details.flag("hidden", not downloads.base)  # Only a built site has the file.
    details.on("toggle", lambda _: details.element.open and spawn(show()))
