"""Tessel, a sliding picture puzzle whose code is Python running in the browser."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tessel.api import BoardError, solve

__all__ = ["BoardError", "solve"]


def __getattr__(name: str) -> object:
    # The browser imports this package at start, long before it has fetched the solver.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tessel import api

    return getattr(api, name)
