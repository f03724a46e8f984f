"""Serves one built site, with cache headers, and nothing else."""

import errno
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from tessel.site.assemble import VERSIONED_FOLDER
from tessel.site.sources import SiteError


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 30  # The seconds after which an idle connection is closed.
    # The Windows registry can call a script plain text, and a browser then refuses to run it.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {".js": "text/javascript"}

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        never_changes = code == HTTPStatus.OK and VERSIONED_FOLDER.match(self.path, pos=1)
        caching = "public, max-age=31536000, immutable" if never_changes else "no-cache"
        self.send_header("Cache-Control", caching)

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet, so that the address and the QR code stay on screen."""


class SiteServer(ThreadingTCPServer):
    """It is not an HTTPServer, because that looks this machine up in the DNS, which can be slow."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        try:
            super().__init__((host, port), partial(handler, directory=folder))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            cause = "is in use" if is_taken else f"is closed ({error.strerror})"
            raise SiteError(f"Port {port} {cause}. Choose another with --port.") from error

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser that leaves halfway through a download is no error.
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error!r}", file=sys.stderr)
