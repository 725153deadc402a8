"""The grammar of one line of moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.games.notation import TURN
from fortunebook.lexicon.labels import NUMBERED_WORDS, PLACE_WORDS
from fortunebook.lexicon.tokens import ARROW, Kind, Line, Token
from fortunebook.reading.deal import Deal
from fortunebook.table import FOUNDATION, Place

ALL = "all"  # as a source: bank all that can be, and the card named, if any, last of its suit


class Stated(NamedTuple):
    """A move as a player wrote it. What it leaves out follows from the position."""

    card: Card | None
    source: Place | None
    target: Place | Card
    where: str  # "line 7"


# A line is matched as a string with a letter for each token: c a card, n a number (a place or a
# major), p a place, B bank, T turn, F fill, R rest, L last, > to, ^ onto, ? a strange word,
# and ( ) , as they are.
VERBS = {
    **dict.fromkeys(("bank", "banks", "banked"), "B"),
    **dict.fromkeys(("turn", "draw", "flip"), "T"),
    "fill": "F",
}
_LETTER_OF = {
    **VERBS,
    **dict.fromkeys((ARROW, "to", "into", "-"), ">"),
    **dict.fromkeys(("on", "onto"), "^"),
    **dict.fromkeys((",", ";", "then"), ","),
    **dict.fromkeys(PLACE_WORDS.keys() - VERBS.keys(), "p"),
    **{"(": "(", ")": ")", "rest": "R", "all": "R", "last": "L"},
}
_FILLERS = {"from", "with", "move", "the", "and", "free", "empty", "step", *NUMBERED_WORDS}
_CLAUSE = re.compile(
    r"""
      (?P<rest>BR) (,? (?P<last>[cn]) L)?
    | F (?P<filled>[np]) (?P<filler>[cn]) (\((?P<filled_from>p)\))?
    | T (?P<turned>c*) (?![np]?[>^])
    | (?P<cards>[cn]{0,22}?) (\(?(?P<source>[np])\)?)? ,? (?P<arrow>[>^]) ,? (?P<target>[cnpB])
      (\(?\^[cn]\)?|(?<=c)\((?P<host_at>[np])\))?
    | (?P<bank>B)? (?P<banked>[cn]++) (\((?P<banked_from>[np])\)|(?P<banked_at>p)(?![>^]))?
      (?!p?[>^])
    | ,
    """,
    re.VERBOSE,
)


class Wording:
    """`is_banking` says that a list of banked cards may go on from the line before."""

    def __init__(self, line: Line, deal: Deal, is_banking: bool, step: int) -> None:
        self.deal, self.where, self.is_banking, self.step = (
            deal,
            f"line {line.number}",
            is_banking,
            step,
        )
        pairs = list(_lettered(line.tokens))
        if self._starts_with_a_step_number(pairs):
            self.step = int(pairs.pop(0)[1].text)
        # A bare "7C 3 5", as in a spreadsheet
        if re.fullmatch(",*[cn],*[np],*>?,*[np],*", "".join(letter for letter, _ in pairs)):
            card, source, *_, target = (each for each in pairs if each[0] != ",")
            pairs = [card, source, (">", Token(Kind.MARK, ARROW, 0)), target]
        self.letters = "".join(letter for letter, _ in pairs)
        self.tokens = [token for _, token in pairs]
        strange = "?" if "BR" in self.letters else "?RL"
        self.stranger = next((token.text for letter, token in pairs if letter in strange), None)

    def _starts_with_a_step_number(self, pairs: list[tuple[str, Token]]) -> bool:
        """A bare number in front is a step's number, unless it may be a major."""
        letters = "".join(letter for letter, _ in pairs).replace(",", "")
        if not letters[1:] or not pairs[0][1].text.isdecimal():
            return False
        number, second = int(pairs[0][1].text), next(t for c, t in pairs[1:] if c != ",")
        if self.is_banking and not re.search("[>^BTF]", letters) and "(" in letters:
            return False
        if re.match("..?[BTF]|.c|\\?", letters) and letters[1] not in ">^":
            return True
        is_due = 0 < self.step == number - 1
        has_a_card_to_spare = re.match(r".(n+[np][>^]|n[np][np]$)", letters)
        if has_a_card_to_spare and abs(second.rank - number) != 1:
            return True
        return bool(is_due and re.match(r".[np]", letters)) or (
            letters[1] == "p" and not self._is_card(pairs[0][1])
        )

    def moves(self) -> list[Stated]:
        found: list[Stated] = []
        at, banking = 0, self.is_banking
        while at < len(self.letters):
            clause = _CLAUSE.match(self.letters, at)
            listed = clause and (clause["bank"] or clause["banked_from"])
            if not clause or (clause["banked"] and not (listed or banking)):
                rest = " ".join(token.text for token in self.tokens[at:])
                raise InputError(f"{rest!r:.60} is not a move")
            found += self._read(clause)
            at, banking = clause.end(), bool(clause["banked"]) or (banking and clause[0] == ",")
        return found

    def _read(self, clause: re.Match[str]) -> Iterator[Stated]:
        def part(name: str) -> list[Token]:
            return self.tokens[slice(*clause.span(name))] if clause[name] else []

        target: Place | Card
        if clause["rest"]:
            yield Stated(
                self._card(*part("last")) if clause["last"] else None, ALL, FOUNDATION, self.where
            )
            return
        if clause["filled"]:
            cards, source, target = part("filler"), part("filled_from"), _place(*part("filled"))
        elif clause["banked"]:
            cards, source, target = (
                part("banked"),
                part("banked_from") + part("banked_at"),
                FOUNDATION,
            )
        elif clause["arrow"]:
            cards, source = part("cards"), part("source")
            if clause["source"] == "n" and self._is_card(*source):
                is_place = _place(*source) in self.deal.game.tableau
                if not is_place or (clause["arrow"] == "^" and not cards):
                    cards, source = cards + source, []
                elif not cards:
                    n = source[0].text
                    raise InputError(f"{n} could be a column or a major; a major is [{n}]")
            (token,) = part("host_at") or part("target")
            is_host = clause["target"] == "c" or (
                clause["arrow"] + clause["target"] == "^n" and self._is_card(token)
            )
            target = self._card(token) if is_host and not clause["host_at"] else _place(token)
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


def _lettered(tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    """Without bullets, and with a comma in place of each "3." or "3)" that numbers a step."""
    last, previous, depth = "", "", 0
    texts = [token.text.lower() for token in tokens]
    for token, text, following in zip(tokens, texts, [*texts[1:], ""], strict=True):
        ends = following in (".", ":") or (following == ")" and not depth)
        if text.isdecimal() and (
            previous == "step"
            or (ends and last not in (">", "^") and previous not in NUMBERED_WORDS)
        ):
            letter = ","
        elif token.kind == Kind.NUMBER:
            letter = "p" if previous in NUMBERED_WORDS else "n"
        elif token.is_card:
            letter = "c"
        elif (text == ")" and not depth) or (text in ("-", ARROW) and not last):
            letter = ""
        else:
            letter = _LETTER_OF.get(
                text, "" if token.kind == Kind.MARK or text in _FILLERS else "?"
            )
        depth += (letter == "(") - (letter == ")")
        if letter and (last or letter != ","):
            yield letter, token
        last, previous = (letter if last or letter != "," else "") or last, text


def _place(token: Token) -> Place:
    if token.kind == Kind.NUMBER:
        return str(token.rank)
    return PLACE_WORDS.get(token.text.lower(), FOUNDATION)  # "-> bank"
