"""Replaces the library's module: a page cannot start a process, and asyncio reads only these.

Remove this when Pyodide's start no longer imports `subprocess`.
"""

PIPE, STDOUT, DEVNULL = -1, -2, -3
