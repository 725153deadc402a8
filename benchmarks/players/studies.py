"""A decent solver of studies, in any game, who works by eye and has one attempt.

The player sees every card, and banks at once whatever is obviously safe. That is any card that is
due, unless it leaves a pile which the rules would fill, or a card of another suit is left that goes
on it. For the rest, the player follows each move `foresight` moves deep, not counting banking and
fills, and judges where the lines end:

- A win is best, and a position with no move that leads anywhere new is worst.
- Fewer cards are better. So are spaces, and a free cell.
- It is bad for a card to lie over one that is banked before it, over one that is due, or on a card
  that it does not build on. It is bad to have cards still to come from the stock and the waste.

Judgments are a little off. No position is visited twice, and nothing is taken back. The weights are
round numbers that were set before any study was played, and are fitted to nothing.
"""

import random
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import LAST_MAJOR, Card
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Pile, Position

FORESIGHT = 2
MOST_MOVES = 200  # after which a player gives up

# What things are worth, in cards banked.
WIN = 1000.0
SPACE = 2.0
CELL_IN_USE = -2.0
BLOCKER = -1.0  # a card over one of its suit that is banked before it
COVER = -0.5  # a card over one that is due
BREAK = -0.5  # a card on one that it does not build on
UNPLACED = -0.5  # a card of a stock that is turned, or of its waste
MOVE = -0.1
NOISE = 1.0  # the standard deviation of a judgment


class Attempt(NamedTuple):
    won: bool
    first: Card | None  # the card that moved first


def win_rate(
    game: Game, deal: Position, games: int, seed: int, foresight: int = FORESIGHT
) -> float:
    """The share of that many games that the player wins."""
    rng = random.Random(seed)
    player = Player(game, deal)
    return sum(player.attempt(foresight, rng).won for _ in range(games)) / games


def random_win_rate(game: Game, deal: Position, games: int, seed: int) -> float:
    """The same for one who makes any legal move to a new position, and banks only by chance."""
    rng = random.Random(seed)
    return sum(_wins_at_random(game, deal, rng) for _ in range(games)) / games


def _wins_at_random(game: Game, position: Position, rng: random.Random) -> bool:
    seen = set()
    for _ in range(MOST_MOVES):
        seen.add(game.shape(position))
        moves = game.legal_moves(position)
        rng.shuffle(moves)
        reached = (game.after_forced_moves(position.after(move))[0] for move in moves)
        new = next((after for after in reached if game.shape(after) not in seen), None)
        if new is None:
            break
        position = new
    return game.is_won(position)


class Player:
    """Plays one study. Positions are kept to save time, but no attempt learns from another."""

    def __init__(self, game: Game, deal: Position) -> None:
        self.game = game
        self.deal = deal
        self._stops: dict[object, _Stop] = {}

    def attempt(self, foresight: int, rng: random.Random) -> Attempt:
        banked = _safe_banking(self.game, self.deal)
        first = banked.card if banked else None
        stop = self.settle(self.deal)
        seen = {stop}
        for _ in range(MOST_MOVES):
            options = [option for option in stop.options if option.stop not in seen]
            if not options:
                break
            move, stop = max(
                options, key=lambda option: _promise(option, foresight, seen) + rng.gauss(0, NOISE)
            )
            first = first or move.card
            seen.add(stop)
        return Attempt(stop.is_won, first)

    def settle(self, position: Position) -> "_Stop":
        """Where the player next has to think, after the fills and the safe banking."""
        game = self.game
        while move := game.forced_move(position) or _safe_banking(game, position):
            position = position.after(move)
        shape = game.shape(position)
        if shape not in self._stops:
            self._stops[shape] = _Stop(self, position)
        return self._stops[shape]


class _Option(NamedTuple):
    move: Move
    stop: "_Stop"


class _Stop:
    """A position at which the player has to think. The order of its piles does not matter."""

    def __init__(self, player: Player, position: Position) -> None:
        self.player = player
        self.position = position
        self.is_won = player.game.is_won(position)

    @cached_property
    def moves(self) -> list[Move]:
        return self.player.game.legal_moves(self.position)

    @cached_property
    def options(self) -> list[_Option]:
        """A card's moves to different spaces are one option."""
        options = {}
        for move in self.moves:
            stop = self.player.settle(self.position.after(move))
            options[move.card, stop] = _Option(move, stop)
        return list(options.values())

    @cached_property
    def worth(self) -> float:
        """At a glance, which is enough to see that no card can move."""
        return _worth(self.player.game, self.position) if self.moves else -WIN


def _promise(option: _Option, foresight: int, seen: set[_Stop]) -> float:
    """The worth of the best line in sight that starts with this move."""
    move, stop = option
    if stop.is_won:
        return WIN
    cost = 0.0
    if move.target != FOUNDATION:
        foresight -= 1
        cost = MOVE
    if foresight == 0:
        return cost + stop.worth
    seen.add(stop)
    lines = [_promise(then, foresight, seen) for then in stop.options if then.stop not in seen]
    seen.remove(stop)
    return cost + max(lines, default=-WIN)


def _safe_banking(game: Game, position: Position) -> Move | None:
    would_fill = game.forced_fill and bool(position[WASTE] or position[STOCK])
    for place in game.places:
        if would_fill and place in game.tableau and len(position[place]) == 1:
            continue
        for card in game.movable(position, place):
            move = Move(card, place, FOUNDATION)
            can_be_banked = _is_due(card, position) and not game.refusal(position, move)
            if can_be_banked and not _may_be_wanted(game, card, position):
                return move
    return None


def _may_be_wanted(game: Game, card: Card, position: Position) -> bool:
    return any(
        guest.suit != card.suit and guest not in position[FOUNDATION]
        for guest in game.guests_of(card)
    )


def _is_due(card: Card, position: Position) -> bool:
    """Whether a foundation has reached the card, wherever that lies."""
    banked = position[FOUNDATION]
    if card.shifted(-1) in banked:
        return True
    return card.is_major and (card.rank in (0, LAST_MAJOR) or card.shifted(1) in banked)


def _worth(game: Game, position: Position) -> float:
    worth = -float(game.cards_left(position))
    majors = [card.rank for place in game.places for card in position[place] if card.is_major]
    middle = (min(majors) + max(majors)) / 2 if majors else 0.0
    for place in game.places:
        pile = position[place]
        if place == CELL:
            worth += CELL_IN_USE * len(pile)
        elif place == STOCK:
            if not game.free_stock:
                worth += UNPLACED * len(pile) + COVER * _covers(pile, position)
        else:
            worth += BLOCKER * sum(_blockers(pile, middle)) + COVER * _covers(pile, position)
            if place == WASTE:
                worth += UNPLACED * len(pile)
            elif pile:
                worth += BREAK * sum(not game.goes_on(card, host) for host, card in pairwise(pile))
            else:
                worth += SPACE
    return worth


def _covers(pile: Pile, position: Position) -> int:
    """How many cards lie over the deepest one that is due."""
    due = (at for at, card in enumerate(pile) if _is_due(card, position))
    return len(pile) - 1 - next(due, len(pile) - 1)


def _blockers(pile: Pile, middle: float) -> Iterator[bool]:
    """Whether each card lies over one that goes first. Majors are taken to meet in the middle."""

    def turn(card: Card) -> float:
        return -abs(card.rank - middle) if card.is_major else card.rank

    for at, card in enumerate(pile):
        yield any(under.suit == card.suit and turn(under) < turn(card) for under in pile[:at])
