"""What a chat app shows for a link to the game: Open Graph tags, and the image that they name."""

import html
from urllib.parse import urlsplit, urlunsplit

from tessel.site import sources
from tessel.site.sources import Files, SiteError

IMAGE = "preview.png"
WIDTH, HEIGHT = 1200, 630

_SOURCE = sources.PACKAGE / "site" / IMAGE


def site_address(url: str) -> str:
    """The address of the site's folder, ending in a slash."""
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError as error:
        raise _refusal(url, "has a host or a port that cannot be read") from error
    if parts.scheme not in ("http", "https") or not has_host:
        raise _refusal(url, "must begin with https:// or http:// and a host")
    if not url.isprintable() or " " in url:
        raise _refusal(url, "must have no spaces")
    if parts.username is not None or parts.query or parts.fragment:
        raise _refusal(url, "must have no user name, query or fragment")
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return urlunsplit(parts._replace(path=f"{folder}/"))


def with_preview(site: Files, address: str | None) -> Files:
    """Added to a finished site, so the image is in neither the start nor the offline copy."""
    tags = "".join(
        f'<meta {"name" if name.startswith("twitter:") else "property"}="{name}" '
        f'content="{html.escape(content)}">\n  '
        for name, content in _tags(address).items()
    )
    # Ahead of the styles and fonts, since some chat apps read only the start of a page.
    page = sources.replaced(site["index.html"].decode(), "<title>", f"{tags}<title>")
    image = {IMAGE: _SOURCE.read_bytes()} if address else {}
    return image | site | {"index.html": page.encode()}


def _tags(address: str | None) -> dict[str, str]:
    tags = {
        "og:type": "website",
        "og:title": "Tessel",
        "og:description": "A sliding picture puzzle, with a new one every day.",
        "twitter:card": "summary_large_image" if address else "summary",
    }
    if not address:
        return tags
    # No og:url: an app that goes by it would drop the fragment, which is the whole of a challenge.
    return tags | {
        "og:image": address + IMAGE,
        "og:image:width": str(WIDTH),
        "og:image:height": str(HEIGHT),
        "og:image:alt": "A lighthouse at sunset, cut into sliding tiles.",
    }


def _refusal(url: str, fault: str) -> SiteError:
    return SiteError(f"The address {url!r} {fault}. An example is https://example.org/tessel/")
