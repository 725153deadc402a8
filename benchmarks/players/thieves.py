"""A player of Favor's relatives, who goes by rules of thumb and reads a few cards ahead.

It banks whatever it can. Then it scores each move and makes the best, or turns a card:

- A run goes onto a host, through spaces if need be. That is best when it empties a pile.
- The waste's top goes onto a host, but less gladly onto a pile that still hides cards.
- A space is spent on a card that bares a playable one, or that the next cards will build on.

Scores are a little off, and nothing is played out in advance or taken back. A card is 20 times
its suit plus its rank.
"""

import random
from collections.abc import Iterator

from fortunebook.cards import KING, Card
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, Position

NOISE = 3.0
TURN = 3.0  # the score that a move must beat while there is a card to turn
READS_AHEAD = 8
MOST_MOVES = 400

Cards = list[int]
Option = tuple[float, Cards, int, int, Cards]  # score, source, index, count and target


def win_rate(game: Thieves, deal: Position, games: int, seed: int) -> float:
    """The share of that many games that the player wins."""
    rng = random.Random(seed)
    return sum(_Table(game, deal).play(rng) for _ in range(games)) / games


def _number(card: Card) -> int:
    return 20 * "CDHS".index(card.suit) + card.rank


def _run(pile: Cards) -> int:
    length = 1
    while length < len(pile) and pile[-length - 1] == pile[-length] + 1:
        length += 1
    return length


class _Table:
    def __init__(self, game: Thieves, deal: Position) -> None:
        self.game = game
        self.piles = [list(map(_number, deal[place])) for place in game.tableau]
        cards = list(map(_number, deal[STOCK]))
        self.stock, self.waste = ([], cards) if game.free_stock else (cards, [])
        self.due = [20 * suit + 1 + bool(deal[FOUNDATION]) for suit in range(4)] * game.decks

    def play(self, rng: random.Random) -> bool:
        for _ in range(MOST_MOVES):
            while self.fill() or self.bank():
                pass
            options = [(each[0] + NOISE * rng.random(), *each[1:]) for each in self.options()]
            best = max(options, key=lambda option: option[0], default=None)
            if best and (best[0] > TURN or not self.stock):
                _, source, at, count, target = best
                target += source[at : at + count]
                del source[at : at + count]
            elif self.stock:
                self.waste.append(self.stock.pop())
            else:
                break
        return not (any(self.piles) or self.waste or self.stock)

    def fill(self) -> bool:
        if self.game.forced_fill and [] in self.piles and (self.waste or self.stock):
            self.piles[self.piles.index([])].append((self.waste or self.stock).pop())
            return True
        return False

    def playable(self) -> range:
        """The indices of the waste's cards that may be played."""
        return range(0 if self.game.free_stock else max(len(self.waste) - 1, 0), len(self.waste))

    def bank(self) -> bool:
        exposed = [(self.waste, at) for at in self.playable()]
        for pile, at in exposed + [(pile, -1) for pile in self.piles if pile]:
            if pile[at] in self.due:
                self.due[self.due.index(pile.pop(at))] += 1
                return True
        return False

    def options(self) -> Iterator[Option]:
        spaces = [pile for pile in self.piles if not pile]
        hosts = [pile for pile in self.piles if pile]
        wanted = {*self.due, *(pile[-1] - 1 for pile in hosts)}
        coming = self.stock[-READS_AHEAD:]
        for pile in hosts:
            count = _run(pile)
            at, foot = len(pile) - count, pile[-count]
            bares = 3 * (at > 0 and pile[at - 1] in wanted)
            for host in hosts:
                if host[-1] == foot + 1 and (self.game.runs or count <= 2 ** len(spaces)):
                    yield (
                        4 + bares + 4 * (at == 0) - (_run(host) < len(host)),
                        pile,
                        at,
                        count,
                        host,
                    )
            if spaces and at and (self.game.runs or count <= 2 ** (len(spaces) - 1)):
                yield len(spaces) - 1 + bares + (at == 1), pile, at, count, spaces[0]
        for at in self.playable():
            card = self.waste[at]
            for host in hosts:
                if host[-1] == card + 1:
                    yield 6 - 2 * (_run(host) < len(host)), self.waste, at, 1, host
            if spaces and not self.game.free_stock:
                bares = 2 * (at > 0 and self.waste[at - 1] in wanted)
                hosting = card - 1 in coming or any(pile[-_run(pile)] == card - 1 for pile in hosts)
                low = 2 * (KING - card % 20) / KING
                yield (
                    1.5 * len(spaces) - 2 + bares + 2 * hosting + low,
                    self.waste,
                    at,
                    1,
                    spaces[0],
                )
