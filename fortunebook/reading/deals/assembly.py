"""Makes a position of one game from typed piles, or finds what is wrong with them."""

from collections.abc import Sequence

from fortunebook.games.definition import Oddity, Overfull
from fortunebook.games.referee import Game
from fortunebook.reading.deal import Deal
from fortunebook.reading.deals import shapes
from fortunebook.reading.deals.card_checks import CardCount
from fortunebook.reading.deals.shapes import Piles, TypedDeal
from fortunebook.reading.faults import Fault, Topic, Unreadable
from fortunebook.reading.labels import SOLVITAIRE
from fortunebook.reading.names import Suits
from fortunebook.reading.unreachable import why_unreachable
from fortunebook.table import FOUNDATION, STOCK, Position


def assemble(game: Game, typed: TypedDeal, piles: Piles) -> Deal:
    counted = CardCount(game, typed, [card for pile in piles.values() for card in pile])
    _refuse(counted.faults())
    position = _position(game, typed, piles, counted)
    oddities = game.oddities(position, typed.is_in_play(game))
    _refuse([_oddity_fault(game, counted.suits, oddity, piles) for oddity in oddities])
    _refuse_uneven_rows(game, typed, position)
    order_is_made_up = counted.unseen > 0 and STOCK in game.face_down and len(position[STOCK]) > 1
    return Deal(game, position, counted.suits, unseen=order_is_made_up)


def _refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise Unreadable(*faults)


def _position(game: Game, typed: TypedDeal, piles: Piles, counted: CardCount) -> Position:
    """The absent cards join an unseen stock, in an order that is made up."""
    cards = {place: counted.cards_of(pile) for place, pile in piles.items()}
    cards[FOUNDATION] = counted.banked
    if counted.absent:
        cards[STOCK] = sorted(cards.get(STOCK, []) + counted.absent)
    is_typed_top_first = not typed.under(SOLVITAIRE)
    for place in game.face_down:
        if place in cards and is_typed_top_first:
            cards[place].reverse()
    return game.position(cards)


def _oddity_fault(game: Game, suits: Suits, oddity: Oddity, piles: Piles) -> Fault:
    line = piles[oddity.place][0].line
    fault = Fault(Topic.OVERFULL, line, game=game.name, places=(oddity.place,), suits=suits)
    if isinstance(oddity, Overfull):
        return fault._replace(found=oddity.cards, wanted=oddity.room)
    return fault._replace(topic=Topic.NEVER_BUILT, cards=(oddity.card, oddity.host))


def _refuse_uneven_rows(game: Game, typed: TypedDeal, position: Position) -> None:
    """Rows never grow longer down the table. Bare piles like that, and never built, may be rows."""
    tableaus = [passage for passage in typed.passages if passage.is_tableau and passage.cards]
    sizes = [len(position[place]) for place in game.tableau]
    if tableaus and sizes == sorted(sizes, reverse=True):
        fault = why_unreachable(game, position)
        if fault and fault.topic == Topic.PILE_TOO_LONG:
            raise Unreadable(shapes.unclear(game, tableaus[0]))
