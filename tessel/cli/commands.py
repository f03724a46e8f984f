"""The command line's arguments, and the `serve` and `build` commands."""

import argparse
import sys
from pathlib import Path

import segno

from tessel.cli import solve_command
from tessel.site import lan, sources
from tessel.site.build import build, is_current
from tessel.site.runtime import cache_folder
from tessel.site.serve import SiteServer
from tessel.site.sources import SiteError

# Not 8000: the site's service worker must never stand in front of `python -m http.server`.
DEFAULT_PORT = 8015


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    options = _parser().parse_args(solve_command.shielded(arguments))
    try:
        status: int = options.run(options)
    except (SiteError, OSError) as error:
        print(f"tessel: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tessel", description="A sliding picture puzzle.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build the game if needed, and serve it")
    serve.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    serve.add_argument("--lan", action="store_true", help="let phones on this network open it")
    serve.set_defaults(run=_serve)

    make = commands.add_parser("build", help="write the game as a static site")
    make.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build")
    make.add_argument("--url", help="where the site will be, for link previews in chat apps")
    make.set_defaults(run=_build)

    solve_command.configure(commands.add_parser("solve", help="print the shortest solutions"))
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _build(options: argparse.Namespace) -> int:
    build(options.folder, options.url)
    print(f"Built {options.folder}")
    return 0


def _serve(options: argparse.Namespace) -> int:
    site = cache_folder() / f"site-{sources.digest({'from': bytes(sources.PAGE)})}"
    # The port is taken first, so that a busy one is reported before a long build.
    with SiteServer(site, "0.0.0.0" if options.lan else "127.0.0.1", options.port) as server:
        if not is_current(site):
            build(site)
        port = server.server_address[1]
        print(f"Tessel is at http://localhost:{port}/ (Ctrl+C stops it)")
        if options.lan:
            show_phone_addresses([f"http://{address}:{port}/" for address in lan.addresses()])
        sys.stdout.flush()
        server.serve_forever()
    return 0


def show_phone_addresses(urls: list[str]) -> None:
    if not urls:
        print("This computer is on no network that a phone could share.")
        return
    print(f"On a phone on the same network, open {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True, border=2)
