"""A photo made into a gift in one engine, and opened in the other."""

from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import write_gift
from tests import photos
from tests.browser.any_engine import UNDER_SELENIUM, PlaywrightPlayer
from tests.browser.test_photo import SEND
from tests.hosts import hosted
from tests.support import way_home

MESSAGE = "<i>عيد ميلاد سعيد</i> *Mum*"
SHARE_SHEET = """window.sent = {};
navigator.canShare = () => true;
navigator.share = async ({url, files}) => {
  if (url) return void (sent.link = url);
  const reader = new FileReader();
  reader.onload = () => (sent.picture = reader.result);
  reader.readAsDataURL(files[0]);
}; null"""
TYPE = """(field => {
  field.value = arguments[1];
  field.dispatchEvent(new Event('input', {bubbles: true}));
})(document.querySelector(arguments[0]))"""


def press(player, selector):
    player.wait_for(f"{selector}:enabled")
    player.evaluate("document.querySelector(arguments[0]).scrollIntoView()", selector)
    player.click(selector)


def make(player, path):
    player.evaluate("void eval(arguments[0])", SHARE_SHEET)
    player.click(".to-gallery")
    player.wait_for("#pictures-page:not([hidden])")
    press(player, "#pictures-page [value=gift]")
    player.choose_file(".photo-file", path)
    player.click("[data-command=use-photo]")
    player.wait_for(".of-photo:not([hidden])")
    for field, text in (("name", "Ana"), ("message", MESSAGE)):
        player.evaluate(TYPE, f"#gift-page [name={field}]", text)
    press(player, "[data-command=send-picture]")
    player.expect_text(".status .answer", "Send the link")
    player.click(".status .answer")
    return player.wait_until("sent.link && sent.picture && sent")


def receive(player, path):
    player.expect_text(".exercise h2", "Ana made you a puzzle")
    player.choose_file(".gift-file", path)
    player.wait_for(".gift:not(.wrapped) .t.hint")
    player.push(way_home(player.board))
    player.expect_text(".given .about", MESSAGE)
    player.wait_for(".whole.show image")
    return photos.decoded(
        player.evaluate("document.querySelector('.whole image').getAttribute('href')")
    )


def test_a_photo_goes_through_a_chat_app_from_each_engine_to_the_other(
    webkit, visit, built_site, tmp_path
):
    (path := tmp_path / "photo.png").write_bytes(photos.encoded(photos.photo(1), "PNG"))
    with hosted(built_site, head=UNDER_SELENIUM) as host:

        def in_webkit(fragment):
            webkit.open(f"{host.url}#{fragment}")
            return webkit

        def in_chromium(fragment):
            return PlaywrightPlayer(visit(f"{host.url}#{fragment}", cold=True).page)

        for maker, friend, kind in (
            (in_chromium, in_webkit, "JPEG"),
            (in_webkit, in_chromium, "WEBP"),
        ):
            sent = make(maker("picture=12"), path)
            jpeg = Image.open(BytesIO(b64decode(sent["picture"].partition(",")[2])))
            assert [name for name, _ in jpeg.applist] == ["APP0"]
            (come := tmp_path / f"come.{kind.lower()}").write_bytes(
                photos.through_a_chat(jpeg, kind)
            )
            whole = receive(friend(sent["link"].partition("#")[2]), come)
            assert photos.difference(whole, photos.photo(1)) < 5


def test_with_no_share_sheet_it_is_saved_and_copied_and_the_friend_pastes_it(play, visit):
    maker = play(permissions=["clipboard-read", "clipboard-write"])
    maker.page.evaluate(
        SEND, ["drop", "a.jpg", "image/jpeg", [*photos.encoded(photos.photo(2), quality=30)]]
    )
    maker.button("Use photo").tap()
    maker.open_menu("Pictures")
    maker.button("Make a gift").tap()
    maker.page.get_by_label("Message").fill("x" * 141)
    expect(maker["#gift-message-refusal"]).to_have_text("A message can have up to 140 characters.")
    maker.page.get_by_label("Message").fill("Hello")
    with maker.page.expect_download() as download:
        maker["[data-command=send-picture]"].tap()
    maker["[data-command=send-gift]"].tap()
    expect(maker[".status"]).to_contain_text("Link copied.")
    link, jpeg = (
        maker.page.evaluate("navigator.clipboard.readText()").split()[-1],
        download.value.path().read_bytes(),
    )
    maker.page.close()

    friend = visit(link, permissions=["clipboard-read", "clipboard-write"])
    with friend.page.expect_file_chooser() as chooser:
        friend[".wrapping"].tap()
    shot = photos.encoded(photos.screenshot(photos.decoded(jpeg)))
    chooser.value.set_files({"name": "s.jpg", "mimeType": "image/jpeg", "buffer": shot})
    expect(friend[".refused .about"]).to_contain_text("has borders")
    small = photos.encoded(photos.decoded(jpeg).resize((400, 400)), "PNG")
    friend.page.evaluate(
        """(bytes) => navigator.clipboard.write([new ClipboardItem(
          {'image/png': new Blob([Uint8Array.from(bytes)], {type: 'image/png'})})])""",
        [*small],
    )
    friend.button("Paste").tap()
    expect(friend[".t.hint"]).to_be_visible()
    for spoiler in (".wanted", ".prog", ".hud", "[data-command=toggle-peek]"):
        expect(friend[spoiler]).to_be_hidden()


def test_a_gift_of_a_drawing_is_a_link_alone_and_its_picture_can_be_saved(play):
    friend = play(link=f"#gift={write_gift(made(Draft('Ana', 14, 'Hello')))}")
    friend.button("Open it").tap()
    expect(friend[".t.hint"]).to_be_visible()
    friend.push(way_home(friend.board))
    expect(friend.reload()[".given .about"]).to_have_text("Hello")
    with friend.page.expect_download() as download:
        friend.button("Save the picture").tap()
    red, _, blue = photos.decoded(download.value.path().read_bytes()).getpixel((500, 20))
    assert 40 < blue > red  # Night Owl's sky.
    friend.button("Send one back").tap()
    friend.expect_page("gift")
