"""Files that are dropped or pasted on the page."""

from tessel.core.extras.input.dropped_file import file_intent
from tessel.web.app import App
from tessel.web.platform.dom import Js, closest, document, listen


def listen_for_files(app: App) -> None:
    def allow_drop(event: Js) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def take(event: Js, transfer: Js) -> None:
        # Cells copied from a spreadsheet come with a picture of themselves.
        if transfer.files.length and not (
            event.type == "paste" and closest(event, "textarea, input")
        ):
            event.preventDefault()
            file = transfer.files.item(0)
            app.dispatch(file_intent(file, file.name, file.type, app.session))

    listen(document, "dragover", allow_drop)
    listen(document, "drop", lambda event: take(event, event.dataTransfer))
    listen(document, "paste", lambda event: take(event, event.clipboardData))
