"""Serves one built site from memory, compressed, and nothing else."""

import errno
import gzip
import shutil
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from io import BytesIO
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import unquote, urlsplit

from tessel.site.assemble import VERSIONED_FOLDER
from tessel.site.media_types import media_type
from tessel.site.sources import Files, SiteError, digest

_COMPRESSED_ALREADY = (".gz", ".png", ".zlib")
_WRITE_BYTES = 16_384


class SiteServer(ThreadingTCPServer):
    """Not an HTTPServer, which would look this machine up in the DNS."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int, patience_seconds: float = 30) -> None:
        """A connection that neither sends nor reads for `patience_seconds` is closed."""
        self.patience_seconds = patience_seconds
        self.files: Files = {}
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            cause = (
                "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
            )
            raise SiteError(f"Port {port} {cause}. Choose another with --port.") from error

    def load(self, folder: Path) -> None:
        paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        for name, data in self.files.items():
            if not name.endswith(_COMPRESSED_ALREADY):
                _compressed(data)

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser that leaves halfway through a download is no error.
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error!r}", file=sys.stderr)


@cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def setup(self) -> None:
        super().setup()
        self.connection.settimeout(self.server.patience_seconds)

    def do_GET(self) -> None:
        # A timeout covers a whole write, so in one piece a slow phone's download would be cut off.
        shutil.copyfileobj(BytesIO(self._answer()), self.wfile, _WRITE_BYTES)

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        try:
            name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST)
            return b""
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        headers = {"Vary": "Accept-Encoding"}
        if VERSIONED_FOLDER.match(name):
            headers["Cache-Control"] = "public, max-age=31536000, immutable"
        else:
            headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{digest({name: body})}"'}
            if self.headers.get("If-None-Match") == headers["ETag"]:
                self._send_head(HTTPStatus.NOT_MODIFIED, headers)
                return b""
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if accepts_gzip and not name.endswith(_COMPRESSED_ALREADY):
            body, headers["Content-Encoding"] = _compressed(body), "gzip"
        headers["Content-Type"] = media_type(name)
        self._send_head(HTTPStatus.OK, headers | {"Content-Length": str(len(body))})
        return body

    def _send_head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet, so that the address and the QR code stay on screen."""
