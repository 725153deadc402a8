"""A line of moves as a string of symbols, a letter for each token that matters.

The grammar is then a few short patterns. `7C 3 -> center; bank [0] (2)` becomes `cn>p,Bc(n)`.

c  a card                                B  bank       >  to
n  a number: a place or a major          T  turn       ^  onto
p  a place                               F  fill       ,  the end of a clause
s  a space: any empty pile               R  the rest   (  and  )  as they are
k  a rank, as in "the aces"              L  last       :  as it is, after a count
x  a count of turns                      U  up         ?  a word that we do not know
~  between the two ends of a run         K  keep
"""

import re
from itertools import pairwise
from typing import NamedTuple

from fortunebook.games.answers.answer_words import ARROW
from fortunebook.games.answers.notation import TURN
from fortunebook.games.referee import Game
from fortunebook.reading.glossary import glossary
from fortunebook.reading.labels import NUMBERED_WORDS, PLACE_WORDS
from fortunebook.reading.moves import move_words as words
from fortunebook.reading.names import MOST_CARDS
from fortunebook.reading.tokens import Kind, Token


class MoveSymbol(NamedTuple):
    letter: str
    token: Token


_LETTERS = {
    **dict.fromkeys(PLACE_WORDS, "p"),
    **dict.fromkeys(words.BANK, "B"),  # after the places, since "banked" is both
    **dict.fromkeys(words.TURN, "T"),
    **dict.fromkeys(words.FILL, "F"),
    **dict.fromkeys((*words.TO, *words.UNTIL), ">"),
    **dict.fromkeys(words.ON, "^"),
    **dict.fromkeys((",", ";", "then"), ","),
    **dict.fromkeys(words.THE_REST, "R"),
    **dict.fromkeys(words.LAST, "L"),
    **dict.fromkeys(words.PLURAL_RANKS, "k"),
    "-": "-",  # a range of cards, or else an arrow: `_with_ranges` settles which
    "(": "(",
    ")": ")",
}
_FILLERS = {*words.FILLERS, *words.EMPTY, *NUMBERED_WORDS}
_BEFORE_A_PLACE = {*NUMBERED_WORDS, *words.EMPTY, *words.SPACE, "from"}
_COUNT = re.compile(r"x?(\d\d?)x?")  # 3, x3 or 3x
_TURN_SO_FAR = re.compile("T[cx]*(?P<arrow>[>^])?$")
_RANGE = re.compile(
    r"""
      (?<=B) c [->] c (?![-np]?[>^])    # bank 2C to 5C
    | c (-c)+ (?=[np]?[>^])             # 9C-6C on 10C
    | (?P<listed> c-c (?![-np]?[>^]))   # ..., 2C-5C
    """,
    re.VERBOSE,
)
_ENDS_OF_A_RUN = re.compile(r"(?<![-B])c-c(?:[np]|\([np]\))?[>^][cnps]")


def letters_of(symbols: list[MoveSymbol]) -> str:
    return "".join(symbol.letter for symbol in symbols)


def count_of(token: Token) -> int | None:
    """What a word such as 3, x3, three or thrice counts."""
    text = token.word
    if in_digits := _COUNT.fullmatch(text):
        return int(in_digits[1])
    return words.COUNTS.get(text)


def symbols_of(tokens: list[Token], game: Game | None = None) -> list[MoveSymbol]:
    """Bullets and filler words are dropped. A "3." or "3)" that numbers a step ends a clause."""
    line = _SymbolLine()
    texts = [token.word for token in tokens]
    for token, previous, following in zip(tokens, ["", *texts], [*texts[1:], ""], strict=False):
        line.add(token, previous, following)
    symbols = line.symbols
    if game and game.names_kept_cards:
        symbols = [_as_keep(symbol) for symbol in symbols]
    if game and game.supermoves:
        symbols = _with_ends_of_runs(symbols)
    return _with_ranges(symbols)


class _SymbolLine:
    """The symbols of a line so far. What a token means depends on them, and on its neighbors."""

    def __init__(self) -> None:
        self.symbols: list[MoveSymbol] = []
        self.open_parentheses = 0
        self.has_step_numbers = False

    @property
    def last(self) -> str | None:
        return self.symbols[-1].letter if self.symbols else None

    def add(self, token: Token, previous: str, following: str) -> None:
        if self._is_step_number(token, previous, following):
            self.has_step_numbers = True
            letter: str | None = ","
        else:
            letter = self._letter(token, previous, following)

        is_bullet = not self.symbols and (letter == "," or token.text in ("-", ARROW))
        if letter is None or is_bullet or (letter == ")" and not self.open_parentheses):
            return
        if letter == "p" and self._drops_place_of_a_turn(token):
            return
        if self.last == "s" and letter in "sp":  # "an empty space" is one, "empty pile 3" is 3
            self.symbols.pop()
        self.symbols.append(MoveSymbol(letter, token))
        if letter == "(":
            self.open_parentheses += 1
        elif letter == ")":
            self.open_parentheses -= 1

    def _drops_place_of_a_turn(self, token: Token) -> bool:
        """The places add nothing in "turn 7C from the stock to the waste"."""
        source, target = TURN
        place = PLACE_WORDS.get(token.word)
        turn = _TURN_SO_FAR.search(letters_of(self.symbols[-MOST_CARDS:]))
        if turn and turn["arrow"] and place == target:
            self.symbols.pop()
            return True
        return bool(turn) and place == source

    def _is_step_number(self, token: Token, previous: str, following: str) -> bool:
        if not token.text.isdecimal():
            return False
        if previous == "step":
            return True
        is_a_place = self.last in (">", "^", "-") or previous in NUMBERED_WORDS
        is_a_count = self.last == "T" and not self.has_step_numbers
        is_closed = following in (".", ":") or (following == ")" and not self.open_parentheses)
        return is_closed and not is_a_place and not is_a_count

    def _letter(self, token: Token, previous: str, following: str) -> str | None:
        text = token.word
        if self.last in ("T", "x") and text in words.COUNTED:
            return None
        if self._is_count(token, following):
            return "x"
        if self.last == "x" and text == ":":
            return ":"
        if self.last == "B" and text in words.DIRECTIONS and _is_arrow(following):
            return None
        if text in words.UP and self._is_sent_up(following):
            return "U"
        if self.last == "B" and previous == "the" and _may_be_a_rank(token):
            return "?"
        if self.last in (">", "^", "-", "F", "s") and text in (*words.EMPTY, *words.SPACE):
            return "s"
        if text == "i" and following in (*words.VERBS, *words.MOVE, "then"):
            return None  # the player, and not the Magician
        return _plain_letter(token, previous)

    def _is_sent_up(self, following: str) -> bool:
        """As in "7C up" and "17 out", but not in "7C up to 5" or "7C out of 3"."""
        is_one_number = self.last == "n" and len(self.symbols) == 1
        goes_on = _is_arrow(following) or following in ("of", "from") or following.isdecimal()
        return (self.last in ("c", "k") or is_one_number) and not goes_on

    def _is_count(self, token: Token, following: str) -> bool:
        """As in "turn 3" and "3 turns", but not in "turn 3 -> 5", which goes on to move a card."""
        if count_of(token) is None:
            return False
        return following == "turns" or (self.last == "T" and not _is_arrow(following))


def _may_be_a_rank(token: Token) -> bool:
    """In "bank the 2s", the Twos may be meant, and not 2S. So may the Aces in "monter les as"."""
    is_a_name = token.kind == Kind.MINOR and token.text in glossary().ranks
    return is_a_name or bool(re.fullmatch(r"\d+s", token.text))


def _is_arrow(text: str) -> bool:
    return _LETTERS.get(text) in (">", "^", "-")


def _plain_letter(token: Token, previous: str) -> str | None:
    text = token.word
    if token.kind == Kind.NUMBER:
        return "p" if previous in _BEFORE_A_PLACE else "n"
    if words.ANY_OF_A_SUIT.fullmatch(token.text):
        return "?"
    if token.is_card:
        return "c"
    if text in _LETTERS:
        return _LETTERS[text]
    if token.kind == Kind.MARK or text in _FILLERS:
        return None
    return "?"


def _as_keep(symbol: MoveSymbol) -> MoveSymbol:
    return symbol._replace(letter="K") if symbol.token.word in words.KEEP else symbol


def _with_ends_of_runs(symbols: list[MoveSymbol]) -> list[MoveSymbol]:
    """Only the table tells which cards lie between 9H and 7D. But 2C-5C is banked by its suit."""
    symbols = list(symbols)
    for found in _ENDS_OF_A_RUN.finditer(letters_of(symbols)):
        if symbols[found.end() - 1].token.word not in words.UP:
            symbols[found.start() + 1] = symbols[found.start() + 1]._replace(letter="~")
    return symbols


def _with_ranges(symbols: list[MoveSymbol]) -> list[MoveSymbol]:
    """Every card of a range such as 2C-5C has its symbol. Any other hyphen is an arrow."""
    symbols = list(symbols)
    for found in reversed(list(_RANGE.finditer(letters_of(symbols)))):
        named = [symbol.token for symbol in symbols[found.start() : found.end() : 2]]
        is_a_build = found["listed"] and abs(named[0].rank - named[1].rank) == 1  # 7C-8C
        if len({token.suit_name for token in named}) == 1 and not is_a_build:
            cards = [card for pair in pairwise(named) for card in _cards_between(*pair)]
            symbols[found.start() : found.end()] = [
                MoveSymbol("c", card) for card in (*cards, named[-1])
            ]
    return [each._replace(letter=">") if each.letter == "-" else each for each in symbols]


def _cards_between(first: Token, last: Token) -> list[Token]:
    """From the first on, and without the last."""
    step = 1 if first.rank < last.rank else -1
    higher = last if step == 1 else first
    return [higher._replace(rank=rank) for rank in range(first.rank, last.rank, step)]
