"""What a recipe and a saved book both hold besides puzzles: words, and how to print them."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from datetime import date
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    create_model,
    field_validator,
)

from fortunebook.book.print_options import NONE, PrintOptions, is_switch, type_or_none
from fortunebook.plumbing import limits, notices

_ISBN_LABEL = re.compile(r"^isbn(-1[03])?:?", re.IGNORECASE)
_DASHES = re.compile("[\u2010-\u2015]")
_ISBN_13 = re.compile(r"97[89]([- ]?[0-9]){10}")
_ISBN_10 = re.compile(r"([0-9][- ]?){9}[0-9Xx]")
_MUSIC_NUMBER = re.compile(r"979[- ]?0([- ]?[0-9]){9}")
_LINE_BREAKS = re.compile("[\v\f\x1c-\x1f\x85]")
_OTHER_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f]")  # but for tabs and line ends


def _isbn(text: str) -> str | None:
    """The number as it is printed: with plain hyphens, and without a label such as "ISBN:"."""
    if text.strip().lower() == NONE:
        return None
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


def music_number_fault(isbn: str | None) -> str | None:
    """An ISMN has the form and the check digit of an ISBN. A saved book may hold one."""
    if isbn and _MUSIC_NUMBER.fullmatch(isbn):
        return f"{isbn} is no ISBN: 979-0 is for sheet music. Give the book's ISBN, or take it out"
    return None


def _without_controls(text: str, info: ValidationInfo) -> str:
    """A form feed or the like ends a line. Any other control character is left out, and named."""
    text = _LINE_BREAKS.sub("\n", text)
    for control in dict.fromkeys(_OTHER_CONTROLS.findall(text)):
        code = f"U+{ord(control):04X}"
        notices.warn(f"The {info.field_name} has the control character {code}, which is left out.")
    return _OTHER_CONTROLS.sub("", text)


_NO_CONTROLS = AfterValidator(_without_controls)
Title = Annotated[str, Field(max_length=limits.MAX_TITLE_LENGTH), _NO_CONTROLS]
_Notice = Annotated[str, Field(max_length=limits.MAX_NOTICE_LENGTH), _NO_CONTROLS]
_Essay = Annotated[str, Field(max_length=limits.MAX_ESSAY_LENGTH), _NO_CONTROLS]
MARKDOWN = ("introduction", "afterword", "blurb")  # the keys of Matter that hold it
NOTICES = ("copyright", "dedication")  # those whose line breaks are kept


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
_VALUED = [option.name for option in fields(PrintOptions) if not is_switch(option)]
_CHOICES = {option.name: option.metadata["choices"] for option in fields(PrintOptions)}
_OptionalFields = create_model(
    "OptionalFields", __config__=ConfigDict(frozen=True), **_OPTIONAL_FIELDS
)


class Printing(_OptionalFields):  # type: ignore[misc, valid-type]
    """Those of the `PrintOptions` that were asked for. None leaves a choice open."""

    layout: Any = None  # a name, a path, or the settings that the file held
    language: Any = None  # a code, a path, or the name and the text of the file

    @field_validator(*_VALUED, mode="before")
    @classmethod
    def _in_plain_form(cls, value: Any, info: ValidationInfo) -> Any:
        """Letter case does not count in "none", or in one of a setting's choices."""
        if isinstance(value, date):
            return f"{value:%Y-%m-%d}"
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if not isinstance(value, str):
            return value
        word = value.strip().lower()
        if word == NONE:
            return None
        return word if word in _CHOICES[str(info.field_name)] else value

    @field_validator("only", mode="before")
    @classmethod
    def _as_text(cls, value: Any) -> Any:
        """A recipe may have a bare number, or a list."""
        if isinstance(value, list):
            return ",".join(map(str, value))
        return str(value) if isinstance(value, int) else value

    def with_fonts(self, change: Callable[[str], str]) -> Self:
        """With other paths to the fonts, if it holds the settings of a layout that names some."""
        fonts = self.layout.get("fonts") if isinstance(self.layout, dict) else None
        if not isinstance(fonts, dict):
            return self
        changed = {role: change(str(file)) for role, file in fonts.items()}
        return self.model_copy(update={"layout": self.layout | {"fonts": changed}})
