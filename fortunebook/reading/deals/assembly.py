"""Makes a position of one game from typed piles, or finds what is wrong with them."""

from fortunebook.english import counted
from fortunebook.games.definition import Oddity, Overfull
from fortunebook.games.referee import Game
from fortunebook.language import ENGLISH, speaking
from fortunebook.reading.deal import Deal
from fortunebook.reading.deals import shapes
from fortunebook.reading.deals.card_checks import CardCount
from fortunebook.reading.deals.groups import group_of
from fortunebook.reading.deals.shapes import Piles, TypedDeal
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import SOLVITAIRE
from fortunebook.reading.names import Suits
from fortunebook.reading.unreachable import overlong_pile
from fortunebook.table import CELL, FOUNDATION, STOCK, Position


def assemble(game: Game, typed: TypedDeal, piles: Piles) -> Deal:
    count = CardCount(game, typed, [card for pile in piles.values() for card in pile])
    if faults := count.faults():
        raise Unreadable(*faults)
    position = _position(game, typed, piles, count)
    if oddities := list(game.oddities(position, typed.is_in_play(game))):
        raise Unreadable(*(_oddity_fault(game, count.suits, each, piles) for each in oddities))
    _refuse_uneven_rows(game, typed, position)
    order_is_made_up = count.unseen > 0 and STOCK in game.face_down and len(position[STOCK]) > 1
    spots = [spot for passage in typed.under(CELL) for spot in group_of(passage.tokens)]
    cell_order = tuple(spot.card(count.suits) if spot else None for spot in spots)
    return Deal(game, position, count.suits, unseen=order_is_made_up, cell_order=cell_order)


def _position(game: Game, typed: TypedDeal, piles: Piles, count: CardCount) -> Position:
    """The absent cards join an unseen stock, in an order that is made up."""
    cards = {place: count.cards_of(pile) for place, pile in piles.items()}
    cards[FOUNDATION] = count.banked
    if count.absent:
        cards[STOCK] = sorted(cards.get(STOCK, []) + count.absent)
    is_typed_top_first = not typed.under(SOLVITAIRE)
    for place in game.face_down:
        if place in cards and is_typed_top_first:
            cards[place].reverse()
    return game.position(cards)


@speaking(ENGLISH)
def _oddity_fault(game: Game, suits: Suits, oddity: Oddity, piles: Piles) -> str:
    """Such a position is more likely mistyped than meant."""
    line = piles[oddity.place][0].line
    place = f"{game.place_name(oddity.place)} (line {line})"
    if isinstance(oddity, Overfull) and game.cell_choices:
        cards, cells = counted(oddity.cards, "card", "cards"), counted(oddity.room, "cell", "cells")
        return f"line {line} has {cards} for {cells}"
    if isinstance(oddity, Overfull):
        return f"{place} holds {counted(oddity.room, 'card', 'cards')}, not {oddity.cards}"
    return (
        f"{place} has {suits.spell(oddity.card)} on {suits.spell(oddity.host)}, where it can have "
        f"been neither dealt nor played in {game.title}; is it in the wrong place?"
    )


def _refuse_uneven_rows(game: Game, typed: TypedDeal, position: Position) -> None:
    """Rows never grow longer down the table. Bare piles like that, and never built, may be rows."""
    tableaus = [passage for passage in typed.passages if passage.is_tableau and passage.cards]
    sizes = [len(position[place]) for place in game.tableau]
    may_be_rows = tableaus and not game.width and sizes == sorted(sizes, reverse=True)
    if may_be_rows and overlong_pile(game, position):
        raise shapes.unclear([game], tableaus[0])
