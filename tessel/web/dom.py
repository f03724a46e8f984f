"""The few DOM operations that the views need."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

Js: TypeAlias = Any
"""A JavaScript object, seen through Pyodide."""


class Node:
    """An element that remembers what was written to it, so that only changes reach the page."""

    def __init__(self, element: Js) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def find(self, selector: str) -> "Node":
        return Node(self.element.querySelector(selector))

    def text(self, text: str) -> None:
        if self._changes("#text", text):
            self.element.textContent = text

    def attribute(self, name: str, value: str) -> None:
        if self._changes(name, value):
            self.element.setAttribute(name, value)

    def flag(self, name: str, on: bool) -> None:
        """Set or clear a boolean attribute, such as `disabled`."""
        if self._changes(name, on):
            self.element.toggleAttribute(name, on)

    def mark(self, name: str, on: bool) -> None:
        """Add or remove a class."""
        if self._changes(f".{name}", on):
            self.element.classList.toggle(name, on)

    def variable(self, name: str, value: float | str) -> None:
        """Set a CSS custom property."""
        if self._changes(name, value):
            self.element.style.setProperty(name, str(value))

    def focus(self) -> None:
        self.element.focus(preventScroll=True)

    def _changes(self, key: str, value: object) -> bool:
        changes = self._written.get(key) != value
        self._written[key] = value
        return changes


class Timer:
    """A timeout that can be set again and again, with one proxy for its whole life."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = create_proxy(action)
        self._pending = 0

    def set(self, ms: float) -> None:
        self.cancel()
        self._pending = window.setTimeout(self._action, ms)

    def cancel(self) -> None:
        window.clearTimeout(self._pending)


def find(selector: str) -> Node:
    return Node(document.querySelector(selector))


def closest(event: Js, selector: str) -> Js | None:
    """The nearest match at or above the event's target."""
    target = event.target
    found = target.closest(selector) if hasattr(target, "closest") else None
    return None if is_none(found) else found


def listen(target: Js, event: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for the life of the page. Call it once: the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler), **options)


def stamp(template: str) -> Node:
    """A fresh copy of the element in a `<template>`."""
    return Node(document.getElementById(template).content.firstElementChild.cloneNode(True))
