"""The `tessel` command."""

from tessel.cli.commands import main

__all__ = ["main"]
