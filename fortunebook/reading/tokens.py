"""The one tokenizer: typed text as cards, numbers, words and marks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from fortunebook.cards import ACE, LAST_MAJOR, MAJOR, Card
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games.answers import answer_words
from fortunebook.games.ids import LIKE_AN_ID, is_id
from fortunebook.language import rank_letters, say
from fortunebook.plumbing.limits import MAX_LINE_LENGTH
from fortunebook.reading import names
from fortunebook.reading.glossary import glossary, in_base_letters, per_language, plain
from fortunebook.reading.own_output import NO_CARD, without_colors
from fortunebook.reading.spaced_cards import Order, Spaced, spaced_cards

T = TypeVar("T")
EMPTY_WORDS = ("empty", "none", "nothing", "null")
_GAP_MARKS = (NO_CARD, ".", "_", "·", "*")


class Kind(Enum):
    MINOR = auto()
    MAJOR = auto()  # in a form that can be nothing else
    NUMBER = auto()  # a major, a place or a label
    WORD = auto()
    MARK = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    rank: int = 0
    ending: str = ""  # a minor's suit as typed, with the underscore before it if there was one
    order: Order | None = None  # of a minor's rank and suit, if it can be read in no other way
    english: str = ""  # for a word of the book's language

    @property
    def word(self) -> str:
        """In English and in lower case."""
        return self.english or self.text.lower()

    @property
    def is_card(self) -> bool:
        return self.kind in (Kind.MINOR, Kind.MAJOR, Kind.NUMBER)

    @property
    def is_empty_place(self) -> bool:
        return self.text in _GAP_MARKS or self.word in EMPTY_WORDS

    @property
    def is_numbered_court(self) -> bool:
        """Such as 11C. Ordinary decks agree on what that is, but tarot decks do not."""
        return self.kind == Kind.MINOR and self.rank > 10 and str(self.rank) in self.text

    @property
    def suit_name(self) -> str:
        return plain(self.ending)

    @property
    def unclear_pairing(self) -> str | None:
        """What to ask, if its ranks and suits may be paired in two ways."""
        if self.rank != names.UNCLEAR:
            return None
        first, second, third, *_ = self.text.split()
        return (
            f"in {self.text!r:.40}, it is not clear whether the suit comes first; "
            f"write {first}-{second} or {second}-{third}, or put commas between the cards"
        )

    def unclear_suit(self, suits: names.Suits) -> str | None:
        """What to ask, if its letter may mean several suits."""
        if self.suit_name not in suits.unclear or self.rank < ACE:
            return None
        rank = suits.ranks[self.rank - ACE]
        cards = [f"{rank}-{say(suit)}" for suit in suits.unclear[self.suit_name].values()]
        return f"{self.text} could be {listed(cards, 'or')}; write one of those"

    def card(self, suits: names.Suits) -> Card | None:
        """The card that this token means in a deal with these suits, if any."""
        if self.kind == Kind.MINOR:
            suit = suits.family.get(self.suit_name)
            is_ambiguous = self.is_numbered_court and not suits.are_french
            if suit is None or is_ambiguous:
                return None
            return Card(self.rank, suit)
        if self.is_card and self.rank <= LAST_MAJOR:
            return Card(self.rank, MAJOR)
        return None


NEWLINE = "\n"  # the mark that ends each line of a passage


class Line(NamedTuple):
    number: int
    text: str  # tidied, and without its comment
    tokens: list[Token]


def count(tokens: list[Token], kind: Kind) -> int:
    return sum(token.kind == kind for token in tokens)


def _either(choices: Iterable[str]) -> str:
    """A pattern that tries the longest first. A space may be typed as _ or -, or be left out."""
    ordered = sorted(choices, key=lambda choice: (-len(choice), choice))
    return "|".join(re.escape(choice).replace(r"\ ", "[ _'’-]?") for choice in ordered) or "(?!)"


_PICTURES_OF_CARDS = "\U0001f0a0-\U0001f0ff"
_NUMERAL = _either(names.NUMERALS)
_ARROWS = _either([answer_words.PRINTED_ARROW, "⇒", "➔", "➜", "⟶"])
# These spell a rank and a suit's letter, but are plain words. Only a mixed case, AceS, is a card.
_PLAIN_WORDS = (*names.RANK_OF_PLURAL, "aced", "eighth", "eighty", "paged", "tend")
_PLAIN_WORD = _either(case for word in _PLAIN_WORDS for case in (word, word.title(), word.upper()))
_LETTER = r"(?u:[^\W_])"
_END = rf"(?!{_LETTER}|['’]s\b)"


@per_language
def _pattern() -> re.Pattern[str]:
    """It matches text in base letters."""
    own = glossary()
    # A Roman numeral is a rank only as a word of its own. Otherwise "is" would be the Ace of
    # Swords. The same goes for the language's own names of ranks, whose plurals we do not know.
    roman = names.RANKS.keys() & names.NUMERALS.keys()
    short = _either((names.RANKS.keys() - roman) | set(map(plain, rank_letters())))
    of = rf"[ _-]+(?:{_either(['of', *own.joints])})[ _'’-]+"
    rank = rf"(?:{_either(own.ranks)})(?!{_LETTER})|{short}|(?:{_either(roman)})(?={of})"
    suit = _either(names.suit_names())
    long_suit = _either(name for names in own.suits.values() for name in names if len(name) > 2)
    pattern = rf"""
      # 7C, 7_c, Seven of Cups. Those with just a space between are paired later.
      (?!(?-i:{_PLAIN_WORD}){_END}) (?P<rank>{rank}) (?P<joint>{of}|[_-]?) (?P<suit>{suit}) {_END}
      # 11C
    | (?P<court>1[1-3]) (?P<court_suit>[cdhs{names.SIGNS}]) {_END}
      # C7, hq, red7, redQ, cups-seven, ♥7, Herzdame; but not the label c1, or "want"
    | (?P<long_suit>(?={long_suit}))? (?P<suit_first>{suit})
      (?: (?P<joint_last>[_-]) | (?!1{_END})(?=\d)
        | (?<![a-z]{{2}})(?<=[cdhswprbgy])(?=[atjqk]{_END}) | (?<=[{names.SIGNS}])
        | (?-i:(?<=[a-z])(?=[A-Z])) | (?(long_suit)(?<={_LETTER}{{3}})(?={_LETTER}{{2}})|(?!)) )
      (?P<rank_last>1[1-3]|0|{rank}) {_END}
      # Star, The Star, XVII The Star
    | (?:(?P<beside>\d\d?|{_NUMERAL}) [ .-]+)? (?:the[ _-]?)?
      (?P<name>{_either(names.majors())}) {_END}
      # The letter of another language's rank, with a sign. V is no five there.
    | (?P<foreign>(?!x)[a-z][{names.SIGNS}] | [{names.SIGNS}](?!x)[a-z]{_END})
      # [17], M17, 17_maj, XVII
    | \[(?P<bracketed>\d\d?)\]
    | (?:major[ _]?|maj_?|m) (?P<prefixed>\d\d?) {_END}
    | (?P<suffixed>\d\d?) _?(?:major|maj|m) {_END}
    | (?P<numeral>{_NUMERAL}) {_END}
      # 17, or 17.0 from a spreadsheet
    | (?P<number>\d\d?) (?:[.]0+)? {_END}
    | (?P<word> (?:{_either(word for word in own.words if " " in word)}) {_END}
        | {_LETTER}+(?:['’]s\b)? | [{names.SIGNS}{_PICTURES_OF_CARDS}])
    | (?P<arrow>[-=]*>|{_ARROWS})
      # Any other sign, but for spaces and quotation marks
    | (?P<mark>-+|\?\?|[^ "'`‘’“”„«»])
    """
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE | re.ASCII)


_MARKED_MAJORS = ("bracketed", "prefixed", "suffixed", "numeral")  # groups of that pattern
_ROW_OR_RED = re.compile(r"(?i)r\d+")  # at the start of a line
# With the two characters that PDFium gives for the hyphen at the end of a line
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff\x1a\ufffe\x02]")
_SOFT_HYPHEN_AT_AN_END = re.compile("\u00ad(?=[\r\n])")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SPACES = re.compile(r"[^\S\t]+")
_CELL_ERROR = r"#(N/A|NAME\?|(VALUE|REF|NUM|NULL|DIV/0)!)"  # from a spreadsheet, and no comment
_COMMENT = re.compile(rf"^\s*(?!{_CELL_ERROR})(#|//).*|\s(#|//)\s.*")


def tidy(text: str) -> str:
    """With one form of each sign, and nothing that cannot be seen."""
    visible = _INVISIBLE.sub("", _SOFT_HYPHEN_AT_AN_END.sub("-", without_colors(text)))
    return _DASHES.sub("-", unicodedata.normalize("NFKC", visible))


def tidied(text: str, source: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than a comment, with their numbers. A page break adds no line."""
    for number, line in enumerate(tidy(text).replace("\n\f", "\n").splitlines(), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(
                f"Line {number} of {source} has more than {MAX_LINE_LENGTH:,} characters. "
                "Check that it is the right file."
            )
        without_comment = _COMMENT.sub("", line)
        if without_comment.strip():
            yield number, without_comment


def line_of(number: int, text: str, usual: Order | None = None) -> Line:
    """`usual` is the order of rank and suit in the cards around it, if that is known."""
    typed = _SPACES.sub(" ", LIKE_AN_ID.sub(_as_one_word, text))
    matches = _pattern().finditer(in_base_letters(typed))
    tokens = [token for found in matches for token in _read(found, typed, number)]
    if tokens and _ROW_OR_RED.fullmatch(tokens[0].text):
        is_a_row = usual == Order.RANK_FIRST
        tokens[0] = tokens[0]._replace(order=None, kind=Kind.WORD if is_a_row else tokens[0].kind)
    for card in reversed(list(spaced_cards(list(map(_name_in_a_card, tokens)), usual))):
        tokens[card.start : card.stop] = [_as_one(tokens[card.start : card.stop], card)]
    return Line(number, text, tokens)


def _name_in_a_card(token: Token) -> str:
    """Where a word for "to" is also the letter of a rank, only a capital is that rank."""
    is_a_word = token.english and not token.text.isupper()
    return token.english if is_a_word else in_base_letters(token.text).lower()


def _as_one_word(found: re.Match[str]) -> str:
    """The last group of a study's ID may look like a card, as in S3H8G-FWH4W-WAEFK-4S."""
    is_long = found[0].count("-") > 1
    return found[0].replace("-", "") if is_long and is_id(found[0]) else found[0]


def in_one_order(lines: list[Line]) -> list[Line]:
    """Where rank and suit may be paired in two ways, they follow the other cards, if those agree.

    The Aces have no say, since "as" and "ha" may be words.
    """
    minors = [token for line in lines for token in line.tokens if token.kind == Kind.MINOR]
    orders = {token.order for token in minors if token.order and token.rank != ACE}
    if len(orders) != 1 or all(token.order for token in minors):
        return lines
    (usual,) = orders
    return [line_of(line.number, line.text, usual) for line in lines]


def _as_one(words: list[Token], card: Spaced) -> Token:
    text = " ".join(word.text for word in words)
    line = words[0].line
    if card.order is None:
        suit = next(word for word in words if plain(word.text) in names.suit_names())
        return Token(Kind.MINOR, text, line, names.UNCLEAR, suit.text)
    rank, suit = words if card.order == Order.RANK_FIRST else words[::-1]
    order = card.order if card.is_sure else None
    return Token(Kind.MINOR, text, line, _rank(rank.text), suit.text, order)


def _read(found: re.Match[str], typed: str, line: int) -> list[Token]:
    """The match is in the base letters of the `typed` text."""
    text = typed[found.start() : found.end()]
    if rank_name := found["rank"] or found["rank_last"]:
        joint = "_" if "_" in (found["joint"], found["joint_last"]) else ""
        start, end = found.span("suit" if found["rank"] else "suit_first")
        order = Order.RANK_FIRST if found["rank"] else Order.SUIT_FIRST
        return [Token(Kind.MINOR, text, line, _rank(rank_name), joint + typed[start:end], order)]
    if found["court"]:
        rank = int(found["court"])
        return [Token(Kind.MINOR, text, line, rank, found["court_suit"], Order.RANK_FIRST)]
    if found["name"]:
        return _named_major(found, text, line)
    if found.lastgroup in _MARKED_MAJORS:
        return [Token(Kind.MAJOR, text, line, _value(found[found.lastgroup]))]
    if found["number"]:
        return [Token(Kind.NUMBER, found["number"], line, int(found["number"]))]
    if found["word"] or found["foreign"]:
        return [Token(Kind.WORD, text, line, english=_meanings().get(_letters(text), ""))]
    if found["arrow"]:
        return [Token(Kind.MARK, answer_words.ARROW, line)]
    is_a_row_of_hyphens = text.startswith("-")
    return [Token(Kind.MARK, "-" if is_a_row_of_hyphens else text, line)]


def _named_major(found: re.Match[str], text: str, line: int) -> list[Token]:
    """`XVII The Star` is one card, and `5 The Star` is two."""
    major = _majors()[_letters(found["name"])]
    beside = found["beside"]
    if not beside or _value(beside) == major:
        return [Token(Kind.MAJOR, text, line, major)]
    name = text[len(beside) :].lstrip(" .-")
    return [Token(Kind.NUMBER, beside, line, _value(beside)), Token(Kind.MAJOR, name, line, major)]


def _rank(name: str) -> int:
    return int(name) if name.isdecimal() else _ranks()[_letters(name)]


def _value(number: str) -> int:
    return int(number) if number.isdigit() else names.NUMERALS[number.lower()]


def _letters(name: str) -> str:
    """A name may be typed with or without its spaces."""
    return plain(name).replace(" ", "")


def _by_letters(table: Callable[[], dict[str, T]]) -> Callable[[], dict[str, T]]:
    return per_language(lambda: {_letters(name): value for name, value in table().items()})


_ranks = _by_letters(names.ranks)
_majors = _by_letters(names.majors)
_meanings = _by_letters(lambda: glossary().words)
