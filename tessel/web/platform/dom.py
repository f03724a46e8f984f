"""The few DOM operations that the views need."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeAlias

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

__all__ = ["document", "window"]

Js: TypeAlias = Any
"""A JavaScript object, seen through Pyodide."""


class Node:
    """An element that remembers what was written to it, so that only changes reach the page.

    It remembers only what it wrote with success, so a write that failed is made again.
    """

    def __init__(self, element: Js) -> None:
        self.element = element
        self._written: dict[str, object] = {}
        self._classes: dict[str, bool] = {}
        self._found: dict[str, Node] = {}

    def find(self, selector: str) -> "Node":
        """The same Node each time, so that it keeps its memory."""
        if selector not in self._found:
            self._found[selector] = Node(self.element.querySelector(selector))
        return self._found[selector]

    def button(self, command: str) -> "Node":
        return self.find(f'[data-command="{command}"]')

    def find_all(self, selector: str) -> list["Node"]:
        return [Node(element) for element in self.element.querySelectorAll(selector)]

    def on(self, event: str, handler: Callable[[Js], object]) -> None:
        listen(self.element, event, handler)

    def text(self, text: str) -> None:
        if self._written.get("#text") != text:
            self.element.textContent = self._written["#text"] = text

    def markup(self, html: str) -> None:
        """Only for the game's own markup. A player's text goes in through `text`."""
        if self._written.get("#markup") != html:
            self.element.innerHTML = self._written["#markup"] = html

    def children(self, nodes: "Iterable[Node]") -> None:
        self.element.replaceChildren(*(node.element for node in nodes))

    def attribute(self, name: str, value: str) -> None:
        if self._written.get(name) != value:
            self._set_attribute(name, value)
            self._written[name] = value

    def flag(self, name: str, on: bool) -> None:
        """Set or clear a boolean attribute, such as `disabled`."""
        if self._written.get(name) != on:
            self.element.toggleAttribute(name, on)
            self._written[name] = on

    def pressed(self, on: bool) -> None:
        self.attribute("aria-pressed", "true" if on else "false")

    def toggle_class(self, name: str, on: bool) -> None:
        if self._classes.get(name) != on:
            self._toggle_class(name, on)
            self._classes[name] = on

    def variable(self, name: str, value: float | str) -> None:
        """Set a CSS custom property."""
        if self._written.get(name) != value:
            self._set_property(name, str(value))
            self._written[name] = value

    def focus(self, in_view: bool = False) -> None:
        if not self._matches(":focus"):  # Focusing forces a layout, even in place.
            self.element.focus(preventScroll=True)
            if in_view:
                self.element.scrollIntoView(block="nearest")

    # Each look-up of a JavaScript method makes a proxy, which costs more than the call does.
    @cached_property
    def _set_attribute(self) -> Js:
        return self.element.setAttribute

    @cached_property
    def _matches(self) -> Js:
        return self.element.matches

    @cached_property
    def _toggle_class(self) -> Js:
        return self.element.classList.toggle

    @cached_property
    def _set_property(self) -> Js:
        return self.element.style.setProperty


def find(selector: str) -> Node:
    return Node(document.querySelector(selector))


def closest(event: Js, selector: str) -> Js | None:
    """The nearest match at or above the event's target."""
    search = getattr(event.target, "closest", None)
    found = None if search is None else search(selector)
    return None if is_none(found) else found


def listen(target: Js, event: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for the life of the page. Call it once: the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler), **options)


def stamp(template: str) -> Node:
    """A fresh copy of the element in a `<template>`."""
    return Node(document.getElementById(template).content.firstElementChild.cloneNode(True))


def create(tag: str) -> Node:
    return Node(document.createElement(tag))
