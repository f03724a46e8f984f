"""A button that asks for a file."""

from collections.abc import Callable, Coroutine

from tessel.web.dom import Js, Node
from tessel.web.tasks import spawn


def on_file(button: Node, field: Node, take: Callable[[Js], Coroutine[object, None, None]]) -> None:
    def on_change(_: Js) -> None:
        if field.element.files.length:
            spawn(take(field.element.files.item(0)))
            field.element.value = ""  # So that the same file can be chosen again.

    button.on("click", lambda _: field.element.click())
    field.on("change", on_change)
