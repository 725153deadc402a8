"""Reads a player's moves: the book's notation, its looser forms, or a solution in JSON."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import CARDS, Card
from fortunebook.errors import InputError, listing
from fortunebook.games.notation import TURN
from fortunebook.lexicon.passages import NUMBERED_WORDS, PLACE_WORDS
from fortunebook.lexicon.tokens import ARROW, Kind, Token, lines_of
from fortunebook.reading.deals import Deal
from fortunebook.table import FOUNDATION, Place

MOST_MOVES = 5_000
_JSON = re.compile(r"\s*(\[\s*)?\{")


class Stated(NamedTuple):
    """A move as a player wrote it. What it leaves out follows from the position."""

    card: Card | None
    source: Place | None
    target: Place | Card
    where: str  # "line 7"


# A line is matched as a string with a letter for each token: c a card, n a number (a place or a
# major), p a place, B bank, T turn, F fill, > to, ^ onto, and ( ) , for themselves.
_LETTER_OF = {
    **dict.fromkeys(("bank", "banks", "banked"), "B"),
    **dict.fromkeys(("turn", "draw", "flip"), "T"),
    **dict.fromkeys((ARROW, "to", "into", "-"), ">"),
    **dict.fromkeys(("on", "onto"), "^"),
    **dict.fromkeys((",", ";", "then"), ","),
    **{"fill": "F", "(": "(", ")": ")"},
}
_FILLERS = {"from", "with", "move", "the", "and", "free", "empty", "step"}
_CLAUSE = re.compile(
    r"""
      F (?P<filled>[np]) (?P<filler>[cn]) (\((?P<filled_from>p)\))?
    | T (?P<turned>c*) (?![np]?[>^])
    | (?P<cards>[cn]{0,22}?) (\(?(?P<source>[np])\)?)? ,? (?P<arrow>[>^]) ,? (?P<target>[cnpB])
      (\(?\^[cn]\)?)?
    | (?P<bank>B)? (?P<banked>[cn]++) (\((?P<banked_from>[np])\))? (?!p?[>^])
    | ,
    """,
    re.VERBOSE,
)


def read_moves(text: str, source: str, deal: Deal) -> list[Stated]:
    """The moves in a text, a card at a time. Raises an InputError that lists all faults at once."""
    moves = _from_json(text, source)
    faults = []
    if moves is None:
        moves = []
        for tokens in lines_of(text, source):
            banking = bool(moves) and moves[-1].target == FOUNDATION
            try:
                moves += _Line(tokens, deal).moves(banking)
            except InputError as error:
                faults.append(f"line {tokens[0].line}: {error}")
    if faults:
        example = f"{deal.suits.spell(deal.game.deck[5])} 3 -> 5"
        advice = f"Write a step to a line: the card, where it is and where it goes: {example}"
        raise InputError(f"{listing(f'{source} cannot be read:', faults)}\n{advice}")
    if not 0 < len(moves) <= MOST_MOVES:
        raise InputError(f"{source} has {len(moves):,} moves. Give from 1 to {MOST_MOVES:,}.")
    return moves


def suit_names(text: str, source: str) -> list[str]:
    """The suit of each minor in a list of moves, as it was typed."""
    lines = () if _JSON.match(text) else lines_of(text, source)
    return [token.ending for tokens in lines for token in tokens if token.ending]


def _from_json(text: str, source: str) -> list[Stated] | None:
    if not _JSON.match(text):
        return None
    try:
        data = json.loads(text)
        return [
            Stated(CARDS[move["card"]], str(move["from"]), str(move["to"]), f"move {at}")
            for at, move in enumerate(data["solution"] if isinstance(data, dict) else data, 1)
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        example = '[{"card": "7C", "from": "3", "to": "5"}]'
        raise InputError(f"{source} is not a list of moves in JSON, such as {example}.") from None


class _Line:
    def __init__(self, tokens: list[Token], deal: Deal) -> None:
        self.deal, self.where = deal, f"line {tokens[0].line}"
        self.tokens: list[Token] = []
        self.letters = ""
        start = 1 if tokens[0].text.lower() == "step" else 0
        texts = [token.text.lower() for token in tokens]
        numbered = re.match(r"\d+ [.):]", " ".join(texts[start : start + 2]))
        for at in range(start + 2 if numbered else 0, len(tokens)):
            if letter := _letter(tokens[at], texts[at - 1] if at else ""):
                self.tokens.append(tokens[at])
                self.letters += letter

        # A bare "7C 3 5", as in a spreadsheet
        if re.fullmatch(",*[cn],*[np],*>?,*[np],*", self.letters):
            pairs = zip(self.letters, self.tokens, strict=True)
            card, source, *_, target = (each for each in pairs if each[0] != ",")
            self.letters = f"{card[0]}{source[0]}>{target[0]}"
            self.tokens = [card[1], source[1], Token(Kind.MARK, ARROW, 0), target[1]]

    def moves(self, banking: bool) -> Iterator[Stated]:
        """`banking` says that a list of banked cards may be carried over from the line before."""
        if "?" in self.letters:
            is_title = not re.search(r"[BTF]|[cnp][>^][cnp]", self.letters)
            if is_title and all(token.kind != Kind.MINOR for token in self.tokens):
                return
            stranger = self.tokens[self.letters.index("?")]
            raise InputError(f"{stranger.text!r:.30} is no card or place")
        at = 0
        while at < len(self.letters):
            clause = _CLAUSE.match(self.letters, at)
            listed = clause and (clause["bank"] or clause["banked_from"])
            if not clause or (clause["banked"] and not (listed or banking)):
                rest = " ".join(token.text for token in self.tokens[at:])
                raise InputError(f"{rest!r:.60} is not a move")
            yield from self._read(clause)
            at, banking = clause.end(), bool(clause["banked"]) or (banking and clause[0] == ",")

    def _read(self, clause: re.Match[str]) -> Iterator[Stated]:
        def part(name: str) -> list[Token]:
            return self.tokens[slice(*clause.span(name))] if clause[name] else []

        target: Place | Card
        if clause["filled"]:
            cards, source, target = part("filler"), part("filled_from"), _place(*part("filled"))
        elif clause["banked"]:
            cards, source, target = part("banked"), part("banked_from"), FOUNDATION
        elif clause["arrow"]:
            cards, source = part("cards"), part("source")
            if clause["source"] == "n" and self._is_card(*source):
                is_place = _place(*source) in self.deal.game.tableau
                if not is_place or (clause["arrow"] == "^" and not cards):
                    cards, source = cards + source, []
                elif not cards:
                    n = source[0].text
                    raise InputError(f"{n} could be a column or a major; a major is [{n}]")
            (token,) = part("target")
            onto_major = clause["arrow"] + clause["target"] == "^n" and self._is_card(token)
            target = self._card(token) if onto_major or clause["target"] == "c" else _place(token)
            if not cards and not source:
                raise InputError("a move needs a card")
        elif clause[0] == ",":
            return
        else:
            for card in map(self._card, part("turned")) if clause["turned"] else [None]:
                yield Stated(card, *TURN, self.where)
            return
        for card in map(self._card, cards) if cards else [None]:
            yield Stated(card, _place(*source) if source else None, target, self.where)

    def _is_card(self, token: Token) -> bool:
        return token.card(self.deal.suits) in self.deal.game.deck

    def _card(self, token: Token) -> Card:
        card = token.card(self.deal.suits)
        if card is None or card not in self.deal.game.deck:
            raise InputError(f"{token.text} is not a card of this deal")
        return card


def _letter(token: Token, previous: str) -> str | None:
    text = token.text.lower()
    if token.kind == Kind.NUMBER:
        return "p" if previous in NUMBERED_WORDS else "n"
    if token.is_card:
        return "c"
    if text in _LETTER_OF:
        return _LETTER_OF[text]
    if text in PLACE_WORDS:
        return "p"
    return None if token.kind == Kind.MARK or text in (*_FILLERS, *NUMBERED_WORDS) else "?"


def _place(token: Token) -> Place:
    if token.kind == Kind.NUMBER:
        return str(token.rank)
    return PLACE_WORDS.get(token.text.lower(), FOUNDATION)  # "-> bank"
