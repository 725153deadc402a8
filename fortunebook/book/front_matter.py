"""What a recipe and a saved book both hold besides puzzles: words, and how to print them."""

import re
from dataclasses import fields
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from fortunebook.book.print_options import PrintOptions, type_or_none
from fortunebook.plumbing import limits

_ISBN_LABEL = re.compile(r"^isbn(-1[03])?:?", re.IGNORECASE)
_DASHES = re.compile("[\u2010-\u2015]")
_ISBN_13 = re.compile(r"97[89]([- ]?[0-9]){10}")
_ISBN_10 = re.compile(r"([0-9][- ]?){9}[0-9Xx]")


def _isbn(text: str) -> str:
    """The number as it is printed: with plain hyphens, and without a label such as "ISBN:"."""
    text = _DASHES.sub("-", text.strip())
    text = _ISBN_LABEL.sub("", text).strip()
    if not (_ISBN_13.fullmatch(text) or _ISBN_10.fullmatch(text)):
        raise ValueError(f"{text!r:.40} is no ISBN; give its 13 digits, as in 978-0-306-40615-7")
    if not _check_digit_holds(text):
        raise ValueError(f"{text} fails its check digit; compare it with the one you were issued")
    return text


def _check_digit_holds(isbn: str) -> bool:
    digits = [10 if each in "Xx" else int(each) for each in isbn if each not in "- "]
    if len(digits) == 13:
        return (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0
    return sum(place * digit for place, digit in enumerate(digits, 1)) % 11 == 0


Title = Annotated[str, Field(max_length=limits.MAX_TITLE_LENGTH)]
_Notice = Annotated[str, Field(max_length=limits.MAX_NOTICE_LENGTH)]
_Essay = Annotated[str, Field(max_length=limits.MAX_ESSAY_LENGTH)]
MARKDOWN = ("introduction", "afterword", "blurb")  # the keys of Matter that hold it


class Matter(BaseModel):
    """The front and back matter: the publisher's own words."""

    model_config = ConfigDict(frozen=True)

    title: Title | None = None
    subtitle: Title | None = None
    author: Title | None = None
    copyright: _Notice | None = None
    isbn: Annotated[str, AfterValidator(_isbn)] | None = None
    dedication: _Notice | None = None
    introduction: _Essay | None = None
    afterword: _Essay | None = None
    blurb: _Notice | None = None
    colophon: bool = True  # print the seed and the command


_OPTIONAL_FIELDS: dict[str, Any] = {
    option.name: (type_or_none(option), None) for option in fields(PrintOptions)
}
_OptionalFields = create_model(
    "OptionalFields", __config__=ConfigDict(frozen=True), **_OPTIONAL_FIELDS
)


class Printing(_OptionalFields):  # type: ignore[misc, valid-type]
    """Those of the `PrintOptions` that were asked for. None leaves a choice open."""

    layout: Any = None  # a name, a path, or the settings that the file held
