"""Gifts made of the game's own pictures, passed through a made-up chat app, and opened."""

from base64 import b64encode
from statistics import median

from bench.rig import report, started
from tessel.core.pictures import CATALOGUE, picture_path
from tests import photos
from tests.browser.test_gift import SHARE_SHEET
from tests.support import ROOT

# Until the picture has been taken or refused. Gives the refusal, if there is one.
_OFFER = """async (data) => {
  const transfer = new DataTransfer(), from = performance.now();
  transfer.items.add(new File([Uint8Array.from(atob(data), (mark) => mark.charCodeAt())], 'a'));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: transfer, bubbles: true}));
  await probe.until(() => document.querySelector('.gift:not(.wrapped), .refused'));
  return [document.querySelector('.refused .about')?.textContent ?? '', performance.now() - from];
}"""
_SPOILT = {
    "cropped by a twentieth": ("cropped", lambda image: image.crop((15, 15, 585, 585))),
    "cropped by a fiftieth": ("cropped", lambda image: image.crop((6, 6, 594, 594))),
    "in a screenshot": ("borders", photos.screenshot),
}
_KINDS = ("JPEG", "PNG", "WEBP")


def _made(page, picture):
    """Its link's fragment, and its picture."""
    page.set_input_files(".photo-file", ROOT / picture_path(picture))
    for command in ("use-photo", "send-picture", "send-gift"):
        page.dispatch_event(f"[data-command={command}]:enabled:visible", "click")
    sent = page.wait_for_function("sent.link && sent.picture && sent").json_value()
    page.evaluate("sent = {}")
    return sent["link"].partition("#")[2], photos.decoded(sent["picture"])


def _offered(page, fragment, data):
    page.evaluate("localStorage.removeItem('tessel.gifts'), dispatchEvent(new Event('storage'))")
    page.evaluate("location.hash = 'size=3'")
    page.wait_for_selector(".app:not(.gift)")
    page.evaluate("probe.rest(100)")  # Its photo is deleted meanwhile.
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
    page.wait_for_selector(".needs-picture")
    return page.evaluate(_OFFER, b64encode(data).decode())


def run(rig):
    with rig.tab() as (page, _):
        started(page, rig.tessel)
        page.wait_for_selector(".wrapping", state="attached")
        page.evaluate(SHARE_SHEET)
        page.click(".to-gallery")
        page.click("#pictures-page [value=gift]")
        gifts = [_made(page, picture) for picture in CATALOGUE]
        come = [
            _offered(page, link, photos.through_a_chat(image, _KINDS[at % len(_KINDS)]))
            for at, (link, image) in enumerate(gifts)
        ]
        taken = sum(not refusal for refusal, _ in come)
        report(
            "Pictures taken after a chat app",
            f"{taken} of {len(gifts)}",
            "all",
            taken == len(gifts),
        )
        report("Time to take one", f"median {median(ms for _, ms in come):.0f} ms")
        for name, (cause, spoil) in _SPOILT.items():
            small = ((link, photos.decoded(photos.through_a_chat(image))) for link, image in gifts)
            said = [_offered(page, link, photos.encoded(spoil(image))) for link, image in small]
            named = sum(cause in refusal for refusal, _ in said)
            report(
                f"Refused with its cause, {name}",
                f"{named} of {len(gifts)}; median {median(ms for _, ms in said):.0f} ms",
            )
