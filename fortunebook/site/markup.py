"""The book's lightly marked-up sentences, as HTML. Only marks and tags are not text."""

import functools
from collections.abc import Mapping

from markupsafe import Markup, escape

from fortunebook.cards import MAJOR, TAG, Card
from fortunebook.language import Language, index_of, say, spoken
from fortunebook.typeset.art.diagrams import card_in_words
from fortunebook.typeset.engine import suit_font
from fortunebook.typeset.engine.punctuation import curled
from fortunebook.typeset.engine.text import ESCAPED_BOLD, tokens
from fortunebook.typeset.engine.theme import BOLD, ITALIC, Theme

_ELEMENTS = {BOLD: "strong", ITALIC: "em"}
_BARE = Markup("<b class={kind}>{text}</b>")  # a page has hundreds, so no needless quotes
_SPOKEN = Markup('<b class={kind} role=img aria-label="{name}">{text}</b>')
# As on a printed page, a card is copied as "7C" or "[17]". The style draws each <u> as a sign.
_MINOR = Markup("{index}<u>{letter}</u>")
_MAJOR = Markup("<u>[</u>{index}<u>]</u>")


def marked_up(theme: Theme, text: str) -> Markup:
    """Our own text. One that a user may have edited is `escaped` first, as for a printed page."""
    return _html(text, _html_of_tokens(theme, _SPOKEN, spoken()))


def bare(theme: Theme, text: str) -> Markup:
    """The same in fewer bytes, for what is never read aloud: its cards have no names."""
    return _html(text, _html_of_tokens(theme, _BARE, spoken()))


def _html(text: str, known: Mapping[str, str]) -> Markup:
    parts: list[str] = []
    element = None  # that is open
    for token in tokens(text):
        if token in known:
            parts.append(known[token])
        elif token not in _ELEMENTS:
            parts.append(escape(token))
        elif element:
            parts.append(f"</{element}>")
            element = None
        else:
            element = _ELEMENTS[token]
            parts.append(f"<{element}>")
    if element:
        parts.append(f"</{element}>")
    return Markup("".join(parts))


def plain(theme: Theme, text: str) -> str:
    """A text with no marks, where no card can be drawn: each is named instead."""
    names = {card.tag: card_in_words(theme, card) for card in cards_of(theme)}
    return TAG.sub(lambda tag: names.get(tag[0], tag[0]), curled(text))


def cards_of(theme: Theme) -> list[Card]:
    return list(dict.fromkeys(theme.game.starters + theme.game.deck))


@functools.lru_cache(maxsize=64)
def _html_of_tokens(theme: Theme, drawn: Markup, language: Language) -> dict[str, str]:
    """The tags of the game's cards and suits, and the escaped mark. art.py styles the classes."""
    known = {ESCAPED_BOLD: BOLD, "": "", " ": " "}
    for letter in theme.game.suits:
        name = say(theme.suit(letter).name)
        known[f"{{{letter}}}"] = drawn.format(kind=letter, name=name, text=_text(theme, "", letter))
    for card in cards_of(theme):
        name = card_in_words(theme, card)
        text = _text(theme, index_of(card), card.suit)
        known[card.tag] = drawn.format(kind=card.suit, name=name, text=text)
    return known


def _text(theme: Theme, index: str, suit: str) -> Markup:
    if suit == MAJOR:
        return _MAJOR.format(index=index)
    return _MINOR.format(index=index, letter=suit_font.character(theme.suit(suit).name))
