"""The grammar of one line of moves. Its patterns match the letters of symbols.py."""

import re

from fortunebook.cards import ACE, Card
from fortunebook.games.answers.answer_words import ARROW
from fortunebook.games.answers.notation import TURN
from fortunebook.reading.deal import Deal
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import PLACE_WORDS
from fortunebook.reading.moves import move_words
from fortunebook.reading.moves.stated import ALL, SPACE, Stated, Where, as_a_run
from fortunebook.reading.moves.symbols import MoveSymbol, count_of, letters_of, symbols_of
from fortunebook.reading.tokens import Kind, Line, Token
from fortunebook.table import FOUNDATION, Place

# The clauses. Where two match, the earlier one is meant.
_BANK_A_RANK = re.compile(r"BR?k|kU")  # bank the aces, or aces up
_BANK_THE_REST = re.compile(r"BR (,? (?P<last>[cn]) L)? | B$", re.VERBOSE)  # ..., [17] last
# Its groups are atomic, not possessive: Python before 3.11.5 loses its place after one of those.
_BANK_AS_FAR_AS = re.compile(
    r"""
    B > (?=[cn])
    (?P<tops>
        (?>([cn] (?!L))*)                    # bank to 7S [5]
        (, (?>([cn] (?!L))+) (?![p>^(U]))*   # , 6C; unless that starts another clause
    )
    (,? (?P<last>[cn]) L)?                   # , [12] last
    """,
    re.VERBOSE,
)
_FILL = re.compile(
    r"""
    F (?P<target>[nps]) (?P<card>[cn])?      # fill 4 with KH
    (\(? (?P<source>p) \)? (?![>^]))?        # (waste), or from the waste
    """,
    re.VERBOSE,
)
_TURN_LABEL = re.compile("Tx:")  # Turn 3:
_TURNS = re.compile("xT|Tx")  # 3 turns, or turn 3
_TURN_UNTIL = re.compile("T>(?P<card>c)")  # turn to 9C
_TURN = re.compile(r"T (?P<cards>c*) (?![np]?[>^])", re.VERBOSE)  # turn 6S 9C
_MOVE = re.compile(
    r"""
    (?P<cards>c~c|[cn]{0,22}?)               # 9C 8C; no run is longer than the majors
    (\(? (?P<source>[np]) \)?)?              # 3, or (3)
    ,? (?P<arrow>[>^]) ,?                    # to, or onto
    (?P<target>[cnpsB])                      # 5, center, 10C, space, or bank
    ( \(? \^[cn] \)? | \(\)                  # (on 10C) or (empty), which add nothing
    | (?<=[cs]) \( (?P<host_place>[np]) \)   # after a card or a space, where that lies: 10C (5)
    )?
    """,
    re.VERBOSE,
)
_KEEP = re.compile("Kc+")  # keep 5H 6S
_SENT_UP = re.compile("(?P<cards>[cn]+)U")  # 2P 3P up
# bank 2P to the foundation
_BANK_ONTO_FOUNDATION = re.compile("B(?P<cards>[cn]+)[>^](?P<target>p)")
_BANK = re.compile(
    r"""
    (?P<verb>B)?                             # left out where a list goes on
    (?P<cards>[cn]++)                        # 2P 3P
    ( \( (?P<source>[np]) \)                 # (3)
    | (?P<bare_source>p) (?![>^])            # center, or from 3
    )?
    (?!p?[>^])                               # before an arrow, the cards would start a move
    """,
    re.VERBOSE,
)

_WITHOUT_AN_ARROW = re.compile(",*[cn],*[np],*>?,*[np],*")  # 7C 3 5, or 7C,3,5 in a spreadsheet
_PART_OF_A_MOVE = re.compile(
    r"[BTF][cn] | BR | B>c | [cnpk][>^][cnps] | ^[cn]n?[>^] | ^\?>[nps]$", re.VERBOSE
)

# What may follow a number at the start of a line, with commas left out
_VERB_OR_CARD = re.compile(r".?[BTF]|c")
_MOVE_OF_A_MAJOR = re.compile(r"n+[np][>^]|n[np][np]$")
_MOST_STEP_DIGITS = 9


class MoveLine:
    """One line of moves.

    `after_banking` says that the move before it banked a card, so that a list of banked cards may
    go on here. `last_step` is the number of the last step that had a bare number, or 0.
    """

    def __init__(self, line: Line, deal: Deal, after_banking: bool, last_step: int) -> None:
        self.deal = deal
        self.where = Where(line.number)
        self.after_banking = after_banking
        self.step = last_step

        symbols = symbols_of(line.tokens, deal.game)
        if self._starts_with_step_number(symbols, last_step):
            self.step = int(symbols.pop(0).token.text)
        if _WITHOUT_AN_ARROW.fullmatch(letters_of(symbols)):
            card, source, *_, target = _without_commas(symbols)
            symbols = [card, source, MoveSymbol(">", Token(Kind.MARK, ARROW, line.number)), target]
        self.letters = letters_of(symbols)
        self.tokens = [symbol.token for symbol in symbols]

    @property
    def unknown_word(self) -> str | None:
        """The first, if there is any. "All", "last" and "aces" are known only in banking."""
        unknown = "?" if re.search("B[Rk]|B>[cn]|kU", self.letters) else "?RLk"
        for letter, token in zip(self.letters, self.tokens, strict=True):
            if letter in unknown:
                return token.text
        return None

    @property
    def has_part_of_a_move(self) -> bool:
        return bool(_PART_OF_A_MOVE.search(self.letters))

    def _starts_with_step_number(self, symbols: list[MoveSymbol], last_step: int) -> bool:
        """A bare number in front is a step's number, unless it may be a major that moves.

        It is one in `4 7C to 5` and in `4 9 3 -> 5`. It is a major in `4 -> cell`, and in
        `8 9 3 -> 5`, which moves a run.
        """
        symbols = _without_commas(symbols)
        if len(symbols) < 2:
            return False
        first, second = symbols[:2]
        if first.letter == "x":
            return False
        if not first.token.text.isdecimal() or len(first.token.text) > _MOST_STEP_DIGITS:
            return False
        number = int(first.token.text)
        rest = letters_of(symbols[1:])

        goes_on_banking = self.after_banking and "(" in rest and not re.search("[>^BTF]", rest)
        if goes_on_banking or second.letter in ">^":
            return False
        is_too_large_for_a_card = first.letter == "?"
        if is_too_large_for_a_card or _VERB_OR_CARD.match(rest):
            return True
        starts_a_run = abs(second.token.rank - number) == 1
        if _MOVE_OF_A_MAJOR.match(rest) and not starts_a_run:
            return True
        is_the_next_step = last_step > 0 and number == last_step + 1
        if is_the_next_step and second.letter in "np":
            return True
        return second.letter == "p" and not self._is_card(first.token)

    def moves(self) -> list[Stated]:
        """Raises Unreadable."""
        for token in self.tokens:
            if question := token.unclear_pairing or token.unclear_suit(self.deal.suits):
                raise Unreadable(question)
        moves: list[Stated] = []
        at = 0
        is_banking = self.after_banking
        while at < len(self.letters):
            if self.letters[at] == ",":
                at += 1
                continue
            clause, stated = self._clause_at(at, is_banking)
            moves += stated
            at = clause.end()
            is_banking = clause.re is _BANK
        return moves

    def _clause_at(self, at: int, is_banking: bool) -> tuple[re.Match[str], list[Stated]]:
        for pattern, read in (
            (_BANK_A_RANK, self._bank_a_rank),
            (_BANK_THE_REST, self._bank_the_rest),
            (_BANK_AS_FAR_AS, self._bank_as_far_as),
            (_KEEP, self._keep),
            (_FILL, self._fill),
            (_TURN_LABEL, self._turn_label),
            (_TURNS, self._turns),
            (_TURN_UNTIL, self._turn_until),
            (_TURN, self._turn),
            (_MOVE, self._move),
            (_SENT_UP, self._sent_up),
            (_BANK_ONTO_FOUNDATION, self._bank_onto_foundation),
        ):
            if clause := pattern.match(self.letters, at):
                return clause, read(clause)
        if clause := _BANK.match(self.letters, at):
            # Alone on its line, "7C cell" is more likely a move to the cell than one out of it.
            goes_on = is_banking and not (at == 0 and clause["bare_source"])
            if clause["verb"] or clause["source"] or goes_on:
                return clause, self._bank(clause)
        raise self._no_move(at)

    def _bank_a_rank(self, clause: re.Match[str]) -> list[Stated]:
        plural = self.tokens[self.letters.index("k", clause.start())]
        rank = move_words.PLURAL_RANKS[plural.word]
        if rank < ACE:
            raise Unreadable(f"{plural.text} is not a card of this deal")
        return [Stated(None, ALL, FOUNDATION, self.where, rank=rank)]

    def _bank_the_rest(self, clause: re.Match[str]) -> list[Stated]:
        return self._stated(self._part(clause, "last"), ALL, FOUNDATION)

    def _bank_as_far_as(self, clause: re.Match[str]) -> list[Stated]:
        named = zip(clause["tops"], self._part(clause, "tops"), strict=True)
        tops = tuple(self._card(token) for letter, token in named if letter != ",")
        (move,) = self._stated(self._part(clause, "last"), ALL, FOUNDATION)
        if move.card and not move.card.is_major:
            raise self._no_move(clause.start("last"))
        return [move._replace(as_far_as=tops)]

    def _bank(self, clause: re.Match[str]) -> list[Stated]:
        source = self._place_in(clause, "source") or self._place_in(clause, "bare_source")
        return self._stated(self._part(clause, "cards"), source, FOUNDATION)

    def _sent_up(self, clause: re.Match[str]) -> list[Stated]:
        return self._stated(self._part(clause, "cards"), None, FOUNDATION)

    def _bank_onto_foundation(self, clause: re.Match[str]) -> list[Stated]:
        if self._place_in(clause, "target") != FOUNDATION:
            raise self._no_move(clause.start())
        return self._sent_up(clause)

    def _keep(self, clause: re.Match[str]) -> list[Stated]:
        """It moves nothing."""
        return []

    def _fill(self, clause: re.Match[str]) -> list[Stated]:
        (target,) = self._part(clause, "target")
        source = self._place_in(clause, "source")
        if not clause["card"] and not source:
            raise Unreadable("a move needs a card")
        (move,) = self._stated(self._part(clause, "card"), source, self._place(target))
        return [move._replace(is_fill=True)]

    def _turn_label(self, clause: re.Match[str]) -> list[Stated]:
        """In "Turn 3:" a step is numbered. Where there is a stock, it could as well be a count."""
        if self.deal.game.face_down:
            raise self._no_move(clause.start())
        return []

    def _turns(self, clause: re.Match[str]) -> list[Stated]:
        count = count_of(self.tokens[self.letters.index("x", clause.start())])
        if not count:
            raise self._no_move(clause.start())
        return self._stated([], *TURN) * count

    def _turn_until(self, clause: re.Match[str]) -> list[Stated]:
        (move,) = self._stated(self._part(clause, "card"), *TURN)
        return [move._replace(turns_until=True)]

    def _turn(self, clause: re.Match[str]) -> list[Stated]:
        return self._stated(self._part(clause, "cards"), *TURN)

    def _move(self, clause: re.Match[str]) -> list[Stated]:
        cards = self._part(clause, "cards")
        source = self._place_in(clause, "source")
        if clause["source"] == "n":
            (number,) = self._part(clause, "source")
            if self._is_major_and_no_source(number, clause):
                cards.append(number)
                source = None
        target = self._target(clause)
        if not cards and not source:
            raise Unreadable("a move needs a card")
        if "~" in clause["cards"]:
            top, deepest = sorted([self._card(cards[0]), self._card(cards[-1])])
            return [Stated(deepest, source, target, self.where, top=top)]
        if len(cards) > 1 and target not in (FOUNDATION, *TURN):
            run = [self._card(token) for token in cards]
            return as_a_run(self.deal.game, run, Stated(None, source, target, self.where))
        return self._stated(cards, source, target)

    def _is_major_and_no_source(self, number: Token, clause: re.Match[str]) -> bool:
        """The number before the arrow is a major in `17 -> 5` and in `3 on 4`.

        It is the source in `7C 3 -> 5`. In `3 -> 5` it could be either, which is a fault.
        """
        if not self._is_card(number):
            return False
        if self._place(number) not in self.deal.game.tableau:
            return True
        if clause["cards"]:
            return False
        if clause["arrow"] == "^":
            return True
        raise Unreadable(f"{number.text} could be a column or a major; a major is [{number.text}]")

    def _target(self, clause: re.Match[str]) -> Place | Card:
        """A place, or the card to build on. A number is a major only after "on"."""
        if host_place := self._place_in(clause, "host_place"):
            return host_place
        (token,) = self._part(clause, "target")
        is_major = clause["arrow"] == "^" and clause["target"] == "n" and self._is_card(token)
        if clause["target"] == "c" or is_major:
            return self._card(token)
        return self._place(token)

    def _stated(
        self, cards: list[Token], source: Place | None, target: Place | Card
    ) -> list[Stated]:
        """A move for each card or, if none is named, one move."""
        if not cards:
            return [Stated(None, source, target, self.where)]
        return [Stated(self._card(token), source, target, self.where) for token in cards]

    def _part(self, clause: re.Match[str], name: str) -> list[Token]:
        """The tokens of a named part of a clause: none, if it is left out."""
        if not clause[name]:
            return []
        return self.tokens[clause.start(name) : clause.end(name)]

    def _place_in(self, clause: re.Match[str], name: str) -> Place | None:
        tokens = self._part(clause, name)
        return self._place(tokens[0]) if tokens else None

    def _place(self, token: Token) -> Place:
        if token.kind == Kind.NUMBER:
            return str(token.rank)
        word = token.word
        if word in (*move_words.EMPTY, *move_words.SPACE):
            return SPACE
        if word == move_words.GAP and PLACE_WORDS[word] not in self.deal.game.places:
            return SPACE
        return PLACE_WORDS.get(word, FOUNDATION)  # "-> bank"

    def _is_card(self, token: Token) -> bool:
        return token.card(self.deal.suits) in self.deal.game.deck

    def _card(self, token: Token) -> Card:
        card = token.card(self.deal.suits)
        game = self.deal.game
        if token.kind == Kind.MINOR and token.suit_name not in self.deal.suits.family:
            suits = " ".join(ending.lstrip("-_") for ending in self.deal.suits.endings.values())
            raise Unreadable(f"{token.text} is not a card of this deal, whose suits are {suits}")
        if card is None or (card not in game.deck and card not in game.starters):
            raise Unreadable(f"{token.text} is not a card of this deal")
        return card

    def _no_move(self, at: int) -> Unreadable:
        text = " ".join(token.text for token in self.tokens[at:])
        return Unreadable(f"{text!r:.60} is not a move")


def _without_commas(symbols: list[MoveSymbol]) -> list[MoveSymbol]:
    return [symbol for symbol in symbols if symbol.letter != ","]
