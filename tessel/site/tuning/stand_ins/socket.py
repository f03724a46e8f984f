"""Replaces the library's module: a page cannot open a socket, and asyncio reads only these.

Remove this when Pyodide's start no longer imports `socket`.
"""

AF_UNSPEC, AI_PASSIVE = 0, 1
