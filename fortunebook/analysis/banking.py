"""What the search of readings needs to know of banking: which is open, and which is no choice."""

from collections.abc import Iterator
from itertools import takewhile

from fortunebook.cards import ACE, KING, MAJOR, Card
from fortunebook.games.bank_to import has_twin
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Position


def banking_moves(game: Game, position: Position) -> Iterator[Move]:
    """The legal ones, except that of the fortune to play for, before its time.

    To save time, the rules are asked only about the cards that some game of ours could allow.
    """
    banked = position[FOUNDATION]
    ever_banked = set(banked)
    for place in game.places:
        cards = position.piles[place][-1:]
        if place in game.other_places:
            cards = () if place in game.face_down else game.movable(position, place)
        for card in cards:
            lower = card.shifted(-1)
            follows = lower in ever_banked and banked.count(lower) > banked.count(card)
            if follows or card.rank == ACE or card.suit == MAJOR:
                move = Move(card, place, FOUNDATION)
                if not game.refusal(position, move) and not _spoils_goal(game, position, move):
                    yield move


def _spoils_goal(game: Game, position: Position, move: Move) -> bool:
    return game.fortune is not None and game.spoils_goal(position.after(move))


def awaited_by(card: Card, position: Position) -> list[Card]:
    """The cards of its suit that must be banked before this one can be."""
    banked = position[FOUNDATION]
    twins_banked = banked.count(card)
    lower = (card.shifted(-ranks) for ranks in range(1, card.rank))
    return list(takewhile(lambda each: banked.count(each) <= twins_banked, lower))


def changes_fills(game: Game, banking: Move, after: Position) -> bool:
    """Whether it empties a pile that must be filled, or takes the card that would fill the next."""
    if not game.forced_fill:
        return False
    return banking.source not in game.tableau or game.forced_move(after) is not None


def is_alike_at_any_time(game: Game, position: Position, banking: Move) -> bool:
    """Whether it comes to the same to bank this card before or after others that will be banked."""
    if has_twin(game, position, banking.card) or _spoils_goal(game, position, banking):
        return False
    return not changes_fills(game, banking, position.after(banking))


def is_spent(game: Game, card: Card, position: Position) -> bool:
    """Whether no card is left that could need this one as its host.

    With two decks, its twin can then be banked as well. A major's neighbor can follow it onto the
    foundation at any time, unless that neighbor is the fortune to play for.
    """
    guests = [card.shifted(-step) for step in game.hosts]
    if card.is_major:
        return all(guest.rank != game.fortune for guest in guests)
    banked = position[FOUNDATION]
    return all(banked.count(guest) == game.decks for guest in guests if ACE <= guest.rank <= KING)
