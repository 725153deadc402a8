"""What a recipe and a saved book both hold besides puzzles: words, and how to print them."""

import re
from dataclasses import fields
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from fortunebook.book.print_options import PrintOptions, type_or_none
from fortunebook.plumbing import limits


def _isbn(text: str) -> str:
    text = re.sub(r"(?i)^isbn(-1[03])?:?", "", re.sub("[\u2010-\u2015]", "-", text.strip())).strip()
    digits = [10 if each in "Xx" else each for each in re.sub("[- ]", "", text)]
    if re.fullmatch(r"(?a)97[89]([- ]?\d){10}", text):
        slip = sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits)) % 10
    elif re.fullmatch(r"(?a)(\d[- ]?){9}[\dXx]", text):
        slip = sum(int(digit) * at for at, digit in enumerate(digits, 1)) % 11
    else:
        raise ValueError(f"{text!r:.40} is no ISBN; give its 13 digits, as in 978-0-306-40615-7")
    if slip:
        raise ValueError(f"{text} fails its check digit; compare it with the one you were issued")
    return text


Title = Annotated[str, Field(max_length=limits.MAX_TITLE_LENGTH)]
_Notice = Annotated[str, Field(max_length=limits.MAX_NOTICE_LENGTH)]
_Essay = Annotated[str, Field(max_length=limits.MAX_ESSAY_LENGTH)]
MARKDOWN = ("introduction", "afterword", "blurb")


class Matter(BaseModel):
    """The publisher's own words."""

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
