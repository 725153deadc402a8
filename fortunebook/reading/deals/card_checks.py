"""Accounts for every card of a typed position: on the table, or banked."""

import functools
from collections import Counter, defaultdict

from fortunebook.cards import ACE, KING, MAJOR, Card
from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.games.referee import Game
from fortunebook.reading import typos
from fortunebook.reading.deals.shapes import TypedDeal
from fortunebook.reading.faults import Fault, Topic
from fortunebook.reading.groups import stands_for_no_card
from fortunebook.reading.labels import LABEL_WORDS
from fortunebook.reading.names import KNIGHT, suits_of
from fortunebook.reading.tokens import Kind, Token
from fortunebook.table import STOCK

_EXAMPLE_CARD = 8  # its index in the deck: a ten or a nine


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

    def faults(self) -> list[Fault]:
        """All that is wrong with the cards, but nothing that only follows from another fault.

        If some cards lie unseen, the absent ones are taken to be those.
        """
        words = [token for token in self.typed.tokens if token.kind == Kind.WORD]
        stray_words = [word for word in words if not stands_for_no_card(word)]
        if not stray_words and not self.misfits and not self.absent and not self.unseen:
            return []
        if not stray_words and self._has_too_many_tops():
            return [Fault(Topic.TOO_MANY_TOPS, self.tops[0].line)]

        typed = sorted([*self.on_table, *stray_words], key=lambda token: token.line)
        unknown = [token for token in typed if token.card(self.suits) not in self.game.deck]
        unknown += [top for top in self.tops if not self._may_be_a_top(top)]
        faults = [self._why_no_card(token) for token in unknown]
        if any(fault.topic == Topic.MISSPELLED_LABEL for fault in faults):
            return faults  # the cards after that label are in the wrong place

        faults += self._surplus()
        # A few absent cards are what the unknown tokens were meant to be. Many are another matter.
        is_worth_naming = not unknown or len(self.absent) <= len(unknown)
        may_be_unseen = self.unseen and STOCK in self.game.face_down
        if self.absent and not may_be_unseen and is_worth_naming:
            faults.append(self._missing(may_be_banked=not self.tops and not faults))
        if not faults and self.unseen > 1 and self.missing:  # one ?? stands for any number
            line = self.typed.under(STOCK)[0].line
            return [Fault(Topic.UNSEEN_COUNT, line, found=self.unseen, wanted=len(self.absent))]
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

    def _why_no_card(self, token: Token) -> Fault:
        fault = Fault(Topic.NOT_A_CARD, token.line, text=token.text)
        card = token.card(self.suits)
        if token.kind == Kind.MINOR and token.rank == KNIGHT:
            return fault._replace(topic=Topic.KNIGHT)
        if token.is_numbered_court and token.suit_name in self.suits.family:
            return fault._replace(topic=Topic.NUMBERED_COURT)
        if token.kind == Kind.MINOR and card is None:
            return fault._replace(topic=Topic.FIFTH_SUIT)
        if card in self.game.starters:
            return fault._replace(topic=Topic.ACE_ON_THE_TABLE)
        label = typos.meant(token.text, LABEL_WORDS)
        if token.kind == Kind.WORD and label:
            return fault._replace(topic=Topic.MISSPELLED_LABEL, meant=label)
        return fault._replace(cards=(self.game.deck[_EXAMPLE_CARD],), suits=self.suits)

    def _surplus(self) -> list[Fault]:
        """Faults for the cards that are there too often."""
        lines_of = defaultdict(list)
        for token in self.on_table:
            lines_of[token.card(self.suits)].append(token.line)
        faults = []
        for card, copies in Counter(self.game.deck).items():
            lines = tuple(lines_of[card])
            if len(lines) > copies:
                topic = Topic.TWICE if len(lines) == 2 else Topic.MANY_TIMES
            elif len(lines) + self.banked.count(card) > copies:
                topic = Topic.ALSO_BANKED
            else:
                continue
            faults.append(
                Fault(topic, cards=(card,), suits=self.suits, lines=lines, found=len(lines))
            )
        return faults

    def _missing(self, may_be_banked: bool) -> Fault:
        could_start_a_foundation = any(
            card.rank <= ACE + 1 or card.is_major for card in self.absent
        )
        if len(self.absent) == 1:
            topic = Topic.ONE_MISSING
        elif may_be_banked and could_start_a_foundation:
            topic = Topic.PERHAPS_BANKED
        else:
            topic = Topic.SEVERAL_MISSING
        return Fault(topic, cards=tuple(self.absent), suits=self.suits)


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
