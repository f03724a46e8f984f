"""A static host on loopback that can be as slow, odd or broken as real ones are."""

import socket
import struct
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler
from random import Random
from socketserver import ThreadingTCPServer
from urllib.parse import urlsplit

_PACKET_BYTES = 16_384
_LULL_SECONDS = 0.3


class Host(ThreadingTCPServer):
    """Each has its own port, so to a browser it is a new origin and a first visit.

    megabits: the speed of the link, which all requests share.
    last: a pattern for files that are held until the browser has stopped asking for others.
    redirects: where each path sends the browser.
    headers: more headers for the files that match each pattern.
    head: markup added to the end of the page's head, whoever asks for the page.
    forbidden: a pattern for addresses that are answered with 403.
    """

    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self, folder, megabits=None, last=None, redirects=None, headers=None, head="", forbidden=""
    ):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.folder, self.megabits, self.last = folder, megabits, last
        self.redirects, self.headers = redirects or {}, headers or {}
        self.head, self.forbidden = head, forbidden
        self.resets = lambda path, turn: False
        self.asked = Counter()
        self.held = []
        self.spoilers = []
        self._link = threading.Lock()
        self._busy_at = time.monotonic()

    def spoil_once(self, pattern, spoil):
        """The next file that matches is changed on its way, and still has status 200."""
        self.spoilers.append((pattern, spoil))

    def reset_at_random(self, share, seed):
        """Any request but the page's own may be reset, by its path and turn and not its timing."""
        self.resets = lambda path, turn: (
            path != "/" and Random(f"{seed} {path} {turn}").random() < share
        )

    def read(self, path):
        body = (self.folder / path.removeprefix("/")).read_bytes()
        if path.endswith("/index.html"):
            body = body.replace(b"</head>", f"{self.head}</head>".encode())
        self._busy_at = time.monotonic()
        if self.last and fnmatch(path, self.last):
            self.held.append(path)
            while time.monotonic() < self._busy_at + _LULL_SECONDS:
                time.sleep(_LULL_SECONDS / 10)
        for pattern, spoil in self.spoilers:
            if fnmatch(path, pattern):
                self.spoilers.remove((pattern, spoil))
                return spoil(body)
        return body

    def send(self, body, stream):
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            if self.megabits:
                with self._link:
                    time.sleep(len(packet) * 8 / (self.megabits * 1e6))
            stream.write(packet)
            self._busy_at = time.monotonic()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            self._answer(self.server, urlsplit(self.path).path)

    def do_HEAD(self):
        self.do_GET()

    def _answer(self, host, path):
        host.asked[path] += 1
        if host.resets(path, host.asked[path]):
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
            return
        if fnmatch(path, host.forbidden):
            self.send_error(403)
            return
        if path in host.redirects:
            self._send_head(302, {"Location": host.redirects[path], "Content-Length": 0})
            return
        path += "index.html" if path.endswith("/") else ""
        try:
            body = host.read(path)
        except FileNotFoundError:
            self.send_error(404)
            return
        headers = {"Content-Type": self.guess_type(path), "Content-Length": len(body)}
        for pattern, more in host.headers.items():
            headers |= more if fnmatch(path, pattern) else {}
        self._send_head(200, headers)
        host.send(body if self.command == "GET" else b"", self.wfile)

    def _send_head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, **oddities):
    with Host(folder, **oddities) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def cut_short(body):
    return body[: len(body) // 2]


def sign_in_page(_):
    """What a captive portal, or a host's catch-all route, sends in place of any file."""
    return b"<!doctype html><html><title>Sign in</title></html>"


CACHED_FOR_EVER = {"/*-????????????/*": {"Cache-Control": "max-age=31536000, immutable"}}
CACHED_FOR_TEN_MINUTES = {"*": {"Cache-Control": "max-age=600"}}
