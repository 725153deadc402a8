"""What "bank to 7S [5]" means: each card named is banked, after the cards that it waits for.

the foundations show    the words             the cards meant
4S                      bank to 7S            5S 6S 7S
3H and 6H               bank to 9H            7H 8H 9H
3H and 6H               bank to 6H 9H         those, and 4H 5H 6H
[3] and [9]             bank to [5] [7]       [4] [5], and [8] [7]
[3] and [9]             bank to [5]           [4] [5]; or else [8] [7] [6] [5]
[3] and [9]             bank to [5] last      all five, and [5] after the others
"""

from collections import Counter

from fortunebook.cards import ACE, MAJORS, Card
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Pile, Position


def cards_meant(game: Game, position: Position, named: Pile, last: Card | None) -> list[Pile]:
    """The cards to bank under each meaning of the words, the fewest first.

    Those of one foundation are in their order. Only majors can give more than one meaning.
    """
    minors = _minors_meant(game, position, [card for card in named if not card.is_major])
    left = tuple(card for card in MAJORS if card not in position[FOUNDATION])
    if last:
        return [minors + left]
    ways = _majors_meant(left, [card for card in left if card in named])
    return [minors + majors for majors in sorted(dict.fromkeys(ways), key=len)]


def _minors_meant(game: Game, position: Position, named: list[Card]) -> Pile:
    """The highest card that is named of a suit goes to its highest foundation."""
    banked = Counter(position[FOUNDATION])
    meant = []
    for top in sorted(named, reverse=True):
        copies = min(banked[top] + 1, game.decks)
        for rank in range(ACE, top.rank + 1):
            card = Card(rank, top.suit)
            if banked[card] < copies:
                banked[card] += 1
                meant.append(card)
    return tuple(meant)


def _majors_meant(left: Pile, named: list[Card]) -> list[Pile]:
    """One major may be reached from either end. Of several, some are reached from each."""
    upward = [left[: left.index(card) + 1] for card in named]
    downward = [left[left.index(card) :][::-1] for card in named]
    if not named:
        return [()]
    if len(named) == 1:
        return upward + downward
    return [up + down for up, down in zip(upward, downward[1:], strict=False)]


def moves_toward(
    game: Game, position: Position, meant: Pile, last: Card | None = None
) -> list[Move]:
    """The legal moves that bank one of these cards. `last` waits for the other majors."""
    is_last_held = any(card.is_major and card != last for card in meant)
    moves = []
    for place in game.places:
        for card in game.movable(position, place):
            if card in meant and not (card == last and is_last_held):
                moves.append(Move(card, place, FOUNDATION))
    return [move for move in moves if not game.refusal(position, move)]


def without(meant: Pile, card: Card) -> Pile:
    """The cards that are still meant, once one copy of this card is banked."""
    at = meant.index(card)
    return meant[:at] + meant[at + 1 :]


def has_an_equal(game: Game, position: Position, card: Card) -> bool:
    """Whether two of this card lie face up, so that it may matter which is banked, and when."""
    face_up = (position[place] for place in game.places if place not in game.face_down)
    return game.decks > 1 and sum(pile.count(card) for pile in face_up) > 1
