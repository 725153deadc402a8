"""What the search of readings needs to know of banking: which is open, and which is no choice."""

from collections.abc import Iterator
from itertools import takewhile

from fortunebook.analysis.following.bank_to import has_an_equal
from fortunebook.cards import ACE, Card
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Position


def banking_moves(game: Game, position: Position) -> Iterator[Move]:
    """The legal ones, except any that spoils the goal."""
    for move in game.bankings(position):
        if not game.spoils_goal(position.after(move)):
            yield move


def automatic_banking(game: Game, position: Position) -> Move | None:
    """What Microsoft's FreeCell does unasked: it banks a Two, and a card that none could miss."""
    for move in banking_moves(game, position):
        if is_automatic(game, position, move):
            return move
    return None


def is_automatic(game: Game, position: Position, move: Move) -> bool:
    if move.target != FOUNDATION:
        return False
    return move.card.rank == ACE + 1 or game.is_spent(position.after(move), move.card)


def awaited_by(card: Card, position: Position) -> list[Card]:
    """The cards of its suit that must be banked before this one can be."""
    banked = position[FOUNDATION]
    equals_banked = banked.count(card)
    lower = (card.shifted(-ranks) for ranks in range(1, card.rank))
    return list(takewhile(lambda each: banked.count(each) <= equals_banked, lower))


def changes_fills(game: Game, banking: Move, after: Position) -> bool:
    """Whether it empties a pile that must be filled, or takes the card that would fill the next."""
    if not game.forced_fill:
        return False
    return banking.source not in game.tableau or game.forced_move(after) is not None


def is_alike_at_any_time(game: Game, position: Position, banking: Move) -> bool:
    """Whether it comes to the same to bank this card before or after others that will be banked."""
    after = position.after(banking)
    if has_an_equal(game, position, banking.card) or game.spoils_goal(after):
        return False
    return not changes_fills(game, banking, after)
