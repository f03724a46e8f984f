"""The player's own photo. The images are made here, with a colour in each quarter."""

import base64
from io import BytesIO
from random import Random

from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import BLOCK_STORAGE
from tests.fingers import swipe
from tests.support import FIXTURES, OPEN, saved

COLOURS = {"red": (255, 0, 0), "green": (0, 160, 0), "blue": (0, 0, 255), "black": (0, 0, 0)}
UPRIGHT = list(COLOURS)
CARD = (244, 240, 230)
ORIENTATION = 0x0112
SEND = """([kind, name, type, bytes]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(bytes)], name, {type}));
  document.body.dispatchEvent(kind === 'drop'
    ? new DragEvent(kind, {dataTransfer: transfer, bubbles: true, cancelable: true})
    : new ClipboardEvent(kind, {clipboardData: transfer, bubbles: true, cancelable: true}));
}"""
FOREIGN_OBJECT = b"""<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
<foreignObject width="40" height="40"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>
</svg>"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" {}><circle cx="50%" cy="50%" r="40%"/></svg>'
# What protection against fingerprinting does.
SCRAMBLE_CANVAS = """{
  const {prototype} = CanvasRenderingContext2D, {getImageData} = prototype;
  window.scrambling = false;
  prototype.getImageData = function (...area) {
    const image = getImageData.apply(this, area);
    if (scrambling) image.data.fill(255);
    return image;
  };
}"""
COUNT_PHOTOS = """() => new Promise((resolve) => {
  indexedDB.open('tessel').onsuccess = ({target: {result: database}}) => {
    database.transaction('photo').objectStore('photo').count().onsuccess = ({target}) =>
      resolve(target.result);
    database.close();
  };
})"""
# Each keeps the file's length, its header and its end.
CORRUPTIONS = {
    "jpeg": lambda data: data[:700] + b"\xff\xc4" * 100 + data[900:],
    "png": lambda data: data[:700] + bytes(200) + data[900:],
    "webp": lambda data: data[:30] + b"\xff" * (len(data) - 30),
}


def quartered(width=64, height=48):
    image = Image.new("RGB", (2, 2))
    for at, colour in enumerate(COLOURS.values()):
        image.putpixel((at % 2, at // 2), colour)
    return image.resize((width, height), Image.Resampling.NEAREST)


def encoded(image, kind="JPEG", **options):
    image.save(buffer := BytesIO(), kind, **options)
    return buffer.getvalue()


def with_orientation(orientation):
    """A JPEG that is upright only when its EXIF orientation is obeyed."""
    image = quartered()
    image.getexif()[ORIENTATION] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    return encoded(ImageOps.exif_transpose(image), exif=exif)


def decoded(url):
    return Image.open(BytesIO(base64.b64decode(url.split(",")[1])))


def corners(url):
    image = decoded(url).convert("RGB")
    named = {**COLOURS, "card": CARD}
    pixels = [image.getpixel((x, y)) for y in (40, 950) for x in (40, 950)]
    return [
        min(
            named, key=lambda name: sum(abs(a - b) for a, b in zip(named[name], pixel, strict=True))
        )
        for pixel in pixels
    ]


def choose(player, data, name="photo.jpg"):
    with player.page.expect_file_chooser() as chooser:
        player.button("Choose a photo").tap()
    chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})
    expect(player[".crop canvas"]).to_be_focused()


def cropped(player):
    return corners(player[".crop canvas"].evaluate("(canvas) => canvas.toDataURL('image/jpeg')"))


def test_ordinary_photos_open_upright(play):
    player = play(saved(OPEN))
    player.open_menu("Pictures")
    photos = [with_orientation(orientation) for orientation in range(1, 9)]
    photos += [encoded(quartered(8000, 6000)), encoded(quartered(16_000, 1000))]
    photos += [encoded(quartered(4, 4), "PNG"), encoded(quartered(), "WEBP")]
    cases = [(photo, UPRIGHT) for photo in photos]
    cases.append((encoded(Image.new("RGBA", (50, 50)), "PNG"), ["card"] * 4))
    for at, (photo, expected) in enumerate(cases):
        choose(player, photo)
        assert cropped(player) == expected, at
        player.button("Cancel").dispatch_event("click")


def test_a_vector_image_is_sharp_whatever_size_it_states(play):
    player = play(saved(OPEN))
    sizes = ['width="24" height="24"', 'viewBox="0 0 24 24"', 'width="24000" height="24000"']
    for size in sizes:
        svg = DOT.format(size)
        player.page.evaluate(SEND, ["drop", "dot.svg", "image/svg+xml", list(svg.encode())])
        player.button("Use photo").tap()
        expect(player[".sheet"]).to_be_hidden()
        player.wait_until("!history.state")
        photo = decoded(player["#pic image"].get_attribute("href")).convert("L")
        across = [photo.getpixel((x, 498)) for x in range(996)]
        assert abs(sum(grey < 30 for grey in across) - 0.8 * 996) < 6, size
        assert sum(30 <= grey < 210 for grey in across) < 6, size


def test_a_photo_is_cropped_kept_and_removed(play):
    player = play(saved(OPEN, "L"))
    player.open_menu("Pictures")
    choose(player, encoded(quartered(600, 400)))
    expect(player.page.get_by_role("heading", name="Crop your photo")).to_be_visible()
    assert_accessible(player)
    player.page.evaluate("history.back()")
    expect(player.button("Choose a photo")).to_be_focused()

    choose(player, encoded(quartered(600, 400)))
    player.press(*["+"] * 10, *["ArrowRight", "ArrowDown"] * 30)
    assert cropped(player) == ["red"] * 4
    x, y, side, _ = player.box(".crop canvas")
    for _ in range(3):
        player.touch(swipe((x + side - 10, y + 50), 20 - side, 0, wobble=0))
    assert cropped(player) == ["green"] * 4
    player.touch(swipe((x + 20, y + 99), 120, 0), swipe((x + 300, y + 99), -120, 0, finger=1))
    expect(player[".crop input"]).to_have_value("1")
    player.press(*["ArrowRight"] * 4)
    player.button("Use photo").dispatch_event("click")
    expect(player[".sheet"]).to_be_hidden()
    player.wait_until("!history.state")
    player.wait_for_value(COUNT_PHOTOS, 1)

    player.reload().expect_moves(1)
    expect(player[".sub"]).to_have_text("Your photo")
    assert corners(player["#pic image"].get_attribute("href")) == UPRIGHT
    player.open_menu("Pictures")
    player.button("Remove photo").tap()
    expect(player[".gallery .photo"]).to_be_hidden()
    expect(player.button("Take back")).to_be_visible()
    expect(player.reload()[".sub"]).to_have_text("Nº 12 · Harbour Light")


def test_a_bad_file_names_its_cause_as_text_and_leaves_the_game_running(play):
    player = play(saved(OPEN), script=SCRAMBLE_CANVAS)
    player.push("L")
    files = [
        ("drop", "<img src=x>.txt", "text/plain", b"Hello", "“<img src=x>.txt” is not an image."),
        ("paste", "a.heic", "", b"\0\0\0\x18ftypheic", "This browser cannot decode “a.heic”."),
        ("drop", "b.jpg", "image/jpeg", b"", "“b.jpg” is empty."),
        (
            "drop",
            "c.png",
            "image/png",
            encoded(Image.new("1", (13_000, 10_000)), "PNG"),
            "128 megapixels",
        ),
    ]
    for kind in ("jpeg", "png", "webp"):
        whole = encoded(Image.frombytes("RGB", (64, 64), Random(1).randbytes(12288)), kind)
        half = len(whole) // 2
        spoilt = {"short": whole[:half], "corrupt": CORRUPTIONS[kind](whole)}
        for how, data in spoilt.items():
            name = f"{how}.{kind}"
            files.append(("drop", name, f"image/{kind}", data, f"“{name}” is damaged"))
    files.append(("drop", "d.svg", "image/svg+xml", FOREIGN_OBJECT, "will not let that image"))
    for *file, data, message in files:
        player.page.evaluate(SEND, [*file, list(data)])
        expect(player[".notice"]).to_contain_text(message)

    good = ["drop", "e.png", "image/png", list(encoded(quartered(), "PNG"))]
    player.page.evaluate("scrambling = true")
    player.page.evaluate(SEND, good)
    expect(player[".notice"]).to_contain_text("privacy settings scramble photos")
    player.expect_phase("running")
    player.expect_moves(1)

    player.page.evaluate("scrambling = false")
    player.page.evaluate(SEND, good)
    expect(player[".crop canvas"]).to_be_focused()
    assert cropped(player) == UPRIGHT


def test_a_pasted_photo_that_cannot_be_stored_still_plays(play):
    player = play(script=BLOCK_STORAGE)
    player.page.evaluate(
        SEND, ["paste", "image.png", "image/png", list(encoded(quartered(), "PNG"))]
    )
    player.button("Use photo").tap()
    expect(player[".notice p"]).to_have_text("Your photo will play, but it will not be kept.")
    assert corners(player["#pic image"].get_attribute("href")) == UPRIGHT


def test_a_dropped_export_is_imported_wherever_it_lands(play):
    def drop(name, media_type, data):
        player.page.evaluate(SEND, ["drop", name, media_type, list(data)])

    player = play(saved(OPEN))
    player.push("L")
    drop("tessel-records.json", "application/json", (FIXTURES / "export-1.json").read_bytes())
    expect(player[".notice"]).to_contain_text("Imported 6 new results.")
    player.expect_phase("running")

    player.open_menu("Records")
    drop("tessel-records.json", "application/json", (FIXTURES / "export-2.json").read_bytes())
    expect(player[".sheet .status"]).to_contain_text("Imported")
    drop("tessel-solves.csv", "text/csv", b"finished_utc,size")
    expect(player[".sheet .status"]).to_contain_text("Nothing was imported.")
    drop("photo.png", "image/png", encoded(quartered(), "PNG"))
    expect(player[".crop canvas"]).to_be_focused()
