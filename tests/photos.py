"""Made-up photos, what a chat app does to them, and the browser's drawing done by Pillow."""

from base64 import b64decode, b64encode
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from tessel.core.extras.gifts.likeness import SAMPLE_SIDE, Sample
from tessel.core.pictures import PHOTO_SIDE


@cache
def photo(seed):
    """Soft patches of colour, with sharp shapes on them."""
    chance = Random(seed)
    patches = Image.frombytes("RGB", (5, 5), chance.randbytes(75))
    image = patches.resize((PHOTO_SIDE, PHOTO_SIDE), Image.Resampling.BICUBIC)
    for _ in range(25):
        corner = chance.randrange(PHOTO_SIDE), chance.randrange(PHOTO_SIDE)
        ImageDraw.Draw(image).circle(corner, chance.randint(8, 90), tuple(chance.randbytes(3)))
    return image.filter(ImageFilter.BoxBlur(1))


def encoded(image, kind="JPEG", **options):
    image.convert("RGB").save(data := BytesIO(), kind, **options)
    return data.getvalue()


def decoded(data):
    data = b64decode(data.partition(",")[2]) if isinstance(data, str) else data
    return Image.open(BytesIO(data)).convert("RGB")


def data_url(image):
    return f"data:image/jpeg;base64,{b64encode(encoded(image, quality=88)).decode()}"


def through_a_chat(image, kind="JPEG"):
    small = decoded(encoded(image.resize((600, 600), Image.Resampling.LANCZOS), quality=40))
    return encoded(small, kind, quality=40)


def screenshot(image, size=(390, 844), side=390, at=(0, 200)):
    screen = Image.new("RGB", size, "#111")
    screen.paste(image.resize((side, side)), at)
    return screen


def difference(one, other):
    """In levels of 255, on average."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean) / 3


def collage(image, plan):
    made = Image.new("RGB", (plan.side, plan.side))
    for (x, y, width, height), target in plan.parts:
        box = x, y, min(x + width, image.width), min(y + height, image.height)
        made.paste(image.resize(target[2:], Image.Resampling.BILINEAR, box), target[:2])
    return made


def sample(image):
    small = image.resize((SAMPLE_SIDE, SAMPLE_SIDE), Image.Resampling.BOX)
    return Sample(small.convert("RGBA").tobytes(), *image.size)
