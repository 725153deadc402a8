"""Accounts for every card of a typed position: on the table, or banked."""

import functools
from collections import Counter, defaultdict

from fortunebook.cards import ACE, KING, MAJOR, Card
from fortunebook.english import listed
from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.games.referee import Game
from fortunebook.reading.deals.shapes import TypedDeal
from fortunebook.reading.glossary import KNIGHT
from fortunebook.reading.names import suits_of
from fortunebook.reading.titles_and_notes import misspelled_label
from fortunebook.reading.tokens import Kind, Token
from fortunebook.table import STOCK

_EXAMPLE_CARD = 8  # its index in the deck: a ten or a nine
_MOST_LINES = 6  # that are named for one card


class CardCount:
    """The typed cards, counted against the deck.

    A narrow table needs no foundations, if all of its cards are seen: the others are banked.
    """

    def __init__(self, game: Game, typed: TypedDeal, on_table: list[Token]) -> None:
        self.game = game
        self.typed = typed
        self.suits = suits_of(game.suits, [token.ending for token in typed.tokens if token.ending])
        self.on_table = on_table
        self.tops = typed.tops
        stock = [token for passage in typed.under(STOCK) for token in passage.tokens]
        self.unseen = sum(token.text == UNSEEN for token in stock)
        cards = self.cards_of(on_table)
        top_cards = self.cards_of(self.tops)
        if game.width and not self.tops and not self.unseen:
            top_cards = _implied_tops(game, cards)
        elif game.decks > 1 and self.tops and Counter(cards + top_cards) == Counter(game.deck):
            top_cards = _uncovered(top_cards)  # the foundations are given card by card
        self.banked = game.banked_under(top_cards, set(cards))
        self.absent = list((Counter(game.deck) - Counter(cards + self.banked)).elements())

    @property
    def missing(self) -> int:
        """How far the absent cards are from as many as lie unseen."""
        return abs(len(self.absent) - self.unseen)

    @functools.cached_property
    def misfits(self) -> int:
        """How many of the typed cards the deck has no room for."""
        game = self.game
        room_taken = len(game.deck) + len(game.starters) - len(self.absent)
        misfits = len(self.on_table) + len(self.banked) - room_taken
        misfits += sum(not self._may_be_a_top(top) for top in self.tops)
        if self._has_too_many_tops():
            misfits += max(1, len(self.tops) - len(game.suits) * game.decks)
        return misfits

    def cards_of(self, tokens: list[Token]) -> list[Card]:
        """Tokens that mean no card are left out."""
        cards = (token.card(self.suits) for token in tokens)
        return [card for card in cards if card]

    def faults(self) -> list[str]:
        """All that is wrong with the cards, but nothing that only follows from another fault.

        If some cards lie unseen, the absent ones are taken to be those.
        """
        words = [token for token in self.typed.tokens if token.kind == Kind.WORD]
        stray_words = [word for word in words if not word.is_empty_place]
        if not stray_words and not self.misfits and not self.absent and not self.unseen:
            return []
        if not stray_words and self._has_too_many_tops():
            return [
                f"line {self.tops[0].line} has too many cards; give each foundation's top card only"
            ]

        typed = sorted([*self.on_table, *stray_words], key=lambda token: token.line)
        unknown = [token for token in typed if token.card(self.suits) not in self.game.deck]
        unknown += [top for top in self.tops if not self._may_be_a_top(top)]
        faults = [self._why_no_card(token) for token in unknown]
        if any(map(misspelled_label, stray_words)):
            return faults  # the cards after that label are in the wrong place

        faults += self._surplus()
        # A few absent cards are what the unknown tokens were meant to be. Many are another matter.
        is_worth_naming = not unknown or len(self.absent) <= len(unknown)
        may_be_unseen = self.unseen and STOCK in self.game.face_down
        if self.absent and not may_be_unseen and is_worth_naming:
            faults.append(self._missing(may_be_banked=not self.tops and not faults))
        if not faults and self.unseen > 1 and self.missing:  # one ?? stands for any number
            line = self.typed.under(STOCK)[0].line
            return [f"line {line} has {self.unseen} of ??, not {len(self.absent)}"]
        return faults

    def _has_too_many_tops(self) -> bool:
        """Whether the foundations are given neither by their top cards nor card by card."""
        tops = [top for top in self.cards_of(self.tops) if top.rank > 0]
        if any(copies > self.game.decks for copies in Counter(tops).values()):
            return True
        for suit, given in Counter(card.suit for card in tops).items():
            foundations = 2 if suit == MAJOR else self.game.decks
            above_ace = [card for card in self.banked if card.suit == suit and card.rank != ACE]
            if given > foundations and not all(card in tops for card in above_ace):
                return True
        return False

    def _may_be_a_top(self, token: Token) -> bool:
        """An Ace may, and so may the rank 0, which some programs write for an empty foundation."""
        card = token.card(self.suits)
        if card is None:
            return False
        if card.is_major and card not in self.game.deck:
            return card.rank == 0 and len(self.tops) <= len(self.game.suits) * self.game.decks
        return card in self.game.deck or card.rank in (0, ACE)

    def _why_no_card(self, token: Token) -> str:
        has = f"line {token.line} has"
        text = token.text
        card = token.card(self.suits)
        *_, page, queen, king = self.suits.ranks
        if token.kind == Kind.MINOR and token.rank == KNIGHT:
            return f"{has} a Knight ({text}), and Knights are not used; {page} is the Page"
        if question := token.unclear_suit(self.suits):
            return f"line {token.line}: {question}"
        if token.is_numbered_court and token.suit_name in self.suits.family:
            courts = f"{page} {queen} {king}"
            return f"{has} {text!r}, but tarot decks number courts differently; use {courts}"
        if token.kind == Kind.MINOR and card is None:
            return f"{has} {text}, whose suit is not one of the four that the rest use"
        if card in self.game.starters:
            return f"{has} an Ace ({text}), but the Aces start on the foundations"
        if fault := misspelled_label(token):
            return fault
        example = self.suits.spell(self.game.deck[_EXAMPLE_CARD])
        return f"{has} {text!r:.30}, which is not a card here; write it like {example}"

    def _surplus(self) -> list[str]:
        """Faults for the cards that are there too often."""
        lines_of = defaultdict(list)
        for token in self.on_table:
            lines_of[token.card(self.suits)].append(token.line)
        faults = []
        for card, copies in Counter(self.game.deck).items():
            lines = lines_of[card]
            name = self.suits.spell(card)
            if len(lines) > copies:
                times = "twice" if len(lines) == 2 else f"{len(lines)} times"
                faults.append(f"{name} appears {times} ({_in_words(lines)})")
            elif len(lines) + self.banked.count(card) > copies:
                faults.append(f"{name} is on {_in_words(lines)}, but the foundations have it too")
        return faults

    def _missing(self, may_be_banked: bool) -> str:
        cards = self.typed.where + " ".join(map(self.suits.spell, self.absent))
        if len(self.absent) == 1:
            return f"{cards} is missing"
        if may_be_banked and any(card.rank <= ACE + 1 or card.is_major for card in self.absent):
            return f"{cards} are missing; if they are banked, add a 'foundations:' line"
        return f"{cards} are missing"


def _in_words(lines: list[int]) -> str:
    different = [str(number) for number in dict.fromkeys(lines)]
    if len(different) == 1:
        return f"line {different[0]}"
    return f"lines {listed(different[:_MOST_LINES])}"


def _uncovered(banked: list[Card]) -> list[Card]:
    covered = Counter(card.shifted(-1) for card in banked)
    return list((Counter(banked) - covered).elements())


def _implied_tops(game: Game, on_table: list[Card]) -> list[Card]:
    """Each foundation reaches as far as the cards on the table let it.

    With no major on the table, nothing tells which was the last, so they are left unaccounted for.
    """
    copies = Counter(on_table)
    tops = []
    for suit in game.suits:
        for others in range(game.decks):  # how many of each card this foundation leaves over
            rank = 0
            while rank < KING and copies[Card(rank + 1, suit)] <= others:
                rank += 1
            tops.append(Card(rank, suit))
    if majors := sorted(card for card in on_table if card.is_major):
        ends = (majors[0].shifted(-1), majors[-1].shifted(1))
        tops += [card for card in ends if card in game.deck]
    return tops
