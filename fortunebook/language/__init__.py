"""The words of a book: whole messages with named parts, looked up in a gettext catalog.

part   a name in braces, as in "Aim to empty {place}." With a capital, "{Place}" starts a sentence
noun   a part that can take a case or an article: the name of a place, a card, a game or a number
form   one such wording of a noun. A translation lists the forms that its language needs after the
       plain name, "die Zelle | to: in die Zelle", and asks for one with "{place:to}"

A card's tag, such as {7C}, and a suit's, such as {C}, are no parts, and stay as they are.
docs/maintaining/words.md says how to write a message.
"""

import contextlib
import functools
import gettext
import re
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from datetime import date
from typing import Any, Literal, NamedTuple

from fortunebook.cards import ACE, KING, RANKS, Card
from fortunebook.plumbing import forks

PART = re.compile(r"\{(?P<name>[A-Za-z][a-z_]+)(?::(?P<form>\w+))?\}")
BETWEEN_FORMS = " | "
BUILT_IN = ("en", "fr", "de")
CHOICES = "|".join([*BUILT_IN, "FILE.po"])  # as --help shows them
_ON_US_LETTER = ("US", "CA")


class Language(NamedTuple):
    catalog: gettext.NullTranslations
    locale: str  # of its lists and dates

    @property
    def code(self) -> str:
        """Such as "fr", with no region."""
        return self.locale.partition("_")[0]

    @property
    def uses_a4(self) -> bool:
        return self.locale.rpartition("_")[2] not in _ON_US_LETTER


# Of the English locales, Canada's has both "a, b and c" and "January 1, 2027".
ENGLISH = Language(gettext.NullTranslations(), locale="en_CA")
_spoken = ContextVar("language", default=ENGLISH)


@contextlib.contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside this block, and in this thread alone, all messages are in that language."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> Language:
    """A cache of anything that holds a message needs this in its key."""
    return _spoken.get()


def is_english() -> bool:
    """Whether the language being spoken is, reworded or not."""
    return spoken().code == ENGLISH.code


class Noun(str):
    """A worded message, as a part of another. Its plain wording stands in for any form it lacks."""

    forms: Mapping[str, str]

    def __new__(cls, plain: str, forms: Mapping[str, str] | None = None) -> "Noun":
        self = super().__new__(cls, plain)
        self.forms = forms or {}
        return self


Part = str | int | Card


# Babel finds the messages by the names of these functions: see template.py.


def message(text: str) -> str:
    """Marks a message in a table, where no language is known yet. `say` words it."""
    return text


def say(text: str, /, **parts: Part) -> str:
    """The result is a `Noun`, so that it can be a part of another message in turn."""
    return _with_forms(spoken().catalog.gettext(text), parts)


def say_in(context: str, text: str, /, **parts: Part) -> str:
    """For a short message that means different things in different places."""
    return _with_forms(spoken().catalog.pgettext(context, text), parts)


def say_plural(one: str, many: str, number: int, /, **parts: Part) -> str:
    """The wording that fits a number. That number is also the part {number}, unless it is given."""
    return _with_forms(spoken().catalog.ngettext(one, many, number), {"number": number, **parts})


def _with_forms(translation: str, parts: Mapping[str, Part]) -> Noun:
    plain, *others = translation.split(BETWEEN_FORMS)
    forms = {}
    for other in others:
        form, _, wording = other.partition(":")
        forms[form.strip()] = _filled(wording.strip(), parts)
    return Noun(_filled(plain, parts), forms)


def _filled(translation: str, parts: Mapping[str, Part]) -> str:
    """In one pass, so that braces in a user's text are never taken for a part."""

    def wording(found: re.Match[str]) -> str:
        words = _in_form(parts[found["name"].lower()], found["form"])
        if found["name"][0].isupper():
            return words[:1].upper() + words[1:]
        return words

    return PART.sub(wording, translation)


def _in_form(part: Part, form: str | None) -> str:
    if isinstance(part, Card):
        part = _card_name(part, spoken())
    if form and isinstance(part, Noun):
        return part.forms.get(form, part)
    return str(part)


@functools.lru_cache(maxsize=1_000)
def _card_name(card: Card, language: Language) -> str:
    """It is drawn from its tag. The article that goes with it depends on its rank."""
    if card.is_major:
        # Translators: this and the next five stand for a drawn card. Give them forms, as in
        # "{card} | the: der {card}".
        return say_in("a major", "{card}", card=card.tag)
    if card.rank == ACE:
        return say_in("an Ace", "{card}", card=card.tag)
    if card.rank == KING:
        return say_in("a King", "{card}", card=card.tag)
    if card.rank == KING - 1:
        return say_in("a Queen", "{card}", card=card.tag)
    if card.rank == KING - 2:
        return say_in("a Jack or Page", "{card}", card=card.tag)
    return say_in("a card from 2 to 10", "{card}", card=card.tag)


def rank_letters() -> tuple[str, ...]:
    """From the Ace to the King, as the corners of this language's cards show them."""
    return _rank_letters(spoken())


@functools.lru_cache(maxsize=8)
def _rank_letters(language: Language) -> tuple[str, ...]:
    return (
        say_in("the letter of an Ace", "A"),
        *RANKS[1:-3],
        say_in("the letter of a Jack or Page", "J"),
        say_in("the letter of a Queen", "Q"),
        say_in("the letter of a King", "K"),
    )


def index_of(card: Card) -> str:
    """What a card's corner shows: a major's number, or a minor's rank."""
    return card.index if card.is_major else rank_letters()[card.rank - ACE]


def listed(parts: Iterable[Part], conjunction: Literal["and", "or"] = "and") -> str:
    """Such as "a, b and c". A form of the list is the list of its parts in that form."""
    language = spoken()
    format_list = _babel("lists", language.locale).format_list
    style = "or" if conjunction == "or" else "standard"
    names = [_card_name(part, language) if isinstance(part, Card) else part for part in parts]

    def in_form(form: str | None) -> str:
        return format_list([_in_form(name, form) for name in names], style, language.locale)

    forms = {form for name in names if isinstance(name, Noun) for form in name.forms}
    return Noun(in_form(None), {form: in_form(form) for form in forms})


_NUMBERS = (
    # Translators: the number of something, as in "no cards". Give it forms if it has genders.
    message("no"),
    message("one"),
    message("two"),
    message("three"),
    message("four"),
    message("five"),
    message("six"),
    message("seven"),
    message("eight"),
    message("nine"),
    message("ten"),
)


def number_word(number: int) -> Noun:
    """A number in words up to ten, and in figures after that."""
    if number >= len(_NUMBERS):
        return Noun(str(number))
    return _with_forms(spoken().catalog.gettext(_NUMBERS[number]), parts={})


def long_date(day: date, has_weekday: bool = True) -> str:
    """Such as "Friday, January 1, 2027"."""
    locale = spoken().locale
    text = _babel("dates", locale).format_date(day, "full" if has_weekday else "long", locale)
    if day.day > 1:
        return text
    # Translators: French has "1er".
    first = say_in("the first day of a month, in a date", "1")
    return re.sub(r"\b1\b", lambda _: first, text, count=1)


@functools.cache
def _babel(module: str, locale: str) -> Any:
    """A part of Babel, with a locale's data loaded. `solve` starts faster without either."""
    with forks.LOCK:
        forks.late_import("babel.localedata").load(locale)
        return forks.late_import(f"babel.{module}")
