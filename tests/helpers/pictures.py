"""Makes picture files, and finds the pictures in a PDF."""

import pypdfium2
from PIL import Image

from tests.helpers.preflight import dictionaries

RED = (200, 30, 30)
BLUE = (30, 30, 200)


def picture(path, size=(1200, 600), mode="RGB", **options):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.convert(mode).save(path, **options)
    return path


def embedded(pdf):
    """Each image of a PDF, given as bytes. It has a form for each size at which it is shown."""
    forms = [each for each in dictionaries(pdf) if each.get("/Subtype") == "/Form"]
    images = [
        each.get_object()
        for form in forms
        for each in form["/Resources"].get("/XObject", {}).values()
    ]
    assert not any("/SMask" in each or "/Mask" in each for each in images)
    return [each.decode_as_image() for each in images]


def rendered(pdf, page=0, dpi=72):
    return pypdfium2.PdfDocument(pdf)[page].render(scale=dpi / 72).to_pil().convert("RGB")


def is_near(color, other, within=12):
    return all(abs(one - two) <= within for one, two in zip(color, other, strict=True))
