"""Ali Baba as a game of spaces.

With one deck, a card has one host, and a host one guest. Runs move whole, and the stock lies open.
So to bank or to build never shuts off another move, and the order in which one does it all makes
no difference. That leaves one kind of choice: which run gets a space.

to settle   to bank and build until only moves to a space are left
"""

from itertools import pairwise

from fortunebook.cards import Card
from fortunebook.games.leeway import Leeway
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, STOCK, Move, Position

_MOST_POSITIONS = 60  # to go through for a leeway


def is_a_game_of_spaces(game: Game) -> bool:
    return game.decks == 1 and game.runs and game.free_stock


def settled(game: Game, position: Position) -> Position:
    piles = [list(position[place]) for place in game.tableau]
    stock = list(position[STOCK])
    banked = list(position[FOUNDATION])
    while _bank_one(piles, stock, banked) or _build_one(piles, stock):
        pass
    return game.position(
        dict(zip(game.tableau, piles, strict=True)) | {STOCK: stock, FOUNDATION: banked}
    )


def _bank_one(piles: list[list[Card]], stock: list[Card], banked: list[Card]) -> bool:
    for top in {card.suit: card for card in sorted(banked)}.values():
        due = top.shifted(1)
        for cards in (stock, *(pile for pile in piles if pile[-1:] == [due])):
            if due in cards:
                cards.remove(due)
                banked.append(due)
                return True
    return False


def _build_one(piles: list[list[Card]], stock: list[Card]) -> bool:
    hosts = {pile[-1].shifted(-1): pile for pile in piles if pile}
    for card in stock:
        if card in hosts:
            stock.remove(card)
            hosts[card].append(card)
            return True
    for pile in filter(None, piles):
        foot = _foot(pile)
        if pile[foot] in hosts:
            hosts[pile[foot]] += pile[foot:]
            del pile[foot:]
            return True
    return False


def _foot(pile: list[Card]) -> int:
    """The index at which the run on top starts."""
    at = len(pile) - 1
    while at > 0 and pile[at - 1] == pile[at].shifted(1):
        at -= 1
    return at


def moves_to_a_space(game: Game, position: Position) -> list[Move]:
    """Those that uncover a card. Any other gains nothing."""
    spaces = [place for place in game.tableau if not position[place]]
    moves = []
    for place in game.tableau:
        run = game.movable(position, place)
        if spaces and len(run) < len(position[place]):
            moves.append(Move(run[0], place, spaces[0]))
    return moves


def leeway_of(game: Game, lost: Position) -> Leeway | None:
    """None if there are too many ways to go on."""
    reached = [settled(game, lost)]
    shapes = {game.shape(reached[0])}
    for position in reached:  # it grows meanwhile
        for move in moves_to_a_space(game, position):
            following = settled(game, position.after(move))
            if game.shape(following) not in shapes:
                shapes.add(game.shape(following))
                reached.append(following)
        if len(reached) > _MOST_POSITIONS:
            return None
    bankable = {card for each in reached for card in each[FOUNDATION]} - set(lost[FOUNDATION])
    built = {card for each in reached for card in _on_hosts(game, each)} - _on_hosts(game, lost)
    return Leeway(
        bankable=frozenset(bankable),
        housed=frozenset(bankable | built),
        stuck=frozenset(),
        has_room=any(not each[place] for each in (lost, *reached) for place in game.tableau),
    )


def _on_hosts(game: Game, position: Position) -> set[Card]:
    piles = [position[place] for place in game.tableau]
    return {card for pile in piles for host, card in pairwise(pile) if game.goes_on(card, host)}
