"""Servers on loopback."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running(command, **options):
    """Run a server until the block ends, and give the address that it prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **pipes, **options) as server:
        try:
            port = next(
                found[1]
                for line in server.stdout
                if (found := re.search(r"http://[\w.]+:(\d+)/", line))
            )
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def http_server(folder):
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    return running(command, cwd=folder)
