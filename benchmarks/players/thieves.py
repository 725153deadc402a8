"""A player of Favor's relatives, who goes by rules of thumb and reads a few cards ahead.

It banks whatever it can. Then it scores each move and makes the best, or turns a card:

- A run goes onto a host, through spaces if need be. That is best when it empties a pile.
- The waste's top goes onto a host, but less gladly onto a pile that still hides cards.
- A space is spent on a card that bares a playable one, or that the next cards will build on.

Scores are a little off, and nothing is played out in advance or taken back. A card is a number,
and the next card of its suit is the next number.

Advice is kept to like this. An opening is played first, and a move that the advice rules out is
not made. A card that is said to get a space gets it in place of any other that would.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.players.advice import Advice
from fortunebook.cards import ACE, KING, Card
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Position

NOISE = 3.0
TURN = 3.0  # the score that a move must beat while there is a card to turn
READS_AHEAD = 8
MOST_MOVES = 400

SUITS = "CDHS"
SUIT_STEP = 20  # a card is so many times its suit, plus its rank

Cards = list[int]


class _Option(NamedTuple):
    """A move of the cards `source[start:end]`."""

    score: float
    source: Cards
    start: int
    end: int
    target: Cards


def win_rate(
    game: Thieves, deal: Position, games: int, seed: int, advice: Advice | None = None
) -> float:
    """The share of that many games that the player wins."""
    rng = random.Random(seed)
    return sum(_Table(game, deal, advice or Advice()).play(rng) for _ in range(games)) / games


def _number(card: Card) -> int:
    return SUIT_STEP * SUITS.index(card.suit) + card.rank


def _run_length(pile: Cards) -> int:
    length = 1
    while length < len(pile) and pile[-length - 1] == pile[-length] + 1:
        length += 1
    return length


def _hides_cards(pile: Cards) -> bool:
    return _run_length(pile) < len(pile)


class _Table:
    """One game. A stock that lies face up is kept as a waste of which any card may be played."""

    def __init__(self, game: Thieves, deal: Position, advice: Advice) -> None:
        self.game = game
        self.advice = advice
        self.dealt_stock = len(deal[STOCK])
        self.spaces_to = list(map(_number, advice.spaces_to))
        self.next_space_not_to = set(map(_number, advice.next_space_not_to))
        position = deal
        for move in advice.opening:
            if move.target in game.tableau and not position[move.target]:
                self.note_space(_number(move.card))
            position = game.play(position, move)

        self.piles = [list(map(_number, position[place])) for place in game.tableau]
        undealt = list(map(_number, position[STOCK]))
        self.stock = [] if game.free_stock else undealt
        self.waste = undealt if game.free_stock else list(map(_number, position[WASTE]))
        # The card that each foundation needs next
        self.due = [_number(Card(ACE, suit)) for suit in SUITS] * game.decks
        for card in map(_number, position[FOUNDATION]):
            self.due[self.due.index(card)] += 1

    def note_space(self, card: int) -> None:
        if not self.spaces_to:
            self.next_space_not_to = set()
        elif card == self.spaces_to[0]:
            del self.spaces_to[0]

    def is_ruled_out(self, option: _Option) -> bool:
        card = option.source[option.start]
        if option.target:
            return False
        if self.spaces_to:
            return card != self.spaces_to[0]
        if self.advice.may_wait is not None and self.drawn() < (self.advice.until_drawn or 0):
            return card not in map(_number, self.advice.may_wait)
        return card in self.next_space_not_to

    def drawn(self) -> int:
        return self.dealt_stock - len(self.stock)

    def play(self, rng: random.Random) -> bool:
        """Whether the game is won."""
        for _ in range(MOST_MOVES):
            while self.fill() or self.bank():
                pass
            options = [
                option._replace(score=option.score + NOISE * rng.random())
                for option in self.options()
                if not self.is_ruled_out(option)
            ]
            best = max(options, key=lambda option: option.score, default=None)
            if best and (best.score > TURN or not self.stock):
                if not best.target:
                    self.note_space(best.source[best.start])
                best.target.extend(best.source[best.start : best.end])
                del best.source[best.start : best.end]
            elif self.stock:
                self.waste.append(self.stock.pop())
            else:
                break
        return not (any(self.piles) or self.waste or self.stock)

    def fill(self) -> bool:
        """Make one forced fill, if there is any."""
        source = self.waste or self.stock
        if self.game.forced_fill and source and [] in self.piles:
            self.piles[self.piles.index([])].append(source.pop())
            return True
        return False

    def playable(self) -> range:
        """The indices of the waste's cards that may be played."""
        indices = range(len(self.waste))
        return indices if self.game.free_stock else indices[-1:]

    def bank(self) -> bool:
        """Bank one card, if any can be."""
        exposed = [(self.waste, at) for at in self.playable()]
        exposed += [(pile, -1) for pile in self.piles if pile]
        for pile, at in exposed:
            if pile[at] in self.due:
                card = pile.pop(at)
                self.due[self.due.index(card)] += 1
                return True
        return False

    def options(self) -> Iterator[_Option]:
        spaces = [pile for pile in self.piles if not pile]
        hosts = [pile for pile in self.piles if pile]
        wanted = {*self.due, *(pile[-1] - 1 for pile in hosts)}  # would be playable if exposed
        for pile in hosts:
            yield from self.moves_of_run(pile, hosts, spaces, wanted)
        for at in self.playable():
            yield from self.moves_from_waste(at, hosts, spaces, wanted)

    def can_carry(self, cards: int, spaces: int) -> bool:
        """Whether a run can be moved, as one or else card by card through so many spaces."""
        return self.game.runs or cards <= 2**spaces

    def moves_of_run(
        self, pile: Cards, hosts: list[Cards], spaces: list[Cards], wanted: set[int]
    ) -> Iterator[_Option]:
        length = _run_length(pile)
        start = len(pile) - length
        empties_pile = start == 0
        baring_bonus = 3 if not empties_pile and pile[start - 1] in wanted else 0
        for host in hosts:
            if host[-1] == pile[start] + 1 and self.can_carry(length, len(spaces)):
                score = 8 if empties_pile else 4 + baring_bonus
                if _hides_cards(host):
                    score -= 1
                yield _Option(score, pile, start, len(pile), host)
        if spaces and not empties_pile and self.can_carry(length, len(spaces) - 1):
            score = len(spaces) - 1 + baring_bonus
            if start == 1:  # one more move would empty the pile
                score += 1
            yield _Option(score, pile, start, len(pile), spaces[0])

    def moves_from_waste(
        self, at: int, hosts: list[Cards], spaces: list[Cards], wanted: set[int]
    ) -> Iterator[_Option]:
        card = self.waste[at]
        score: float
        for host in hosts:
            if host[-1] == card + 1:
                score = 4 if _hides_cards(host) else 6
                yield _Option(score, self.waste, at, at + 1, host)
        if spaces and not self.game.free_stock:
            score = 1.5 * len(spaces) - 2
            if at > 0 and self.waste[at - 1] in wanted:
                score += 2
            run_feet = [pile[-_run_length(pile)] for pile in hosts]
            if card - 1 in self.stock[-READS_AHEAD:] or card - 1 in run_feet:
                score += 2
            score += 2 * (KING - card % SUIT_STEP) / KING  # a low card will soon leave again
            yield _Option(score, self.waste, at, at + 1, spaces[0])
