"""Replaces the library's module: Pyodide has its own event loop, and takes only a base class here.

Remove this when Pyodide's start no longer imports `asyncio.unix_events`.
"""

from asyncio import events

__all__ = ()

_DefaultEventLoopPolicy = vars(events)["_BaseDefaultEventLoopPolicy"]
